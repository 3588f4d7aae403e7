// Finds an anchored op within one scene of a changed story.
import { align, type Alignment } from "./align.ts";
import { countTwins } from "./anchor.ts";
import { following, preceding, type Ops } from "./flow.ts";
import type { Anchor } from "./format.ts";
import { gapOf, nextSurvivor, reworded } from "./gap.ts";
import { idOf, kindOf, printOf } from "./prints.ts";

export interface Location {
  /** `likely`: it stands in for the op, but may be another. `gone`: `index` is where play goes on. */
  match: "same" | "likely" | "gone";
  index: number;
  /** It has changed places with a neighbour. */
  moved?: boolean;
}

export interface Search extends Alignment {
  location?: Location;
}

/** A long file is first searched only this far around where the op is expected. */
const NEARBY = 400;
/** A line this long is not repeated by chance. */
const DISTINCTIVE = 30;

/** `home` says that the scene is the anchor's own file, so that the op counts even with no neighbour left. */
export function locate(anchor: Anchor, ops: Ops, home: boolean): Search {
  if (ops.length > 4 * NEARBY) {
    const byId = ops.findIndex((op) => op && "id" in op && op.id === anchor.id);
    const middle = byId < 0 ? anchor.index : byId;
    const nearby = search(anchor, ops, false, middle - NEARBY, middle + NEARBY);
    if (
      nearby.location &&
      nearby.support > nearby.telling * 0.75 &&
      nearby.location.match === "same"
    )
      return nearby;
  }
  return search(anchor, ops, home);
}

function search(
  anchor: Anchor,
  ops: Ops,
  home: boolean,
  from?: number,
  to?: number,
): Search {
  const marks = anchor.near.match(/.{9}/g)!;
  const kind = marks[anchor.self]?.[0];
  if (!kind) return align([], 0, ops);
  // Only a line's or an option's id stands for its text.
  const hasId = (index: number): boolean =>
    /[LB]/.test(kind) && idOf(ops, index) === anchor.id;
  const isIt = (index: number): boolean =>
    kindOf(ops[index]!) === kind &&
    (printOf(ops, index) === anchor.print || hasId(index));

  let found = align(marks, anchor.self, ops, from, to);
  const index = found.pairs[anchor.self];
  if (index !== undefined && isIt(index)) {
    const twins = countTwins(ops, index);
    const here = { index, moved: found.crossed };
    const unique = twins === 0 && anchor.twins === 0;
    if (unique && (home || found.support > 0 || hasId(index)))
      return { ...found, location: { ...here, match: "same" } };

    // It is one of several identical ops, so its neighbours alone must say which.
    const around = align(
      marks.with(anchor.self, "-"),
      anchor.self,
      ops,
      from,
      to,
    );
    const [low, high] = gapOf(anchor, around).map((at) => around.pairs[at]);
    const inGap: number[] = [];
    for (let at = (low ?? -1) + 1; at < (high ?? ops.length); at++)
      if (isIt(at)) inGap.push(at);
    const touching = countTouching(anchor, ops, found);
    const rewording = touching < 2 && reworded(anchor, ops, around);
    if (rewording && rewording.match === "same" && !isIt(rewording.index))
      return { ...around, location: rewording };

    const noneLost = twins >= anchor.twins;
    const head = anchor.self - anchor.before;
    const otherOption =
      marks[head]?.[0] === "B" && found.pairs[head] === undefined;
    const possible =
      (inGap.includes(index) || found.support >= around.support) &&
      (found.support > 0 || hasId(index) || (home && noneLost)) &&
      (noneLost || !otherOption);
    const alone = inGap.length === 1 && inGap[0] === index;
    const sure =
      (alone && touching > 0) ||
      (twins === anchor.twins && (hasId(index) || touching === 2));
    if (possible)
      return {
        ...found,
        location: { ...here, match: sure ? "same" : "likely" },
      };
    found = around;
  }
  if (!home && found.support === 0) return found;

  // It has left its neighbours. That can be told only of a line that had no twin.
  const unique =
    anchor.twins === 0 ||
    (anchor.twins < 0 && anchor.words.length >= DISTINCTIVE);
  const moved = unique ? ops.findIndex((_, at) => isIt(at)) : -1;
  const location: Location | undefined =
    moved >= 0
      ? { match: "same", index: moved, moved: true }
      : (reworded(anchor, ops, found) ?? nextSurvivor(anchor, ops, found));
  return { ...found, location };
}

/** How many of its two nearest neighbours are still right beside it. */
function countTouching(
  { self }: Anchor,
  ops: Ops,
  { pairs }: Alignment,
): number {
  return [preceding, following].filter((next, side) => {
    let at = next(ops, pairs[self]!);
    while (ops[at]?.op === "goto") at = next(ops, at);
    const mark = self + (side ? 1 : -1);
    return mark in pairs ? pairs[mark] === at : !ops[at];
  }).length;
}
