// The places in one scene that an anchored op could be now, each with the evidence for it.
import type { Scene } from "../../story/program.ts";
import type { Position } from "../../story/state.ts";
import type { Anchor } from "../format.ts";
import { landmarksOf } from "./anchor.ts";
import { excerptOf, kindOf, landmark, textPart } from "./fingerprints.ts";
import { likeness, pairInOrder } from "./matching.ts";
import {
  endsOption,
  following,
  isList,
  neighbours,
  optionAt,
  preceding,
  type Ops,
} from "./order.ts";

export interface Candidate extends Position {
  /** Its file and section. */
  passage: string;
  /** Without it, the op is gone, and play could go on from `index`. */
  words?: { exact: boolean; alike: number };
  /** The anchor's lines, choices and calls that stand in order around it, by their place in `near`. */
  found: Set<number>;
  /** The landmarks of its own branch that are still in its section. */
  own: Set<number>;
  /** How well all the landmarks fit, counting the nearest most: up to about 2 on each side. */
  fit: number;
  /** How many of its two nearest neighbours are still right beside it. */
  touching: number;
  /** One of its neighbours has changed sides. */
  crossed: boolean;
  /** It stands under an option that the anchor does not know. */
  strayed: boolean;
}

/** How many ops may have been written between an op and its neighbours. */
const SLACK = 50;
const ALIKE = 0.5;

/** Headings are left out: a section is known by what it holds. */
export const isTelling = (mark: string): boolean => /^[A-RT-Z]/.test(mark);

const scanned = new WeakMap<Ops, string[]>();

/** Looks at the ops from `first` up to `end`. */
export function candidatesIn(
  { file, ops, labels = {} }: Scene,
  anchor: Anchor,
  isHome: boolean,
  first = 0,
  end = ops.length,
): Candidate[] {
  const { self } = anchor;
  const marks = landmarksOf(anchor);
  const old = marks.map(textPart);
  // Only a line's or an option's id stands for its text, in any language and through a side file.
  const byId = new Map(
    marks
      .filter((mark) => /^[LB]/.test(mark))
      .map((mark) => [mark.slice(5), textPart(mark)]),
  );
  const cache = scanned.get(ops) ?? scanned.set(ops, []).get(ops)!;
  const textAt = (at: number): string => {
    const mark = (cache[at] ??= landmark(ops, at));
    return (/^[LB]/.test(mark) && byId.get(mark.slice(5))) || textPart(mark);
  };

  const headings = Object.values(labels).sort((a, b) => a - b);
  const hits = new Map(old.map((text) => [text, [] as number[]]));
  const unknown: number[] = [];
  for (let at = Math.max(first, 0); at < end && ops[at]; at++)
    (hits.get(textAt(at)) ?? unknown).push(at);
  if (
    !isHome &&
    !old.some(
      (text, at) =>
        (at === self || isTelling(text)) && hits.get(text)!.length > 0,
    )
  )
    return [];

  const sides = [old.slice(0, self).reverse(), old.slice(self + 1)];
  function weigh(index: number, words?: Candidate["words"]): Candidate {
    const rows = [preceding, following].map((next, side) =>
      neighbours(ops, index, next, sides[side]!.length + SLACK),
    );
    // With no op of its own, what stands at the place comes after it.
    if (!words && ops[index]!.op !== "goto") rows[1]!.unshift(index);
    const head = rows[0]!.findIndex((at) => ops[at]!.op === "branch");
    const candidate: Candidate = {
      ...{
        file,
        index,
        words,
        found: new Set(),
        own: new Set(),
        fit: 0,
        touching: 0,
        crossed: false,
      },
      passage: `${file} ${headings.findLast((at) => at <= index)}`,
      strayed: "text" in (optionAt(ops, rows[0]![head] ?? -1) ?? {}),
    };
    rows.forEach((row, side) => {
      const texts = row.map(textAt);
      if (sides[side]!.length === 0 && row.length === 0) candidate.touching++;
      for (const [was, is] of pairInOrder(sides[side]!, texts)) {
        const telling = isTelling(texts[is]!);
        const isOwn = was < (side ? anchor.after : anchor.before);
        // What stands in another section, then or now, says little about this one.
        const isApart = [
          sides[side]!.slice(0, was + 1),
          texts.slice(0, is),
        ].some((between) => between.some((text) => text[0] === "S"));
        const weight =
          (telling ? 1 : 0.5) *
          (isApart ? 0.2 : isOwn ? 1 : 0.5) *
          (was + 1) ** -1.5;
        candidate.fit += weight * (0.6 + 0.4 / (1 + Math.abs(is - was)));
        const mark = side ? self + was + 1 : self - was - 1;
        if (telling) candidate.found.add(mark);
        if (isOwn && !isApart && texts[is]![0] !== "S") candidate.own.add(mark);
        if (was + is === 0) candidate.touching++;
        if (side ? was + is === 0 && isOwn : is <= head && telling)
          candidate.strayed = false;
      }
      candidate.crossed ||= texts.some(
        (text) =>
          sides[1 - side]!.includes(text) && !sides[side]!.includes(text),
      );
    });
    const stepsBack =
      !words &&
      textAt(rows[0]![0] ?? index) === old[self - 1] &&
      endsAfterLine(ops, index);
    return stepsBack ? { ...candidate, index: index - 1 } : candidate;
  }

  const gaps = gapsOf(ops, anchor, old, hits, isHome);
  const exact = hits.get(old[self]!) ?? [];
  const similar = unknown
    .filter((at) => kindOf(ops[at]!) === old[self]?.[0])
    .map((at) => ({ at, alike: resemblance(anchor, ops, at) }))
    .filter(
      ({ at, alike }) =>
        alike >= ALIKE ||
        gaps.includes(at) ||
        gaps.includes(following(ops, at)),
    );
  return [
    ...exact.map((at) => weigh(at, { exact: true, alike: 1 })),
    ...similar
      .sort(
        (a, b) =>
          Math.abs(a.at - (gaps[0] ?? anchor.index)) -
          Math.abs(b.at - (gaps[0] ?? anchor.index)),
      )
      .slice(0, SLACK)
      .map(({ at, alike }) => weigh(at, { exact: false, alike })),
    ...gaps.map((at) => weigh(at)),
  ];
}

/** Where play would go on without the op, by the nearest survivors of its branch. Every command must run once: none again, and none left out. */
function gapsOf(
  ops: Ops,
  { self, before, after, top }: Anchor,
  old: string[],
  hits: Map<string, number[]>,
  isHome: boolean,
): number[] {
  const survivors = (count: number, step: number): number[] =>
    Array.from(
      { length: Math.min(count, old.length) },
      (_, away) => self + step * (away + 1),
    )
      .filter((mark) => hits.get(old[mark]!)?.length)
      .slice(0, 3);
  // Commands that were edited, and stood before the op, have been run in their old form.
  const pastEdited = (mark: number, at: number): number => {
    let index = (at = following(ops, at));
    for (const [kind] of old.slice(mark + 1, self)) {
      if (
        !ops[at] ||
        kindOf(ops[at]!) !== kind ||
        hits.has(textPart(landmark(ops, at)))
      )
        continue;
      at = following(ops, at);
      if (kind !== "L") index = at;
    }
    return index;
  };
  const gaps = [
    ...survivors(before, -1).flatMap((mark) =>
      hits.get(old[mark]!)!.map((at) => pastEdited(mark, at)),
    ),
    ...(top && isHome ? [pastEdited(-1, -1)] : []),
    ...survivors(after, 1).flatMap((mark) =>
      /^[erES]/.test(old[mark]!) ? [] : hits.get(old[mark]!)!,
    ),
  ];
  return [...new Set(gaps)].filter((at) => ops[at]);
}

/** Whether a branch ends here, after a line that no guard can have kept back. */
function endsAfterLine(ops: Ops, index: number): boolean {
  return (
    (endsOption(ops, index) || /^(end|return|ending)$/.test(ops[index]!.op)) &&
    ops[index - 1]?.op === "say" &&
    !ops.some((op) => op && "else" in op && op.else === index)
  );
}

/** From 0 to 1. A list resembles another as far as its options are still there, in any order and among any others. */
function resemblance({ words }: Anchor, ops: Ops, index: number): number {
  const now = excerptOf(ops, index);
  if (!isList(ops[index])) return likeness(words, now);
  const scores = words
    .split("|")
    .map((option) =>
      Math.max(...now.split("|").map((other) => likeness(option, other))),
    );
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  return (mean + Math.max(...scores)) / 2;
}
