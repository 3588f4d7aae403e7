// What a save notes of a place, to find it again in a changed story.
import { successors } from "../../story/flow.ts";
import type { Scene } from "../../story/program.ts";
import type { Position } from "../../story/state.ts";
import type { Anchor } from "../format.ts";
import {
  excerptOf,
  fingerprintOf,
  idOf,
  landmark,
  textPart,
} from "./fingerprints.ts";
import {
  endsOption,
  following,
  neighbours,
  preceding,
  type Ops,
} from "./order.ts";

/** Landmarks on each side: for where a state rests, and for a call. */
export const REACH = { rest: 20, call: 4 };

/** Twins are looked for this many times as far as landmarks. */
const TWIN_SCALE = 75;

export function anchorAt(
  { file, ops }: Scene,
  index: number,
  reach: number,
): Anchor {
  const before = neighbours(ops, index, preceding, reach);
  const after = neighbours(ops, index, following, reach);
  const opensBranch = (at: number): boolean =>
    /branch|section/.test(ops[at]!.op) ||
    ops[preceding(ops, at)]?.op === "goto";
  const closesBranch = (at: number): boolean =>
    ops[at]!.op === "section" ||
    successors(ops[at]!, at).length === 0 ||
    endsOption(ops, following(ops, at));
  const first = [index, ...before].findIndex(opensBranch);
  const last = [index, ...after].findIndex(closesBranch);
  return {
    file,
    index,
    id: idOf(ops, index),
    words: excerptOf(ops, index),
    twins: countTwins(ops, index, reach * TWIN_SCALE),
    near: [...before.toReversed(), index, ...after]
      .map((at) => landmark(ops, at))
      .join(""),
    self: before.length,
    before: first < 0 ? before.length : first,
    after: last < 0 ? after.length : last,
    ...(first < 0 && (before.at(-1) ?? index) === 0 && { top: true }),
  };
}

export const landmarksOf = ({ near }: Anchor): string[] => near.match(/.{9}/g)!;

/** Whether all of the anchor's landmarks stand around this op as they did. */
export function isUnchanged(anchor: Anchor, ops: Ops, index: number): boolean {
  const old = landmarksOf(anchor);
  const now = [
    ...neighbours(ops, index, preceding, anchor.self).reverse(),
    index,
    ...neighbours(ops, index, following, old.length - anchor.self - 1),
  ];
  return old.every(
    (mark, at) =>
      ops[now[at]!] && textPart(landmark(ops, now[at]!)) === textPart(mark),
  );
}

/** -1 if there is none in the part of the file that was looked at, and that is not all of it. */
function countTwins(ops: Ops, index: number, reach: number): number {
  const op = ops[index]!;
  const [from, to] = [
    Math.max(index - reach, 0),
    Math.min(index + reach, ops.length),
  ];
  let whole = from === 0 && ops[to - 1]?.op === "end";
  let twins = 0;
  for (let at = from; at < to; at++) {
    const other = ops[at];
    if (!other) whole = false;
    if (other?.op !== op.op || at === index) continue;
    // Spares hashing every line of a long file.
    if (other.op === "say" && op.op === "say" && other.text !== op.text)
      if (typeof other.text === "string" || typeof op.text === "string")
        continue;
    if (fingerprintOf(ops, at) === fingerprintOf(ops, index)) twins++;
  }
  return whole || twins > 0 ? twins : -1;
}

export function positionKey({ file, index }: Position): string {
  return `${file}:${index}`;
}
