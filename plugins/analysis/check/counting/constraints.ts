// Ands and ors of rows, made from sums and from the story's own tests.
import { formulaOf, mapAtoms, type Formula } from "../proof/formula.ts";
import type { Term } from "../proof/terms.ts";
import type { Row } from "./certificate.ts";
import {
  atMostZero,
  boundOn,
  plus,
  times,
  type Reader,
  type Side,
  type Sum,
} from "./sums.ts";

export type Constraint = Formula<Row>;

export const TRUE: Constraint = { all: [] };
/** How far the solver's numbers may be off. */
export const TOLERANCE = 1e-6;

/** That the value is not past the limit, towards the side. Nothing is said of a sum that is not known. */
export function noFurther(
  value: Sum | undefined,
  limit: Sum | undefined,
  side: Side,
): Constraint {
  const excess = times(plus(value, times(limit, -1)), side);
  return excess ? atMostZero(excess) : TRUE;
}

export function atMost(column: number, most: number): Row {
  return { factors: new Map([[column, 1]]), range: [-Infinity, most] };
}

export function constraintOf(test: Term, reader: Reader): Constraint {
  return mapAtoms<Row>(formulaOf(test), ({ gap }) => {
    const least = boundOn(gap, -1, reader);
    if (!least) return TRUE;
    if (least.factors.size > 0) return atMostZero(least);
    return least.constant > 0 ? { any: [] } : TRUE;
  });
}

/** Rows and real alternatives, all of which must hold. */
export function conjuncts(constraint: Constraint): Constraint[] {
  if ("all" in constraint) return constraint.all.flatMap(conjuncts);
  if ("any" in constraint && constraint.any.length === 1)
    return conjuncts(constraint.any[0]!);
  return [constraint];
}

export function holds(constraint: Constraint, values: Float64Array): boolean {
  if ("all" in constraint)
    return constraint.all.every((part) => holds(part, values));
  if ("any" in constraint)
    return constraint.any.some((part) => holds(part, values));
  let sum = 0;
  for (const [column, factor] of constraint.factors)
    sum += factor * values[column]!;
  return (
    sum >= constraint.range[0] - TOLERANCE &&
    sum <= constraint.range[1] + TOLERANCE
  );
}
