// Linear bounds on terms, in whole numbers, so that they can be checked exactly.
import {
  bounds,
  type Quantity,
  type Range,
  type Term,
} from "../proof/terms.ts";
import type { Row } from "./certificate.ts";

/** Each column times its factor, plus the constant, all over a positive denominator. */
export interface Sum {
  readonly factors: ReadonlyMap<number, number>;
  readonly constant: number;
  readonly over: number;
}

/** 1 for a bound from above, and -1 for one from below. */
export type Side = 1 | -1;
export const SIDES: readonly Side[] = [1, -1];

export interface Reader {
  sum(quantity: Quantity, side: Side): Sum | undefined;
  range(quantity: Quantity): Range;
}

/** Decimals are counted in so many parts of one. */
export const PARTS = 1000;
/** Below this size, floating point and the machine's rounding together move a result by less than one part. */
const MAX_PRECISE = 1e9;
/** Up to the size at which a number is a fault, they move a sum by less than this. */
const MAX_ERROR = 8;

export const endOf = (range: Range, side: Side): number =>
  range[side > 0 ? 1 : 0];

/** The value in whole parts, rounded towards the side. The margin is far less than a decimal's last digit. */
export function inParts(value: number, parts: number, side: Side): number {
  if (Number.isInteger(value)) return value * parts;
  return side * Math.ceil((side * value - 1e-10) * parts) + 0;
}

export function constant(value: number, side: Side): Sum | undefined {
  if (!Number.isFinite(value)) return undefined;
  const over = Number.isInteger(value) ? 1 : PARTS;
  return { factors: new Map(), constant: inParts(value, over, side), over };
}

export function plus(a: Sum | undefined, b: Sum | undefined): Sum | undefined {
  if (!a || !b) return undefined;
  const over = (a.over / greatestDivisor(a.over, b.over)) * b.over;
  const [left, right] = [times(a, over / a.over), times(b, over / b.over)];
  if (!left || !right) return undefined;
  const factors = new Map(left.factors);
  for (const [column, factor] of right.factors)
    factors.set(column, (factors.get(column) ?? 0) + factor);
  return exact({ factors, constant: left.constant + right.constant, over });
}

export function times(
  sum: Sum | undefined,
  by: number,
  over = 1,
): Sum | undefined {
  if (!sum || (by === 1 && over === 1)) return sum;
  return exact({
    factors: new Map(
      [...sum.factors].map(([column, factor]) => [column, factor * by]),
    ),
    constant: sum.constant * by,
    over: sum.over * over,
  });
}

/** The row that says that the sum is zero or less. */
export function atMostZero({ factors, constant }: Sum): Row {
  return { factors, range: [-Infinity, -constant] };
}

/** A sum that is never on the near side of the term. Undefined when none is known. */
export function boundOn(
  term: Term,
  side: Side,
  reader: Reader,
): Sum | undefined {
  const range = bounds(term, reader.range);
  const linear =
    range[0] === range[1] ? undefined : linearBound(term, side, reader);
  return linear ?? constant(endOf(range, side), side);
}

function linearBound(term: Term, side: Side, reader: Reader): Sum | undefined {
  if (typeof term === "number") return undefined;
  const of = (part: Term, sign = 1): Sum | undefined =>
    boundOn(part, (side * Math.sign(sign)) as Side, reader);
  /** A constant other than zero, as a fraction. */
  const fraction = (part: Term): [number, number] | undefined => {
    const [low, high] = bounds(part, reader.range);
    const parts = Math.round(low * PARTS);
    if (low !== high || low === 0 || parts / PARTS !== low) return undefined;
    const divisor = greatestDivisor(Math.abs(parts), PARTS);
    return [parts / divisor, PARTS / divisor];
  };

  switch (term[0]) {
    case "read":
      return reader.sum(term[1], side);
    case "between":
      return of(term[side > 0 ? 2 : 1]);
    case "+":
      return plus(of(term[1]), of(term[2]));
    case "-":
      return plus(of(term[1]), times(of(term[2], -1), -1));
    case "*": {
      const right = fraction(term[2]);
      const by = right ?? fraction(term[1]);
      return by && times(of(term[right ? 1 : 2], by[0]), ...by);
    }
    case "/":
    case "÷": {
      const [by, over] = fraction(term[2]) ?? [];
      if (!by || by < 0) return undefined;
      // Dropping the remainder moves a number towards zero.
      const away =
        side * endOf(bounds(term[1], reader.range), -side as Side) < 0;
      const remainder = term[0] === "/" && away ? side * (by - 1) : 0;
      return times(plus(of(term[1]), constant(remainder, side)), over!, by);
    }
    case "rounded": {
      const inner = bounds(term[1], reader.range);
      const isPrecise = inner.every((end) => Math.abs(end) < MAX_PRECISE);
      const error = 10 ** -term[2].places + (isPrecise ? 1 / PARTS : MAX_ERROR);
      return plus(of(term[1]), constant(side * error, side));
    }
    default:
      return undefined;
  }
}

function exact(sum: Sum): Sum | undefined {
  const numbers = [sum.constant, sum.over, ...sum.factors.values()];
  return numbers.every(Number.isSafeInteger) ? sum : undefined;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
