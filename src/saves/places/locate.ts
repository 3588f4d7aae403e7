// Finds an anchored op within one scene of a changed story.
import type { Anchor } from "../format.ts";
import { align, type Alignment } from "./align.ts";
import { countTwins } from "./anchor.ts";
import { following, preceding, type Ops } from "./flow.ts";
import { gapOf, nextSurvivor, reworded, type Location } from "./gap.ts";
import { idOf, kindOf, landmarksIn, printOf } from "./prints.ts";

export interface Search extends Alignment {
  location?: Location;
}

/** Printing ops is most of the work, so the search widens only as far as it must. */
const RADII = [40, 400];
const ID_REACH = 4000;
/** A line shorter than this may be written again by chance, and one longer than that is not. */
const STOCK = 12;
const DISTINCTIVE = 30;

/** `home` says that the scene is the anchor's own file, so that the op counts even with no neighbour left. */
export function locate(anchor: Anchor, ops: Ops, home: boolean): Search {
  const byId = indexOfId(anchor, ops);
  const middle = byId ?? anchor.index;
  for (const radius of RADII.slice(byId === undefined ? 1 : 0)) {
    if (ops.length < 3 * radius) break;
    const near = search(anchor, ops, false, middle - radius, middle + radius);
    if (near.location?.match === "same" && near.support > near.telling * 0.75)
      return near;
  }
  return search(anchor, ops, home);
}

/** Where its id is, looking outwards from where it was. */
function indexOfId({ id, index }: Anchor, ops: Ops): number | undefined {
  for (let away = 0; away < ID_REACH; away++)
    for (const at of [index + away, index - away])
      if ((ops[at] as { id?: string } | undefined)?.id === id) return at;
  return undefined;
}

function search(
  anchor: Anchor,
  ops: Ops,
  home: boolean,
  from?: number,
  to?: number,
): Search {
  const marks = landmarksIn(anchor.near);
  const { self, words } = anchor;
  if (self >= marks.length) return align([], 0, ops);
  const isStock = /^[LC]/.test(marks[self]!) && words.length < STOCK;
  const wasUnique =
    anchor.twins === 0 || (anchor.twins < 0 && words.length >= DISTINCTIVE);

  let found = align(marks, self, ops, from, to);
  const index = found.pairs[self];
  if (index !== undefined && isIt(anchor, ops, index)) {
    const here = { index, moved: found.crossed };
    const vouched = home || found.support > 0 || hasId(anchor, ops, index);
    if (vouched && wasUnique && !isStock && countTwins(ops, index) <= 0)
      return { ...found, location: { ...here, match: "same" } };

    // It may be one of several, so its neighbours alone must say which.
    const around = {
      ...align(marks.with(self, "-"), self, ops, from, to),
      marks,
    };
    const touching = countTouching(anchor, ops, found);
    const rewording = touching < 2 && reworded(anchor, ops, around);
    if (
      rewording &&
      rewording.match === "same" &&
      !isIt(anchor, ops, rewording.index)
    ) {
      // The very words may be right there too, and then nothing says which of the two is new.
      return {
        ...around,
        location: { ...rewording, match: touching > 0 ? "likely" : "same" },
      };
    }
    const match = vouched && judgeTwin(anchor, ops, found, around);
    if (match) return { ...found, location: { ...here, match } };
    found = around;
  }
  if (!home && found.support === 0) return found;

  // It may have left its neighbours. That can be told only of an op that had no twin.
  const moved = wasUnique
    ? ops.findIndex((_, at) => isIt(anchor, ops, at))
    : -1;
  const rewording = (moved < 0 || isStock) && reworded(anchor, ops, found);
  if (moved >= 0 && (!rewording || rewording.match !== "same")) {
    const match = isStock ? "likely" : "same";
    return { ...found, location: { match, index: moved, moved: true } };
  }
  return { ...found, location: rewording || nextSurvivor(anchor, ops, found) };
}

/** Only a line's or an option's id stands for its text. */
function hasId({ id }: Anchor, ops: Ops, index: number): boolean {
  return /[LB]/.test(kindOf(ops[index]!)) && idOf(ops, index) === id;
}

function isIt(anchor: Anchor, ops: Ops, index: number): boolean {
  return (
    kindOf(ops[index]!) === anchor.near[9 * anchor.self] &&
    (printOf(ops, index) === anchor.print || hasId(anchor, ops, index))
  );
}

/** `found` pairs the anchor with an op that says the same; `around` is what its neighbours give without it. */
function judgeTwin(
  anchor: Anchor,
  ops: Ops,
  found: Alignment,
  around: Alignment,
): Location["match"] | undefined {
  const index = found.pairs[anchor.self]!;
  const gap = gapOf(anchor, around);
  const [low = -1, high = ops.length] = gap.map((mark) => around.pairs[mark]);
  const inGap: number[] = [];
  for (let at = low + 1; at < high; at++)
    if (isIt(anchor, ops, at)) inGap.push(at);
  if (!inGap.includes(index) && found.support < around.support)
    return undefined;

  const twins = Math.max(countTwins(ops, index), 0);
  const gained = twins - Math.max(anchor.twins, 0);
  const head = anchor.self - anchor.before;
  const otherOption =
    found.marks[head]?.[0] === "B" && !leadsTo(ops, found.pairs[head], index);
  if (gained < 0 && (otherOption || found.support === 0)) return undefined;

  const touching = countTouching(anchor, ops, found);
  // A new choice may bring its own "Yes."
  let isUnderNewOption = false;
  if (
    !found.marks.slice(gap[0] + 1, anchor.self).some(([kind]) => kind === "B")
  )
    for (let at = index; at > low; at = preceding(ops, at))
      isUnderNewOption ||= at < index && ops[at]!.op === "branch";
  if (isUnderNewOption && touching < 2) return "likely";

  const alone = inGap.length === 1 && inGap[0] === index;
  const sure =
    (alone && touching > 0) ||
    (gained === 0 && touching === 2) ||
    (gained === 0 && alone && (twins === 0 || hasId(anchor, ops, index)));
  return sure ? "same" : "likely";
}

/** Whether an op stands in the body of the option that `branch` opens. */
function leadsTo(ops: Ops, branch: number | undefined, index: number): boolean {
  let at = index;
  while (branch !== undefined && at > branch) at = preceding(ops, at);
  return at === branch;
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
