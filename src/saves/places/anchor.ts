// What a save notes of a place, to find it again in a changed story.
import { successors } from "../../story/flow.ts";
import type { Op, Scene } from "../../story/program.ts";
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
  };
}

export const landmarksOf = ({ near }: Anchor): string[] => near.match(/.{9}/g)!;

/** Whether all of the anchor's landmarks stand around this op as they did. */
export function isUnchanged(old: Anchor, scene: Scene, index: number): boolean {
  const reach = Math.max(old.self, landmarksOf(old).length - old.self - 1);
  const [was, is] = [old, anchorAt(scene, index, reach)].map(
    (it) => it.self + landmarksOf(it).map(textPart).join(),
  );
  return was === is;
}

/** -1 if there is none in the part of the file that was looked at, and that is not all of it. */
function countTwins(ops: Ops, index: number, reach: number): number {
  const [op, from] = [ops[index]!, Math.max(index - reach, 0)];
  const part = [...ops.slice(from, index + reach)];
  // Comparing plain texts spares hashing every line of a long file.
  const plain = (it: Op): unknown =>
    it.op === "say" && typeof it.text === "string" && it.text;
  const same = part.filter(
    (it, at) =>
      it?.op === op.op &&
      plain(it) === plain(op) &&
      fingerprintOf(ops, from + at) === fingerprintOf(ops, index),
  );
  const isWhole = !from && part.every(Boolean) && part.at(-1)!.op === "end";
  return isWhole || same.length > 1 ? same.length - 1 : -1;
}

export const positionKey = (at: Position): string => `${at.file}:${at.index}`;

export const byPosition = (all: Anchor[]): Map<string, Anchor> =>
  new Map(all.map((it) => [positionKey(it), it]));
