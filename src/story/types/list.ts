// Items in order, with repeats.
import { builtins, limitSize } from "../builtins.ts";
import type { Environment } from "../expression.ts";
import { StoryFault } from "../fault.ts";
import type { Declared, Item, ValueType } from "../values.ts";
import { fitItems, itemType, parseJson, printItem } from "./items.ts";

type List = readonly Item[];

export const MAX_LIST_SIZE = 10_000;

const cost = (list: List): number => list.length / 150;

export const type: ValueType<List> = {
  fit: (value, variable) =>
    Array.isArray(value) && value.length <= MAX_LIST_SIZE
      ? fitItems(value, variable)
      : undefined,
  parse: (text, variable) =>
    text.startsWith("[")
      ? parseJson(text)
      : text
          .split(/\s*,\s*/)
          .filter(Boolean)
          .map((item) => itemType(variable).parse(item, variable)),
  print: (list, language, point) =>
    new Intl.ListFormat(language).format(
      list.map((item) => printItem(item, language, point)),
    ),
  cost,
};

function within(list: List, index: number): number {
  if (index >= 0 && index < list.length) return index;
  throw new StoryFault(
    "out-of-range",
    `A list of ${list.length} has no item ${index}. The first is item 0.`,
  );
}

/** One draw decides as many swaps as fit in it, so that a save notes few. */
function shuffle(this: Environment, list: List, stream: string): List {
  this.spend?.(list.length);
  const items = [...list];
  for (let left = items.length; left > 1;) {
    let [last, orders] = [left, 1];
    while (last > 1 && orders * last < 2 ** 32) orders *= last--;
    for (let order = this.draw(0, orders - 1, stream); left > last; left--) {
      const other = order % left;
      [items[other], items[left - 1]] = [items[left - 1]!, items[other]!];
      order = (order - other) / left;
    }
  }
  return items;
}

export const functions = builtins({
  of: (...items: Item[]) => items,
  at: (list: List, index: number) => list[within(list, index)]!,
  has(list: List, item: Item) {
    this.spend?.(cost(list));
    return list.includes(item);
  },
  put(list: List, index: number, item: Item) {
    // `with` is slow on a frozen array.
    const changed = [...list];
    changed[within(list, index)] = item;
    return changed;
  },
  add(list: List, item: Item) {
    limitSize(list.length + 1, MAX_LIST_SIZE, "list");
    return [...list, item];
  },
  remove(list: List, item: Item) {
    const first = list.indexOf(item);
    return list.filter((_, index) => index !== first);
  },
  shuffle,
});

export const declared: Declared = {
  noun: "a list",
  empty: [],
  limits: "items",
  provedAs: "items",
  literal: (list: List) => ["call", "list.of", [...list]],
};
