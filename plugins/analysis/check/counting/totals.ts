// What a playthrough has added to each quantity, as sums over how often it took each stretch.
import { append, groupBy, memoise } from "../../../../src/story/maps.ts";
import { cross, put, rangeIn, type Box } from "../proof/box.ts";
import { changeBy, limited } from "../proof/change.ts";
import type { Flow } from "../proof/flow.ts";
import type { Edge } from "../proof/graph.ts";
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

/** How many junctions ahead a test is looked for that a value does not get past. */
const LOOK_AHEAD = 6;

/** The stretches lead to the junction `at`, and are in the order of their columns. */
export function changesOn(
  { quantities }: Flow,
  stretches: readonly Stretch[],
  boxes: ReadonlyMap<number, Box>,
  at: number,
): Map<Quantity, Change[]> {
  const onward = groupBy(stretches, ({ from }) => from);
  const assigns = (edges: readonly Edge[], quantity: Quantity): boolean =>
    edges.some(({ sets }) => sets.some(([set]) => set === quantity));

  /** Whether a playthrough may go on from the junction with that value: not if full stress ends the game there. */
  const survives = memoise((quantity: Quantity) => {
    const known = new Map<string, boolean>();
    return function from(
      junction: number,
      value: number,
      left: number,
    ): boolean {
      if (junction === at || left === 0) return true;
      const box = put(boxes.get(junction)!, quantity, [value, value]);
      const key = `${junction} ${value}`;
      if (!known.has(key))
        known.set(
          key,
          onward
            .get(junction)!
            .some(
              ({ edges, to }) =>
                cross(quantities, box, edges[0]!) &&
                (assigns(edges, quantity) || from(to, value, left - 1)),
            ),
        );
      return known.get(key)!;
    };
  });

  const changes = new Map<Quantity, Change[]>();
  stretches.forEach(({ from, to, edges }, column) => {
    let box = boxes.get(from);
    for (const [index, { guard, sets }] of edges.entries()) {
      const before = box && cross(quantities, box, { guard, sets: [] });
      if (!before) return;
      box = cross(quantities, before, { guard: 1, sets })!;
      for (const [quantity, given] of sets) {
        const after = rangeIn(box, quantity);
        const isHeldAt = (limit: number): boolean =>
          Number.isFinite(limit) &&
          after.includes(limit) &&
          (assigns(edges.slice(index + 1), quantity) ||
            survives(quantity)(to, limit, LOOK_AHEAD));
        const [low, high] = quantity.limits;
        const term = limited(given, {
          limits: [
            isHeldAt(low) ? low : -Infinity,
            isHeldAt(high) ? high : Infinity,
          ],
        });
        const by = addedBy(term, quantity, before);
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
