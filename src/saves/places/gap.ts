// What became of an op that is no longer there word for word.
import type { Anchor } from "../format.ts";
import type { Alignment } from "./align.ts";
import { endsOption, following, preceding, type Ops } from "./flow.ts";
import {
  excerptOf,
  kindOf,
  likeness,
  printOf,
  printPart,
  short,
} from "./prints.ts";

export interface Location {
  /** `likely`: it stands in for the op, but may be another. `gone`: `index` is where play goes on. */
  match: "same" | "likely" | "gone";
  index: number;
  /** It has changed places with a neighbour. */
  moved?: boolean;
}

const ALIKE = 0.5;

/** The paired landmarks nearest before and after the anchor's own: -1 and their count if there are none. */
export function gapOf(
  { self }: Anchor,
  { pairs }: Alignment,
): [number, number] {
  const low = pairs.findLastIndex((it, at) => at < self && it !== undefined);
  const high = pairs.findIndex((it, at) => at > self && it !== undefined);
  return [low, high < 0 ? pairs.length : high];
}

/** From 0 to 1. A list resembles another as far as its options are still there, in any order and among any others. */
function resemblance(anchor: Anchor, ops: Ops, index: number): number {
  const words = excerptOf(ops, index);
  if (!("options" in ops[index]!)) {
    const kernel = anchor.words.replace(/\p{P}+$/u, "");
    const at = kernel.length > 1 ? words.indexOf(kernel) : -1;
    // Whole words only, in the scripts that have spaces.
    const edges = (words[at - 1] ?? "") + (words[at + kernel.length] ?? "");
    const extended = at >= 0 && !/\p{Cased}/u.test(edges);
    return Math.max(likeness(anchor.words, words), extended ? 0.55 : 0);
  }
  const [old, now] = [anchor.words.split("|"), words.split("|")];
  const scores = old.map((option) =>
    Math.max(...now.map((other) => likeness(option, other))),
  );
  const mean = scores.reduce((sum, score) => sum + score) / old.length;
  return (mean + Math.max(...scores)) / 2;
}

/** Looks for a new op of the same kind: between the surviving neighbours, and then among them. */
export function reworded(
  anchor: Anchor,
  ops: Ops,
  found: Alignment,
): Location | undefined {
  const { marks, pairs } = found;
  const [low, high] = gapOf(anchor, found);
  const kind = marks[anchor.self]![0]!;
  const known = new Set(
    marks.flatMap((mark, at) => (at === anchor.self ? [] : printPart(mark))),
  );
  const newOps = (
    from: number,
    isInside: (at: number) => boolean,
    next: (ops: Ops, at: number) => number,
  ): number[] => {
    const indices: number[] = [];
    for (let at = next(ops, from); ops[at] && isInside(at); at = next(ops, at))
      if (
        kindOf(ops[at]!) === kind &&
        !known.has(kind + short(printOf(ops, at)))
      )
        indices.push(at);
    return indices;
  };
  const closest = (
    row: number[],
    least: number,
    favoured?: number,
  ): number | undefined => {
    let best: number | undefined;
    for (const index of row) {
      const score =
        resemblance(anchor, ops, index) + (index === favoured ? 0.1 : 0);
      if (score > least) [best, least] = [index, score];
    }
    return best;
  };

  const from = pairs[low] ?? -1;
  const to = pairs[high] ?? ops.length;
  const ownGap = low >= anchor.self - anchor.before || anchor.top;
  const gap = newOps(
    from,
    (at) => at < to,
    ownGap ? following : (_, at) => at + 1,
  );
  // The one that has the old op's rank, if the gap holds as many as it did.
  const rank = (end: number): number =>
    marks.slice(low + 1, end).filter((mark) => mark[0] === kind).length;
  const inPlace =
    gap.length === rank(high) ? gap[rank(anchor.self)] : undefined;

  const alike = closest(gap, gap.length > 10 ? 0.65 : ALIKE, inPlace);
  if (alike !== undefined) {
    // Its place may pick it out, but only its words can vouch for it.
    const isSure =
      resemblance(anchor, ops, alike) >= ALIKE && (found.support > 0 || ownGap);
    return { match: isSure ? "same" : "likely", index: alike };
  }

  // Every op that was played near it is a landmark, so any other one there is new.
  const paired = pairs.filter((index) => index !== undefined);
  const moved = closest(
    [
      ...newOps(from, (at) => at > paired[0]!, preceding),
      ...newOps(to, (at) => at < paired.at(-1)!, following),
    ],
    0.7,
  );
  if (moved !== undefined)
    return { match: "likely", index: moved, moved: true };

  // With no neighbour left to go by, the place counts only if everything there has kept its kind.
  const kinds: string[] = [];
  for (let at = following(ops, from); at < to; at = following(ops, at))
    if (ops[at]!.op !== "goto") kinds.push(kindOf(ops[at]!));
  const bounded =
    found.support > 0
      ? ownGap || high <= anchor.self + anchor.after
      : kinds.join() ===
        marks
          .slice(low + 1, high)
          .map((mark) => mark[0])
          .join();
  return inPlace !== undefined && bounded
    ? { match: "likely", index: inPlace }
    : undefined;
}

/** Where play goes on without the op, so that every command runs once: none again, and none left out. */
export function nextSurvivor(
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
