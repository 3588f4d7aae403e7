// How fast a player can move each count.
import { changeBy } from "../proof/change.ts";
import {
  ANYTHING,
  quantitiesIn,
  type Quantity,
  type Term,
} from "../proof/terms.ts";
import { usualAt, type Source, type Sources } from "./sources.ts";

/** The most that one assignment takes from it, and adds to it, luck being average. */
export type Pace = [down: number, up: number];

/** A windfall sets no pace, unless nothing else changes the count. */
export function pacesOf(sources: Sources): Map<Quantity, Pace> {
  const paces = new Map<Quantity, Pace>();
  for (const quantity of sources.changed.filter(({ counts }) => counts)) {
    const all = sources
      .of(quantity)
      .filter(({ term }) => quantitiesIn(term).includes(quantity));
    const regular = all.filter(({ isRare }) => !isRare);
    const certain = regular.filter(({ isDrawn }) => !isDrawn);
    const most = (among: Source[], side: number): number =>
      among.reduce((a, one) => Math.max(a, side * changeAt(one)), 0);
    const pace = (side: number): number =>
      side *
      (most(certain, side) || most(regular.length > 0 ? regular : all, side));
    if (all.length > 0) paces.set(quantity, [pace(-1), pace(1)]);
  }
  return paces;
}

export function changeAt(source: Source): number {
  const { quantity, term } = source;
  const ends = changeBy(unlimited(term), quantity, (one) =>
    one === quantity ? ANYTHING : usualAt(source, one),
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
