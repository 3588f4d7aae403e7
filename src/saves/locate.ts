// Finds an anchored op within one scene of a changed story.
import { align, type Alignment } from "./align.ts";
import { countTwins, WORDS_KEPT } from "./anchor.ts";
import { endsOption, following, type Ops } from "./flow.ts";
import type { Anchor } from "./format.ts";
import { idOf, kindOf, likeness, printOf, wordsOf } from "./prints.ts";

export interface Location {
  /** `likely`: it takes the op's place, but says something else. `gone`: `index` is where play goes on. */
  match: "same" | "likely" | "gone";
  index: number;
}

export interface Search extends Alignment {
  location?: Location;
}

/** A long file is first searched only this far around where the op is expected. */
const NEARBY = 400;
/** A line this long is not repeated by chance. */
const DISTINCTIVE = 30;

/** `home` says that the scene is known to be the anchor's own file, so that the op counts even with no neighbour left. */
export function locate(anchor: Anchor, ops: Ops, home: boolean): Search {
  if (ops.length > 4 * NEARBY) {
    const byId = ops.findIndex((op) => op && "id" in op && op.id === anchor.id);
    const middle = byId < 0 ? anchor.index : byId;
    const nearby = align(anchor, ops, middle - NEARBY, middle + NEARBY);
    const location =
      nearby.support > nearby.telling * 0.75 &&
      (unchanged(anchor, ops, nearby, false) ?? reworded(anchor, ops, nearby));
    if (location && location.match === "same") return { ...nearby, location };
  }

  const found = align(anchor, ops);
  const same = unchanged(anchor, ops, found, home);
  if (same || (!home && found.support === 0))
    return { ...found, location: same };
  return {
    ...found,
    location: reworded(anchor, ops, found) ?? nextSurvivor(anchor, ops, found),
  };
}

function unchanged(
  anchor: Anchor,
  ops: Ops,
  { marks, pairs, support }: Alignment,
  home: boolean,
): Location | undefined {
  const isIt = (index: number): boolean =>
    kindOf(ops[index]!) === marks[anchor.self]?.[0] &&
    (printOf(ops, index) === anchor.print ||
      (/^[LB]/.test(marks[anchor.self]!) && idOf(ops, index) === anchor.id));
  const paired = pairs[anchor.self];

  if (paired !== undefined && isIt(paired)) {
    const same = { match: "same", index: paired } as const;
    const noneLost = countTwins(ops, paired) >= anchor.twins;
    const sameId = idOf(ops, paired) === anchor.id;
    if (sameId && /^[LB]/.test(marks[anchor.self]!) && noneLost) return same;
    if (
      support > 0 ? noneLost || sameId : home && noneLost && anchor.twins >= 0
    )
      return same;
    // One of several identical lines went. This one is ours only if it is still in our branch.
    const branch = pairs.slice(anchor.self - anchor.before, anchor.self);
    const inOtherOption =
      marks[anchor.self - anchor.before]?.[0] === "B" &&
      branch[0] === undefined;
    if (support > 0 && !inOtherOption) return { ...same, match: "likely" };
  }

  // It has left its neighbours. That can be told only of a line that had no twin.
  const unique =
    anchor.twins === 0 ||
    (anchor.twins < 0 && anchor.words.length >= DISTINCTIVE);
  if (!unique || !home) return undefined;
  const index = ops.findIndex((_, at) => isIt(at));
  return index < 0 ? undefined : { match: "same", index };
}

/** The landmarks that are paired nearest before and after the anchor's own: -1 and their count if there are none. */
function gapOf({ self }: Anchor, { pairs }: Alignment): [number, number] {
  const low = pairs.findLastIndex((it, at) => at < self && it !== undefined);
  const high = pairs.findIndex((it, at) => at > self && it !== undefined);
  return [low, high < 0 ? pairs.length : high];
}

/** Looks between the surviving neighbours for an op of the same kind that is new. */
function reworded(
  anchor: Anchor,
  ops: Ops,
  found: Alignment,
): Location | undefined {
  const { marks, pairs } = found;
  const [low, high] = gapOf(anchor, found);
  const kind = marks[anchor.self]?.[0];
  const isKnown = (print: string): boolean =>
    marks.some((mark, at) => at !== anchor.self && mark.startsWith(print));
  const isNew = (index: number): boolean =>
    kindOf(ops[index]!) === kind &&
    !isKnown(kind + printOf(ops, index).slice(-4));

  const from = pairs[low] ?? -1;
  const to = pairs[high] ?? ops.length;
  const candidates: number[] = [];
  for (let index = from + 1; index < to; index++)
    if (isNew(index)) candidates.push(index);

  // The one that has the old op's rank, if the gap holds as many as it did.
  const inLine: number[] = [];
  for (let at = following(ops, from); at < to; at = following(ops, at))
    if (isNew(at)) inLine.push(at);
  const rank = (end: number): number =>
    marks.slice(low + 1, end).filter((mark) => mark[0] === kind).length;
  const ownGap = low >= anchor.self - anchor.before || anchor.top;
  const row = ownGap ? inLine : candidates;
  const inPlace =
    row.length === rank(high) ? row[rank(anchor.self)] : undefined;

  let best: number | undefined;
  let bestScore = candidates.length > 50 ? 0.75 : 0.5;
  for (const index of candidates) {
    const words = wordsOf(ops, index).slice(0, WORDS_KEPT);
    const score = likeness(anchor.words, words) + (index === inPlace ? 0.1 : 0);
    if (score > bestScore) [best, bestScore] = [index, score];
  }
  if (best !== undefined) {
    const match = found.support > 0 || ownGap ? "same" : "likely";
    return { match, index: best };
  }
  const bounded = ownGap || high <= anchor.self + anchor.after;
  return inPlace !== undefined && bounded
    ? { match: "likely", index: inPlace }
    : undefined;
}

/** Where play goes on without the op, so that every command runs once: none again, and none left out. */
function nextSurvivor(
  anchor: Anchor,
  ops: Ops,
  found: Alignment,
): Location | undefined {
  const { marks, pairs, support } = found;
  const [low, high] = gapOf(anchor, found);
  if (support === 0) return undefined;

  if (low < anchor.self - anchor.before && !anchor.top) {
    const goesOn =
      high <= anchor.self + anchor.after && !/^[erE]/.test(marks[high]!);
    return goesOn ? { match: "gone", index: pairs[high]! } : undefined;
  }

  // Commands that were edited, and stood before the line, have been run in their old form.
  let index = following(ops, pairs[low] ?? -1);
  let at = index;
  for (const mark of marks.slice(low + 1, anchor.self)) {
    if (at === pairs[high] || !ops[at] || kindOf(ops[at]!) !== mark[0])
      continue;
    at = following(ops, at);
    if (mark[0] !== "L") index = at;
  }

  const endsBranch =
    endsOption(ops, index) ||
    /^(end|return|ending)$/.test(ops[index]?.op ?? "");
  // Only a line that is known to have just been shown, and not one that a guard kept back.
  const stepsBack =
    endsBranch &&
    ops[index - 1]?.op === "say" &&
    pairs[low] === index - 1 &&
    !ops.some((op) => op && "else" in op && op.else === index);
  return ops[index] && { match: "gone", index: stepsBack ? index - 1 : index };
}
