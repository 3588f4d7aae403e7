// The places in one scene that an anchored op could be now, each with the evidence for it.
import { groupBy, memoise } from "../../story/maps.ts";
import type { Scene } from "../../story/program.ts";
import type { Position } from "../../story/state.ts";
import type { Anchor } from "../format.ts";
import { landmarksOf, REACH } from "./anchor.ts";
import { excerptOf, landmark, STOCK, textPart } from "./fingerprints.ts";
import { likeness, pairInOrder } from "./matching.ts";
import { following, neighbours, preceding, type Ops } from "./order.ts";

export interface Candidate extends Position {
  /** Its file and section. */
  passage: string;
  isHome: boolean;
  /** The op is gone, and play could go on from here. */
  isGap: boolean;
  score: number;
  /** Its words and its nearest neighbours are enough, if it has no rival. */
  isVouched: boolean;
  /** The weight of each landmark that its section holds, by where that stood: before is negative, and the op's own words are at 0. */
  clues: Map<number, number>;
  /** Their sum, with half as much again for the old file and heading. */
  claim: number;
  /** The share of all landmarks that stand in order around it. */
  share: number;
  /** One of its neighbours has changed sides. */
  crossed: boolean;
}

/** How many ops may have been written between an op and its neighbours. */
const SLACK = 50;
/** A line as long as this is not written again by chance. */
const DISTINCTIVE = 30;
/** Beside the neighbours, which are worth up to about 4. The very words win wherever they are, unless they could be anybody's. */
const WORTH = { distinct: 10, close: 5, only: 3, twin: 2.2 };

const landmarksIn = memoise((ops: Ops) =>
  ops.map((_, at) => landmark(ops, at)),
);
const isHeading = (text: string): boolean => text[0] === "S";

export function candidatesIn(
  { file, ops }: Scene,
  anchor: Anchor,
  isHome: boolean,
): Candidate[] {
  const { self, twins, before, after, words } = anchor;
  const marks = landmarksOf(anchor);
  const old = marks.map(textPart);
  const sides = [old.slice(0, self).reverse(), old.slice(self + 1)];
  // Only a line's or an option's id stands for its text, in any language and through a side file.
  const withIds = marks.filter((mark) => /^[LB]/.test(mark));
  const byId = new Map(withIds.map((it) => [it.slice(5), it]));
  const present = landmarksIn(ops);
  const now = present.map((it) => textPart(byId.get(it.slice(5)) ?? it));
  const headings = [...now.keys()].filter((at) => isHeading(now[at]!));
  // Ops that are no landmark go by their kind.
  const hits = groupBy(now.keys(), (at) =>
    old.includes(now[at]!) ? now[at] : now[at]![0],
  );

  const exact = hits.get(old[self]) ?? [];
  const gained = exact.length - 1 - Math.max(twins, 0);
  const wasOnly = twins === 0 || (twins < 0 && words.length >= DISTINCTIVE);
  const isProse = /^[LC]/.test(old[self] ?? "");
  const isStock = isProse && words.length < STOCK;

  /** `alike` is how much of the words is left, from 0 to 1. A gap has none. */
  function weigh(index: number, alike?: number): Candidate | [] {
    const isGap = alike === undefined;
    const rows = [preceding, following].map((next, side) =>
      neighbours(ops, index, next, sides[side]!.length + SLACK),
    );
    // With no op of its own, what stands at the place comes after it.
    if (isGap && ops[index]!.op !== "goto") rows[1]!.unshift(index);
    alike ??= 0;

    const clues = new Map([[0, alike < 0.5 ? 0 : isStock ? 0.5 : 1]]);
    let claim = clues.get(0)! * (isHome ? 1.25 : 1);
    let [fit, own, kept, touching] = [0, 0, 0, 0];
    let [crossed, isAmong] = [false, true];
    for (const [side, row] of rows.entries()) {
      const [was, is] = [sides[side]!, row.map((at) => now[at]!)];
      const pairs = pairInOrder(was, is);
      for (const [from, to] of pairs) {
        const [at, offset] = [row[to]!, side ? from + 1 : -from - 1];
        const weight = isTelling(is[to]!, excerptOf(ops, at)) ? 1 : 0.5;
        const isOwn = from < (side ? after : before);
        const isApart = [...was.slice(0, from), ...is.slice(0, to)].some(
          isHeading,
        );
        // The nearest count most, and another branch or section says little about this one.
        const bearing = (isApart ? 0.2 : isOwn ? 1 : 0.5) * (from + 1) ** -1.5;
        fit += weight * bearing * (0.6 + 0.4 / (1 + Math.abs(to - from)));
        if (isApart) continue;
        if (isOwn) own += weight;
        if (/^[Se]/.test(is[to]!)) continue;
        clues.set(offset, weight);
        const hasSameId = withIds.includes(present[at]!);
        claim += weight * (1 + (Number(isHome) + Number(hasSameId)) / 4);
      }
      kept += pairs.length;
      touching += Number(was[0] === is[0]);
      isAmong &&= pairs.length > 0 || was.length < REACH.rest;
      crossed ||= is.some(
        (it) => sides[1 - side]!.includes(it) && !was.includes(it),
      );
    }
    const share = kept / (old.length - 1);
    // A command that it has passed may have been edited too, and so be no landmark.
    crossed ||= touching === 0;

    // Its own branch must speak for it, or it could be under an option that the player passed over.
    const isPlaced = own >= 1 || (own > 0 && touching === 2);
    let [worth, isVouched] = [0, touching === 2];
    if (!isGap && now[index] === old[self]) {
      const isOnly = wasOnly && gained === 0;
      const isDistinct = isOnly && !isStock;
      // Routes often share lines. And where one of the twins is gone, only a neighbour can say that it was another.
      const isAlone = isHome ? gained < 0 && touching === 0 : clues.size === 1;
      if (isAlone && !isDistinct) return [];
      if (!isAlone)
        worth = WORTH[isDistinct ? "distinct" : isOnly ? "only" : "twin"];
      const needsOne = isOnly || (gained === 0 && share === 1);
      // Where it may be a twin that has outlived the op, two neighbours are too little.
      const isAmid = share > 0.75 || (isHome && gained === 0);
      isVouched = isDistinct || (isAmid && touching >= (needsOne ? 1 : 2));
    } else if (!isPlaced && !isHome) {
      // Nearly the same words, as when the speaker is renamed, count for nothing here, but they are a rival.
      if (alike < 0.9) return [];
      isVouched = false;
    } else {
      if (!isPlaced && alike < 0.75) return [];
      // Every op between two landmarks was one itself, so an unknown one there is new.
      const isClose = isAmong && gained < 0 && alike >= 0.75 && !isStock;
      worth = alike * (isClose ? WORTH.close : 2 * alike);
      const isEnough = alike >= 0.85 - touching / 8 && (isVouched || !isStock);
      isVouched = isProse ? isEnough : touching > 0;
    }
    // Of two that are alike in all this, the one nearer the old place is meant.
    const nearness = Number(isHome) + 1 / (2 + Math.abs(index - anchor.index));
    const score = fit + worth + nearness / 100;
    const passage = `${file} ${headings.findLast((at) => at <= index)}`;
    return {
      ...{ file, index, passage, isHome, isGap, crossed },
      ...{ score, isVouched, clues, claim, share },
    };
  }

  const gaps = gapsOf(ops, anchor, now, hits);
  const [near = anchor.index] = gaps;
  const alikeAt = (at: number): number =>
    resemblance(old[self]!, words, excerptOf(ops, at));
  const fills = (at: number): boolean =>
    gaps.has(at) || gaps.has(following(ops, at));
  const similar = (hits.get(old[self]?.[0]) ?? [])
    .filter((at) => fills(at) || alikeAt(at) >= 0.5)
    .sort((a, b) => Math.abs(a - near) - Math.abs(b - near));
  return [
    ...exact.flatMap((at) => weigh(at, 1)),
    ...similar.slice(0, SLACK).flatMap((at) => weigh(at, alikeAt(at))),
    ...[...gaps].flatMap((at) => weigh(at)),
  ];
}

/** A command or a stock line could be anywhere, and a section is known by what it holds more than by its heading. */
const isTelling = (text: string, words: string): boolean =>
  text[0] === "L" ? words.length >= STOCK : /^[A-RT-Z]/.test(text);

/** Where play would go on without the op, by the nearest survivors of its branch. Every command must run once: none again, and none left out. */
function gapsOf(
  ops: Ops,
  anchor: Anchor,
  now: string[],
  hits: Map<string | undefined, number[]>,
): Set<number> {
  const { self, before, after } = anchor;
  const old = landmarksOf(anchor).map(textPart);
  // Commands that were edited, and stood before the op, have been run in their old form.
  function pastEdited(mark: number, at: number): number {
    let index = (at = following(ops, at));
    for (const [kind] of old.slice(mark + 1, self)) {
      if (now[at]?.[0] !== kind || old.includes(now[at]!)) continue;
      at = following(ops, at);
      if (kind !== "L") index = at;
    }
    return index;
  }
  const survivors = [...old.keys()].filter((it) => hits.has(old[it]));
  const earlier = survivors.filter((it) => it < self && it >= self - before);
  const later = survivors.filter((it) => it > self && it <= self + after);
  const gaps = new Set<number>();
  for (const mark of earlier.reverse().slice(0, 3))
    for (const at of hits.get(old[mark])!) gaps.add(pastEdited(mark, at));
  for (const mark of later.slice(0, 3))
    for (const at of hits.get(old[mark])!) gaps.add(at);
  gaps.delete(ops.length);
  return gaps;
}

/** From 0 to 1. A choice resembles another as far as its options are still there, in any order and among any others. */
function resemblance([kind]: string, old: string, now: string): number {
  if (kind !== "C") return likeness(old, now);
  const scores = old
    .split("|")
    .map((it) => Math.max(...now.split("|").map((is) => likeness(it, is))));
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  return (mean + Math.max(...scores)) / 2;
}
