// What a playthrough has added to each quantity, as sums over how often it took each stretch.
import { append } from "../../../../src/story/maps.ts";
import { cross, rangeIn, type Box } from "../proof/box.ts";
import { changeBy, limited } from "../proof/change.ts";
import type { Flow } from "../proof/flow.ts";
import type { Stretch } from "../proof/stretches.ts";
import {
  bounds,
  type Quantity,
  type Range,
  type Term,
} from "../proof/terms.ts";
import { endOf, inParts, PARTS, type Side, type Sum } from "./sums.ts";

/** One assignment, wherever in time it runs. */
export interface Change {
  /** Counts how often. */
  readonly column: number;
  readonly term: Term;
  readonly before: Box;
  /** What it adds. */
  readonly by: Range;
  /** What the quantity holds just after. */
  readonly after: Range;
}

/** The stretches are in the order of their columns. */
export function changesOn(
  { quantities }: Flow,
  stretches: readonly Stretch[],
  boxes: ReadonlyMap<number, Box>,
): Map<Quantity, Change[]> {
  const changes = new Map<Quantity, Change[]>();
  stretches.forEach(({ from, edges }, column) => {
    let box = boxes.get(from);
    for (const { guard, sets } of edges) {
      const before = box && cross(quantities, box, { guard, sets: [] });
      if (!before) return;
      box = cross(quantities, before, { guard: 1, sets })!;
      for (const [quantity, given] of sets) {
        const term = limited(given, quantity);
        const by = addedBy(term, quantity, before);
        const after = rangeIn(box, quantity);
        append(changes, quantity, { column, term, before, by, after });
      }
    }
  });
  return changes;
}

/** What assigning the term adds to the quantity. A decimal has 15 digits, so a large one is not added to exactly. */
export function addedBy(term: Term, quantity: Quantity, box: Box): Range {
  const get = (read: Quantity): Range => rangeIn(box, read);
  const [low, high] = changeBy(term, quantity, get);
  const size = Math.max(
    ...[...get(quantity), ...bounds(term, get)].map(Math.abs),
  );
  if (quantity.whole || size < 1e6) return [low, high];
  const error = size < 1e11 ? 1 / PARTS : 1;
  return [low - error, high + error];
}

export const partsIn = ({ whole }: Quantity): number => (whole ? 1 : PARTS);

/** A starting value, plus an amount for each time that each change runs. Undefined when any of those is infinite. */
export function total(
  quantity: Quantity,
  side: Side,
  start: number,
  changes: readonly Change[],
  amount: (change: Change) => number,
): Sum | undefined {
  const over = partsIn(quantity);
  const factors = new Map<number, number>();
  for (const change of changes) {
    const sum =
      (factors.get(change.column) ?? 0) + inParts(amount(change), over, side);
    if (!Number.isSafeInteger(sum)) return undefined;
    if (sum === 0) factors.delete(change.column);
    else factors.set(change.column, sum);
  }
  const constant = inParts(start, over, side);
  return Number.isSafeInteger(constant)
    ? { factors, constant, over }
    : undefined;
}

/** The most that a change moves its quantity towards the side, or nothing if it only moves it away. */
export function gain({ by }: Change, side: Side): number {
  return side * Math.max(side * endOf(by, side), 0);
}

/** The term without the constants that push it towards the side, as `max(x - 9, 0)` is pushed up. Those go in `walls`. */
export function withoutWalls(term: Term, side: Side, walls: number[]): Term {
  if (typeof term === "number" || (term[0] !== "min" && term[0] !== "max"))
    return term;
  const [operator, a, b] = term;
  const [inner, wall] = typeof a === "number" ? [b, a] : [a, b];
  if (typeof wall !== "number") return term;
  const free = withoutWalls(inner, side, walls);
  if ((operator === "max") !== side > 0) return [operator, free, wall];
  walls.push(wall);
  return free;
}
