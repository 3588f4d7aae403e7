// Python's functions of numbers.
import { ofOne, type BuiltIn } from "./built-in.ts";
import { arithmetic, asNumber, called } from "./operators.ts";
import { iterate } from "./questions.ts";
import { locate, sequence } from "./reading.ts";
import type { Scope } from "./scope.ts";
import {
  constant,
  mistaken,
  NONE,
  refuse,
  textOf,
  wider,
  type Term,
  type Value,
} from "./terms.ts";

function numeric(
  name: string,
  fold: (...numbers: number[]) => number,
  isWhole = false,
): BuiltIn {
  return ({ args }, scope) => {
    const values = (
      args.length === 1 && /min|max/.test(name)
        ? iterate(scope, args[0]!)
        : args
    ).map(asNumber);
    const type = values.reduce(
      (widest, it) => wider(it.type, widest),
      values[0]?.type ?? refuse(`${name} of nothing`),
    );
    if (values.every((it) => it.known !== undefined))
      return constant(
        fold(...values.map((it) => +it.known!)),
        type === "decimal" && !isWhole,
      );
    if (
      values.length === 1 &&
      name !== "abs" &&
      (type === "integer" || !isWhole)
    )
      return values[0]!;
    return called(isWhole ? "integer" : type, name, ...values);
  };
}

/** A text that is typed in and then read as a number is asked for as one. */
function numberFrom(term: Term, scope: Scope): Value {
  const text = textOf(term);
  if (Number.isNaN(Number(text ?? 0))) mistaken("a word, read as a number");
  if (text !== undefined) return constant(Number(text));
  const slot =
    term.kind === "value" && term.path && locate(scope, term.path).slot;
  if (slot && slot.isTypedIn) scope.world.store.readAsNumber(slot);
  return asNumber(term);
}

export const NUMBERS: Record<string, BuiltIn> = {
  int: ({ args: [term = NONE], named }, scope) =>
    numeric(
      "whole_part",
      Math.trunc,
      true,
    )({ args: [numberFrom(term, scope)], named }, scope),
  float: ofOne((term, scope) => {
    const value = numberFrom(term, scope);
    return value.type === "decimal"
      ? value
      : arithmetic("*", value, constant(1, true));
  }),
  abs: numeric("abs", Math.abs),
  min: numeric("min", Math.min),
  max: numeric("max", Math.max),
  floor: numeric("floor", Math.floor, true),
  ceil: numeric("ceil", Math.ceil, true),
  round({ args }, scope) {
    scope.note("A half is rounded away from zero, not to the even number");
    return called(
      args[1] ? "decimal" : "integer",
      "round",
      ...args.map(asNumber),
    );
  },
  sum: ofOne((term, scope) => {
    if (term.kind !== "place")
      return iterate(scope, term)
        .map(asNumber)
        .reduce((sum, it) => arithmetic("+", it, sum), constant(0));
    const list = sequence(scope, term);
    return called(asNumber(list).type, "sum_from", list, constant(0));
  }),
};
