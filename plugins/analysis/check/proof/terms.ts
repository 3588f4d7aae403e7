// The proofs see every value as a number, and every expression as a term over ranges of numbers.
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
  /** True for one of the machine's own, such as that of a `once`. */
  readonly isMark: boolean;
  /** False for a decimal. */
  readonly whole: boolean;
  measure(value: Value): number;
}

export type Term =
  | number
  | readonly ["read", Quantity]
  | readonly ["any", Range]
  | readonly ["!", Term]
  | readonly [Operator, Term, Term]
  | readonly ["rounded", Term, Rounding]
  | readonly ["between", Term, Term, Dice]
  | readonly ["?", Term, Term, Term];

/** `/` drops the remainder, and `÷` is the division of decimals. */
type Operator = BinaryOperator | "&&" | "||" | "÷";

/** A draw is the sum of so many from the stream, each with an equal part of its range. */
export interface Dice {
  readonly stream: string;
  readonly count: number;
}

/** One of the machine's ways to round. A greater number never rounds to less than a smaller one does. */
export interface Rounding {
  readonly places: number;
  apply(value: number): number;
}

export type Assignment = readonly [Quantity, Term];

const FALSE: Range = [0, 0];
const TRUE: Range = [1, 1];
export const EITHER: Range = [0, 1];
export const NATURAL: Range = [0, Infinity];
export const ANYTHING: Range = [-Infinity, Infinity];

export function not(term: Term): Term {
  if (typeof term === "number") return 1 - term;
  return term[0] === "!" ? term[1] : ["!", term];
}

/** A balanced tree, so that a list of any length nests only a little. */
export function all(terms: readonly Term[]): Term {
  if (terms.includes(0)) return 0;
  const open = terms.filter((term) => term !== 1);
  if (open.length <= 1) return open[0] ?? 1;
  const half = open.length >> 1;
  return ["&&", all(open.slice(0, half)), all(open.slice(half))];
}

export function any(terms: readonly Term[]): Term {
  return terms.length === 1 ? terms[0]! : not(all(terms.map(not)));
}

export function choose(test: Term, yes: Term, no: Term): Term {
  if (typeof test === "number") return test ? yes : no;
  return yes === no ? yes : ["?", test, yes, no];
}

/** `(a ? "close" : "cold") == "close"` is just `a`. */
export function equal(a: Term, b: Term): Term {
  if (typeof a === "number")
    return typeof b === "number" ? Number(a === b) : equal(b, a);
  if (a[0] !== "?" || typeof b !== "number") return ["==", a, b];
  const [yes, no] = [equal(a[2], b), equal(a[3], b)];
  return any(
    [all([a[1], yes]), all([not(a[1]), no])].filter((term) => term !== 0),
  );
}

function operandsOf(term: Term): Term[] {
  if (typeof term === "number" || term[0] === "any" || term[0] === "read")
    return [];
  if (term[0] === "between") return [term[1], term[2]];
  return term[0] === "rounded" ? [term[1]] : (term.slice(1) as Term[]);
}

/** The quantity that the term is, if it is nothing more. */
export const quantityOf = (term: Term): Quantity | undefined =>
  typeof term === "object" && term[0] === "read" ? term[1] : undefined;

export function quantitiesIn(term: Term): Quantity[] {
  const found: Quantity[] = [];
  const visit = (part: Term): void => {
    if (typeof part === "object" && part[0] === "read") found.push(part[1]);
    else operandsOf(part).forEach(visit);
  };
  visit(term);
  return found;
}

/** Whether it holds a draw, or something that proofs do not follow. */
export function isUncertain(term: Term): boolean {
  if (typeof term === "number") return false;
  return (
    ["any", "between"].includes(term[0]) || operandsOf(term).some(isUncertain)
  );
}

/** Whether it holds something that proofs do not follow, other than as the last resort of a `?`, such as an item past the end. */
export function isVague(term: Term): boolean {
  if (typeof term === "number") return false;
  const isOpen = (part: Term): boolean =>
    typeof part === "object" && part[0] === "any";
  const operands = operandsOf(term);
  if (term[0] === "?" && isOpen(term[3])) operands.pop();
  return isOpen(term) || operands.some(isVague);
}

export function isWhole(term: Term): boolean {
  if (typeof term === "number") return Number.isInteger(term);
  if (term[0] === "read") return term[1].whole;
  if (term[0] === "rounded") return term[2].places === 0;
  // What is not followed may be a decimal.
  if (term[0] === "any") return term[1].every(Number.isInteger);
  return term[0] !== "÷" && operandsOf(term).every(isWhole);
}

/** Terms share their parts, so this stops counting at the limit. */
export function isLarger(term: Term, limit: number): boolean {
  const parts = [term];
  for (const part of parts)
    if (parts.push(...operandsOf(part)) > limit) return true;
  return false;
}

/** The term with each assigned quantity replaced by its new value; the same term if it reads none of them. */
export function substitute(term: Term, sets: readonly Assignment[]): Term {
  if (typeof term === "number" || sets.length === 0) return term;
  if (term[0] === "read")
    return sets.findLast(([quantity]) => quantity === term[1])?.[1] ?? term;
  return mapOperands(term, (operand) => substitute(operand, sets));
}

/** The first `?` in it, outermost first. */
export function choiceIn(
  term: Term,
): readonly ["?", Term, Term, Term] | undefined {
  if (typeof term === "object" && term[0] === "?") return term;
  return operandsOf(term).map(choiceIn).find(Boolean);
}

/** Without each `?` whose test is the same throughout the ranges. */
export function decided(term: Term, get: (quantity: Quantity) => Range): Term {
  if (typeof term === "object" && term[0] === "?") {
    const [low, high] = bounds(term[1], get);
    if (low === high) return decided(term[low ? 2 : 3], get);
  }
  return mapOperands(term, (operand) => decided(operand, get));
}

export function exchanged(term: Term, part: Term, by: Term): Term {
  if (term === part) return by;
  return mapOperands(term, (operand) => exchanged(operand, part, by));
}

export function mapOperands(term: Term, change: (operand: Term) => Term): Term {
  const operands = operandsOf(term);
  const replaced = operands.map(change);
  if (typeof term === "number") return term;
  if (replaced.every((operand, at) => operand === operands[at])) return term;
  return [
    term[0],
    ...replaced,
    ...term.slice(1 + operands.length),
  ] as unknown as Term;
}

export function hull(a: Range, b: Range): Range {
  if (a[0] <= b[0] && a[1] >= b[1]) return a;
  if (b[0] <= a[0] && b[1] >= a[1]) return b;
  return [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
}

/** What a variable holds after being assigned a value in `range`. */
export function clamp(range: Range, limits: Range): Range {
  if (range[0] >= limits[0] && range[1] <= limits[1]) return range;
  const [min, max] = limits;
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
  if (term[0] === "&&" && left[1] === 0) return FALSE;
  if (term[0] === "rounded") return rounded(left, term[2]);
  if (term[0] !== "?") return operate(term[0], left, bounds(term[2], get));
  if (left[0] === left[1]) return bounds(term[left[0] ? 2 : 3], get);
  return hull(bounds(term[2], get), bounds(term[3], get));
}

/** Past this size a decimal is a fault. */
const MAX_DECIMAL = 1e15;

function rounded([low, high]: Range, { apply }: Rounding): Range {
  const least = Math.abs(low) < MAX_DECIMAL ? apply(low) : -Infinity;
  if (low === high && least !== -Infinity) return [least, least];
  return [least, Math.abs(high) < MAX_DECIMAL ? apply(high) : Infinity];
}

function truth(always: boolean, never: boolean): Range {
  if (always) return TRUE;
  return never ? FALSE : EITHER;
}

function operate(
  operator: Operator | "between",
  left: Range,
  right: Range,
): Range {
  // Spelt out, because this is the hottest line of proofs and steering, and destructuring is several times slower.
  const a = left[0];
  const b = left[1];
  const c = right[0];
  const d = right[1];
  switch (operator) {
    case "+":
      return open(a + c, b + d);
    case "-":
      return open(a - d, b - c);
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

    case "*":
      // Zero times an open end is zero.
      return span([a * c || 0, a * d || 0, b * c || 0, b * d || 0]);
    case "/": {
      if (c === d && c !== 0) return span([divide(a, c), divide(b, c)]);
      const largest = Math.max(-a, b);
      return [a >= 0 && c >= 0 ? 0 : -largest, largest];
    }
    case "÷": {
      const ends = [a / c, a / d, b / c, b / d];
      return (c <= 0 && d >= 0) || ends.some(Number.isNaN)
        ? ANYTHING
        : span(ends);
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

function span(values: number[]): Range {
  return open(Math.min(...values), Math.max(...values));
}

/** Past the safe integers the story faults, so an end out there is left open. */
function open(low: number, high: number): Range {
  const limit = Number.MAX_SAFE_INTEGER;
  return [
    low >= -limit ? Math.min(low, limit - 1) + 0 : -Infinity,
    high <= limit ? Math.max(high, 1 - limit) + 0 : Infinity,
  ];
}
