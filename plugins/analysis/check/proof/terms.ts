// The proofs see every value as an integer, and every expression as a term over ranges of integers.
import type { BinaryOperator } from "../../../../src/story/expression.ts";
import type { Value } from "../../../../src/story/values.ts";
import type { Register } from "../model/registers.ts";

/** Both ends are included, and may be infinite. */
export type Range = readonly [low: number, high: number];

/** A number, a boolean (0 or 1), a text (by its number), a set's size, or whether a set holds one member. */
export interface Quantity {
  readonly id: number;
  readonly register: Register;
  readonly limits: Range;
  readonly initial: Range;
  /** The values at which the story may treat it differently. */
  readonly landmarks: readonly number[];
  /** False when the numbers only name things. */
  readonly counts: boolean;
  measure(value: Value): number;
}

export type Term =
  | number
  | readonly ["read", Quantity]
  | readonly ["any", Range]
  | readonly ["!", Term]
  | readonly [BinaryOperator | "&&" | "||" | "between", Term, Term]
  | readonly ["?", Term, Term, Term];

export type Assignment = readonly [Quantity, Term];

const FALSE: Range = [0, 0];
const TRUE: Range = [1, 1];
export const EITHER: Range = [0, 1];
export const ANYTHING: Range = [-Infinity, Infinity];

export const not = (term: Term): Term =>
  typeof term === "number" ? 1 - term : ["!", term];

/** A balanced tree, so that a list of any length nests only a little. */
export function all(terms: readonly Term[]): Term {
  if (terms.includes(0)) return 0;
  const open = terms.filter((term) => term !== 1);
  if (open.length <= 1) return open[0] ?? 1;
  const half = open.length >> 1;
  return ["&&", all(open.slice(0, half)), all(open.slice(half))];
}

export function quantitiesIn(term: Term): Quantity[] {
  if (typeof term === "number" || term[0] === "any") return [];
  if (term[0] === "read") return [term[1]];
  return (term.slice(1) as Term[]).flatMap(quantitiesIn);
}

export function hull(a: Range, b: Range): Range {
  if (a[0] <= b[0] && a[1] >= b[1]) return a;
  if (b[0] <= a[0] && b[1] >= a[1]) return b;
  return [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
}

/** What a variable holds after being assigned a value in `range`. */
export function clamp(range: Range, [min, max]: Range): Range {
  if (range[0] >= min && range[1] <= max) return range;
  const within = (end: number): number => Math.min(Math.max(end, min), max);
  return [within(range[0]), within(range[1])];
}

/** A range that holds every value that the term can have. */
export function bounds(term: Term, get: (quantity: Quantity) => Range): Range {
  if (typeof term === "number") return [term, term];
  if (term[0] === "read") return get(term[1]);
  if (term[0] === "any") return term[1];

  const left = bounds(term[1], get);
  if (term[0] === "!") return truth(left[1] === 0, left[0] === 1);
  if (term[0] !== "?") return operate(term[0], left, bounds(term[2], get));
  if (left[0] === left[1]) return bounds(term[left[0] ? 2 : 3], get);
  return hull(bounds(term[2], get), bounds(term[3], get));
}

function truth(always: boolean, never: boolean): Range {
  if (always) return TRUE;
  return never ? FALSE : EITHER;
}

function operate(
  operator: BinaryOperator | "&&" | "||" | "between",
  [a, b]: Range,
  [c, d]: Range,
): Range {
  switch (operator) {
    case "==":
      return truth(a === d && b === c, b < c || d < a);
    case "!=":
      return truth(b < c || d < a, a === d && b === c);
    case "<":
      return truth(b < c, a >= d);
    case "<=":
      return truth(b <= c, a > d);
    case ">":
      return truth(a > d, b <= c);
    case ">=":
      return truth(a >= d, b < c);
    case "&&":
    case "min":
      return [Math.min(a, c), Math.min(b, d)];
    case "||":
    case "max":
      return [Math.max(a, c), Math.max(b, d)];
    case "between":
      return [a, Math.max(a, d)];
    case "+":
      return span([a + c, b + d]);
    case "-":
      return span([a - d, b - c]);
    case "*":
      // Zero times an open end is zero.
      return span([a * c || 0, a * d || 0, b * c || 0, b * d || 0]);
    case "/": {
      if (c === d && c !== 0) return span([divide(a, c), divide(b, c)]);
      const largest = Math.max(-a, b);
      return [a >= 0 && c >= 0 ? 0 : -largest, largest];
    }
    case "%": {
      if (a === b && c === d && c !== 0) return span([a % c]);
      const largest = Math.max(-c - 1, d - 1, 0);
      return clamp([Math.min(a, 0), Math.max(b, 0)], [-largest, largest]);
    }
  }
}

function divide(value: number, by: number): number {
  return Number.isFinite(value) ? (value - (value % by)) / by : value / by;
}

/** Past the safe integers the story faults, so an end out there is left open. */
function span(values: number[]): Range {
  const low = Math.min(...values, Number.MAX_SAFE_INTEGER - 1);
  const high = Math.max(...values, Number.MIN_SAFE_INTEGER + 1);
  return [
    Number.isSafeInteger(low) ? low + 0 : -Infinity,
    Number.isSafeInteger(high) ? high + 0 : Infinity,
  ];
}
