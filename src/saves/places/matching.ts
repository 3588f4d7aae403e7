// Says what became of what after an edit. Saved places, answers, marks, variables and line ids all ask here.
import { diffArrays } from "diff";
import { distance } from "fastest-levenshtein";

/** A diff costs the square of this, and gives no pairs past it. */
const MAX_EDITS = 2000;

/** From 0 to 1: how much of two texts is the same. */
export function likeness(a: string, b: string): number {
  const longer = Math.max(a.length, b.length, 1);
  return 1 - distance(a.toLowerCase(), b.toLowerCase()) / longer;
}

/** The indices of the equal texts that kept their order. */
export function pairInOrder(
  old: readonly string[],
  now: readonly string[],
): [from: number, to: number][] {
  const [from, to] = [shared(old, now), shared(now, old)];
  const changes = diffArrays(from, to, {
    comparator: (a, b) => old[a] === now[b],
    maxEditLength: MAX_EDITS,
  });
  const pairs: [number, number][] = [];
  let [left, right] = [0, 0];
  for (const { added, removed, count } of changes ?? []) {
    if (removed) left += count;
    else if (added) right += count;
    else
      for (let n = 0; n < count; n++) pairs.push([from[left++]!, to[right++]!]);
  }
  return pairs;
}

/** Leaving out what only one side has keeps the diff of a heavy edit short. */
function shared(texts: readonly string[], others: readonly string[]): number[] {
  const known = new Set(others);
  return [...texts.keys()].filter((at) => known.has(texts[at]!));
}

export interface Likely<From, To> {
  from: From;
  to: To;
  score: number;
  /** However far it leads, its evidence has gaps. */
  isDoubtful?: boolean;
}

export type Pairs<From, To> = Map<From, Likely<From, To>>;

/** Pairs the likeliest first, each thing once. A pair is also doubtful if one that it displaced came within a point of it. */
export function pairBest<From, To>(
  likely: readonly Likely<From, To>[],
): Pairs<From, To> {
  const byOld: Pairs<From, To> = new Map();
  const byNew = new Map<To, Likely<From, To>>();
  for (const pair of likely.toSorted((a, b) => b.score - a.score)) {
    const winners = [byOld.get(pair.from), byNew.get(pair.to)];
    if (!winners.some(Boolean)) {
      byOld.set(pair.from, pair);
      byNew.set(pair.to, pair);
    } else if (winners.every((it) => !it || it.score - pair.score < 1)) {
      for (const it of winners)
        if (it && winners[0] !== winners[1]) it.isDoubtful = true;
    }
  }
  return byOld;
}
