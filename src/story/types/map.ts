// Items by text keys.
import { builtins, limitSize } from "../builtins.ts";
import { own, type Declared, type Item, type ValueType } from "../values.ts";
import { fitItems, parseJson, printItem } from "./items.ts";

type Items = Readonly<Record<string, Item>>;

export const MAX_MAP_SIZE = 1000;

const cost = (map: Items): number => Object.keys(map).length / 10;

export const type: ValueType<Items> = {
  fit(value, variable) {
    if (typeof value !== "object" || !value || Array.isArray(value)) return;
    const keys = Object.keys(value);
    const items = fitItems(Object.values(value), variable);
    if (!items || keys.length > MAX_MAP_SIZE) return;
    // Many times quicker than building it from entries.
    const fitted: Record<string, Item> = { ...value };
    keys.forEach((key, at) => (fitted[key] = items[at]!));
    return fitted;
  },
  parse: parseJson,
  print: (map, language, point) =>
    Object.entries(map)
      .map(([key, item]) => `${key}: ${printItem(item, language, point)}`)
      .join(", "),
  cost,
  merge(stored, given, variable, before = {}, mergeItem) {
    const ofItem = {
      ...variable,
      type: variable.items!,
      default: variable.merge ? NaN : 0,
    };
    const kept = Object.entries(stored).filter(
      ([key]) => Object.hasOwn(given, key) || !Object.hasOwn(before, key),
    );
    const written = Object.entries(given).flatMap(([key, item]) => {
      const [held, was] = [own(stored, key), own(before, key)];
      if (item === was) return [];
      return [
        [key, held === undefined ? item : mergeItem(ofItem, held, item, was)],
      ];
    });
    return Object.fromEntries([...kept, ...written]);
  },
};

export const functions = builtins({
  of: (...pairs: Item[]) =>
    Object.fromEntries(
      pairs.flatMap((key, at) => (at % 2 ? [] : [[key, pairs[at + 1]]])),
    ),
  at: (map: Items, key: string, missing: Item) => own(map, key) ?? missing,
  has: (map: Items, key: string) => Object.hasOwn(map, key),
  keys(map: Items) {
    this.spend?.(cost(map));
    return Object.keys(map);
  },
  put(map: Items, key: string, item: Item) {
    const changed = { ...map, [key]: item };
    limitSize(Object.keys(changed).length, MAX_MAP_SIZE, "map");
    return changed;
  },
  remove(map: Items, key: string) {
    const { [key]: gone, ...others } = map;
    return others;
  },
});

export const declared: Declared = {
  noun: "a map",
  empty: {},
  isWritten: (value) => typeof value === "object" && !Array.isArray(value),
  limits: "items",
  provedAs: "entries",
  literal: (map: Items) => ["call", "map.of", Object.entries(map).flat()],
};
