// Takes each variable apart into the numbers that proofs follow.
import { isDeepStrictEqual } from "node:util";
import * as types from "../../../../src/story/types/index.ts";
import {
  own,
  type Declared,
  type Value,
  type Variable,
} from "../../../../src/story/values.ts";
import type { Register, Registers } from "../model/registers.ts";
import { clamp, EITHER, NATURAL, type Quantity, type Range } from "./terms.ts";

/** The number of every text that the story does not spell out. */
const OTHER_TEXT = 2 ** 40;
/** How many keys of a map, and first items of a list, are followed at most. */
const MAX_PARTS = 48;
/** How many items a list is expected to grow by. */
const GROWTH = 4;

/**
 * By key: a set's members, a map's entries, or a list's items by their place. Under `undefined` is a plain variable's value,
 * the size of a set or a list, or 1 while a map is known to have just the keys that it was declared with.
 */
export type Parts = ReadonlyMap<string | undefined, Quantity>;

type Kind = Declared["provedAs"];

export const provedAs = (type: Variable["type"]): Kind =>
  types[type].declared.provedAs;

export class Quantities {
  readonly quantities: Quantity[] = [];
  readonly registers: Registers;
  private readonly texts = new Map<string, number>();
  private readonly parts = new Map<Register, Parts>();

  constructor(registers: Registers) {
    this.registers = registers;
  }

  quantity(register: Register): Quantity {
    return this.partsOf(register).get(undefined)!;
  }

  partsOf(register: Register): Parts {
    let parts = this.parts.get(register);
    if (!parts) this.parts.set(register, (parts = this.split(register)));
    return parts;
  }

  numberOf(text: string): number {
    if (!this.texts.has(text)) this.texts.set(text, this.texts.size);
    return this.texts.get(text)!;
  }

  /** The texts that have a number so far, in its order. */
  get knownTexts(): string[] {
    return [...this.texts.keys()];
  }

  private split(register: Register): Parts {
    const {
      type,
      items,
      min = -Infinity,
      max = Infinity,
      values = [],
      default: initial,
    } = register.variable;
    const numbers = known(register).filter(
      (value) => typeof value === "number",
    );
    const texts = [
      ...new Set(known(register).filter((value) => typeof value === "string")),
    ];
    const parts = new Map<string | undefined, Quantity>();

    /** `pick` gives nothing for an item that is not there. */
    const add = (
      key: string | undefined,
      kind: Kind,
      pick: (value: never) => Value | undefined,
      range: Range = [min, max],
    ): void => {
      const isText = kind === "text";
      const limits = isText ? NATURAL : kind === "flag" ? EITHER : range;
      const landmarks = isText
        ? texts.map((text) => this.numberOf(text))
        : kind === "flag"
          ? []
          : numbers;
      const absent = isText ? this.numberOf("") : clamp([0, 0], limits)[0];
      const measure = (value: Value): number => {
        const item = pick(value as never);
        if (item === undefined) return absent;
        return isText
          ? (this.texts.get(item as string) ?? OTHER_TEXT)
          : Number(item);
      };
      const quantity: Quantity = {
        id: this.quantities.length,
        register,
        limits,
        initial: [measure(initial), measure(initial)],
        landmarks,
        counts: !isText,
        isMark: this.registers.variable(register.name) !== register,
        whole: kind !== "decimal",
        measure,
      };
      this.quantities.push(quantity);
      parts.set(key, quantity);
    };

    const kind = provedAs(type);
    if (kind === "members") {
      add(undefined, "number", (set: string[]) => set.length, [
        0,
        values.length || Infinity,
      ]);
      for (const text of texts)
        add(text, "flag", (set: string[]) => set.includes(text));
    } else if (kind === "items") {
      add(undefined, "number", (list: Value[]) => list.length, NATURAL);
      const longest = Math.max(
        ...[register, ...register.sources].map((one) => known(one).length),
      );
      for (
        let place = 0;
        place < Math.min(longest + GROWTH, MAX_PARTS);
        place++
      )
        add(`${place}`, provedAs(items!), (list: Value[]) => list[place]);
    } else if (kind === "entries") {
      const declared = Object.keys(initial);
      add(undefined, "flag", (map: object) =>
        isDeepStrictEqual(Object.keys(map), declared),
      );
      const named = [register, ...register.peers]
        .flatMap(known)
        .filter((key) => typeof key === "string");
      for (const key of [...new Set([...declared, ...named])].slice(
        0,
        MAX_PARTS,
      ))
        add(key, provedAs(items!), (map: Record<string, Value>) =>
          own(map, key),
        );
    } else if (kind) {
      add(undefined, kind, (value) => value);
    } else {
      add(undefined, "number", () => 0, [0, 0]);
    }
    return parts;
  }
}

/** The numbers and texts that are written in its declaration, or beside it in the story. */
function known({
  constants,
  variable: { values = [], default: initial },
}: Register): Value[] {
  const isMap = typeof initial === "object" && !Array.isArray(initial);
  return [
    ...constants,
    ...values,
    isMap ? Object.entries(initial).flat() : initial,
  ].flat();
}
