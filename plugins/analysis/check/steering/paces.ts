// How fast a player can move each count.
import { changeBy } from "../proof/change.ts";
import {
  ANYTHING,
  quantitiesIn,
  type Quantity,
  type Term,
} from "../proof/terms.ts";
import type { Source, Sources } from "./sources.ts";

/** The most that one assignment takes from it, and adds to it, luck being average. */
export type Pace = [down: number, up: number];

/** A rare windfall sets no pace, unless nothing else changes the count. */
export function pacesOf(sources: Sources): Map<Quantity, Pace> {
  const paces = new Map<Quantity, Pace>();
  for (const quantity of sources.changed.filter(({ counts }) => counts)) {
    const all = sources
      .of(quantity)
      .filter(({ term }) => quantitiesIn(term).includes(quantity));
    const regular = all.filter(({ isRare }) => !isRare);
    for (const change of (regular.length > 0 ? regular : all).map(changeAt)) {
      const [down, up] = paces.get(quantity) ?? [0, 0];
      paces.set(quantity, [Math.min(down, change), Math.max(up, change)]);
    }
  }
  return paces;
}

function changeAt({ quantity, term }: Source): number {
  const ends = changeBy(unlimited(term), quantity, (one) =>
    one === quantity ? ANYTHING : one.initial,
  ).filter(Number.isFinite);
  return ends.reduce((sum, end) => sum + end / ends.length, 0);
}

/** Without the limits of a `clamp`. */
function unlimited(term: Term): Term {
  if (typeof term === "number" || (term[0] !== "min" && term[0] !== "max"))
    return term;
  if (typeof term[1] === "number") return unlimited(term[2]);
  return typeof term[2] === "number" ? unlimited(term[1]) : term;
}
