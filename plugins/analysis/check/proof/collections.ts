// Terms for what sets, lists and maps hold. Each looks through the expression that made the collection, down to a variable.
import { hasDraw } from "../../../../src/story/contents.ts";
import type { Expression } from "../../../../src/story/expression.ts";
import type { Operands } from "../model/expressions.ts";
import type { Register } from "../model/registers.ts";
import { replaced } from "./inline.ts";
import { provedAs, type Quantities } from "./quantities.ts";
import {
  all,
  any,
  ANYTHING,
  choose,
  EITHER,
  equal,
  NATURAL,
  not,
  type Term,
} from "./terms.ts";

const MAYBE: Term = ["any", EITHER];
const UNKNOWN: Term = ["any", ANYTHING];

interface Lowering extends Quantities {
  lower(expression: Expression): Term;
}

/** The name of the operation or function, and what it is given. */
function taken(
  expression: Expression,
): [name: string, ...operands: Expression[]] {
  if (typeof expression !== "object") return ["constant"];
  if (expression[0] === "call") return [expression[1], ...expression[2]];
  return expression[0] === "set"
    ? ["set", ...expression[1]]
    : (expression as [string, ...Expression[]]);
}

export class Collections {
  private readonly lowering: Lowering;

  constructor(lowering: Lowering) {
    this.lowering = lowering;
  }

  /** Whether a set holds the item. */
  member(set: Expression, item: Expression): Term {
    const [name, ...operands] = taken(set);
    const [inner, changed] = operands as Operands;
    if (typeof item !== "string")
      return this.byKey(set, item, (key) => this.member(set, key), MAYBE);
    if (name === "set") return Number(operands.includes(item));
    if (name === "add")
      return any([this.member(inner, item), this.same(changed, item)]);
    if (name === "remove")
      return all([this.member(inner, item), not(this.same(changed, item))]);
    return this.part(set, item) ?? MAYBE;
  }

  size(collection: Expression): Term {
    const [name, ...operands] = taken(collection);
    const [inner, item] = operands as Operands;
    const register = this.lowering.registers.of(collection);
    const kind = register && provedAs(register.variable.type);
    if (kind === "members" || kind === "items")
      return this.part(collection, undefined)!;
    if (kind === "entries")
      return choose(
        this.part(collection, undefined)!,
        declaredKeys(register!).length,
        ["any", NATURAL],
      );
    switch (name) {
      case "set":
      case "list.of":
        return operands.length;
      case "add":
        return ["+", this.size(inner), not(this.member(inner, item))];
      case "remove":
        return ["-", this.size(inner), this.member(inner, item)];
      case "list.add":
        return ["+", this.size(inner), 1];
      case "list.remove":
        return ["-", this.size(inner), this.listHas(inner, item)];
      case "list.put":
      case "list.shuffle":
      case "map.keys":
        return this.size(inner);
      default:
        return ["any", NATURAL];
    }
  }

  /** Past the end it may be anything, since reading there is a fault. */
  item(list: Expression, place: Expression): Term {
    if (typeof place !== "number") {
      const index = this.lowering.lower(place);
      return this.placesIn(list).reduceRight<Term>(
        (others, one) =>
          choose(equal(index, one), this.item(list, one), others),
        UNKNOWN,
      );
    }
    const [name, ...operands] = taken(list);
    const [inner, second, third] = operands as Operands;
    const lower = (part: Expression): Term => this.lowering.lower(part);
    const register = this.lowering.registers.of(
      name === "map.keys" ? inner : list,
    );
    if (name === "list.of" || name === "set")
      return lower(operands[place] ?? 0);
    if (name === "list.put")
      return choose(
        this.same(second, place),
        lower(third),
        this.item(inner, place),
      );
    if (name === "list.add")
      return choose(
        equal(this.size(inner), place),
        lower(second),
        this.item(inner, place),
      );
    if (register && name === "map.keys")
      return choose(
        this.part(inner, undefined)!,
        lower(declaredKeys(register)[place] ?? ""),
        UNKNOWN,
      );
    const isList = register && provedAs(register.variable.type) === "items";
    return (isList ? this.part(list, `${place}`) : undefined) ?? UNKNOWN;
  }

  listHas(list: Expression, item: Expression): Term {
    const [size, wanted, places] = [
      this.size(list),
      this.lowering.lower(item),
      this.placesIn(list),
    ];
    const further = all([[">", size, places.length], MAYBE]);
    return any([
      ...places.map((place) =>
        all([[">", size, place], equal(this.item(list, place), wanted)]),
      ),
      further,
    ]);
  }

  /** `missing` is what a key that is not there reads as. */
  entry(map: Expression, key: Expression, missing: Term): Term {
    if (typeof key !== "string")
      return this.byKey(
        map,
        key,
        (one) => this.entry(map, one, missing),
        UNKNOWN,
      );
    const [name, ...operands] = taken(map);
    const [inner, changed, item] = operands as Operands;
    const given = (at: Expression, value: Expression, otherwise: Term): Term =>
      choose(
        this.same(at, key),
        this.lowering.lower(hasDraw(at) ? value : replaced(value, at, key)),
        otherwise,
      );
    if (name === "map.put")
      return given(changed, item, this.entry(inner, key, missing));
    if (name === "map.remove")
      return choose(
        this.same(changed, key),
        missing,
        this.entry(inner, key, missing),
      );
    if (name === "map.of")
      return operands.reduce<Term>(
        (earlier, at, place) =>
          place % 2 ? earlier : given(at, operands[place + 1]!, earlier),
        missing,
      );

    const held = this.part(map, key);
    // Limits that leave out zero do not bind a missing key.
    const { min = 0, max = 0 } =
      this.lowering.registers.of(map)?.variable ?? {};
    return held && (min > 0 || max < 0)
      ? choose(this.hasKey(map, key), held, missing)
      : (held ?? UNKNOWN);
  }

  hasKey(map: Expression, key: Expression): Term {
    const register = this.lowering.registers.of(map);
    return register
      ? choose(
          this.part(map, undefined)!,
          this.isAmong(key, declaredKeys(register)),
          MAYBE,
        )
      : MAYBE;
  }

  /** 1 only if the map surely has just the keys that `register` was declared with. */
  keepsKeys(map: Expression, register: Register): Term {
    const [name, ...operands] = taken(map);
    const keys = declaredKeys(register);
    if (name === "map.put")
      return all([
        this.keepsKeys(operands[0]!, register),
        this.isAmong(operands[1]!, keys),
      ]);
    if (name === "map.of")
      return Number(
        operands.length === 2 * keys.length &&
          keys.every((key, at) => operands[2 * at] === key),
      );
    return this.lowering.registers.of(map) === register
      ? this.part(map, undefined)!
      : 0;
  }

  /** The keys that are followed and that the expression can be, and whether it can be no other. */
  keysFor(
    collection: Expression,
    key: Expression,
  ): [keys: string[], complete: boolean] {
    const [name, ...operands] = taken(collection);
    const register = this.lowering.registers.of(collection);
    if (!register && /^(map\.(put|remove)|add|remove)$/.test(name))
      return this.keysFor(operands[0]!, key);
    const followed = register
      ? [...this.lowering.partsOf(register).keys()]
      : operands;
    const values = this.lowering.registers.of(key)?.variable.values;
    const keys = followed
      .filter((one) => typeof one === "string")
      .filter((one) => values?.includes(one) ?? true);
    return [keys, values?.every((value) => keys.includes(value)) ?? false];
  }

  placesIn(list: Expression): number[] {
    const [name, ...operands] = taken(list);
    const register = this.lowering.registers.of(list);
    if (/^list\.(put|add)$/.test(name)) return this.placesIn(operands[0]!);
    const count = register
      ? this.lowering.partsOf(register).size - 1
      : name === "list.of"
        ? operands.length
        : 0;
    return [...Array(Math.min(count, 64)).keys()];
  }

  private byKey(
    collection: Expression,
    key: Expression,
    of: (key: string) => Term,
    unknown: Term,
  ): Term {
    const [keys, complete] = this.keysFor(collection, key);
    const last = complete && keys.length > 0 ? of(keys.pop()!) : unknown;
    return keys
      .slice(0, 64)
      .reduceRight(
        (others, one) => choose(this.same(key, one), of(one), others),
        keys.length > 64 ? unknown : last,
      );
  }

  private isAmong(key: Expression, keys: readonly string[]): Term {
    const values = this.lowering.registers.of(key)?.variable.values;
    return values?.every((value) => keys.includes(value))
      ? 1
      : any(keys.map((one) => this.same(key, one)));
  }

  private same(a: Expression, b: Expression): Term {
    return equal(this.lowering.lower(a), this.lowering.lower(b));
  }

  private part(
    collection: Expression,
    key: string | undefined,
  ): Term | undefined {
    const register = this.lowering.registers.of(collection);
    const quantity = register && this.lowering.partsOf(register).get(key);
    return quantity && ["read", quantity];
  }
}

const declaredKeys = ({ variable }: Register): string[] =>
  Object.keys(variable.default);
