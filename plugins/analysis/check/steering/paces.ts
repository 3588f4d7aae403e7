// How fast a player can move each count.
import { spread } from "../model/distances.ts";
import { changeBy } from "../proof/change.ts";
import type { Flow } from "../proof/flow.ts";
import type { Edge } from "../proof/graph.ts";
import {
  ANYTHING,
  quantitiesIn,
  type Quantity,
  type Term,
} from "../proof/terms.ts";

/** The most that one assignment takes from it, and adds to it, luck being average. */
export type Pace = [down: number, up: number];

/** A windfall behind a `once` sets no pace, unless nothing else changes the count. */
export function pacesOf({ edges }: Flow): Map<Quantity, Pace> {
  const repeatable = spread(
    edges.map((ways) =>
      ways.filter((way) => !isOnce(way)).map(({ to }) => to.id),
    ),
    [0],
  );
  const [regular, any] = [new Map<Quantity, Pace>(), new Map<Quantity, Pace>()];
  edges.forEach((ways, node) => {
    for (const [quantity, term] of ways.flatMap(({ sets }) => sets)) {
      if (!quantity.counts || !quantitiesIn(term).includes(quantity)) continue;
      const ends = changeBy(unlimited(term), quantity, (one) =>
        one === quantity ? ANYTHING : one.initial,
      ).filter(Number.isFinite);
      const change = ends.reduce((sum, end) => sum + end / ends.length, 0);
      for (const paces of repeatable.has(node) ? [regular, any] : [any]) {
        const [down, up] = paces.get(quantity) ?? [0, 0];
        paces.set(quantity, [Math.min(down, change), Math.max(up, change)]);
      }
    }
  });
  return new Map([...any, ...regular]);
}

/** Without the limits of a `clamp`. */
function unlimited(term: Term): Term {
  if (typeof term === "number" || (term[0] !== "min" && term[0] !== "max"))
    return term;
  if (typeof term[1] === "number") return unlimited(term[2]);
  return typeof term[2] === "number" ? unlimited(term[1]) : term;
}

/** Whether taking it uses it up. */
export function isOnce({ guard }: Edge): boolean {
  return quantitiesIn(guard).some(
    ({ isMark, register }) => isMark && !register.name.includes("#"),
  );
}
