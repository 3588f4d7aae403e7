import { successors } from "../../story/flow.ts";
import type { Scene } from "../../story/program.ts";
import type { Duties, Position, State } from "../../story/state.ts";
import type { Anchor } from "../format.ts";
import { endsOption, following, preceding, type Ops } from "./flow.ts";
import { excerptOf, idOf, landmark, printOf } from "./prints.ts";

/** Landmarks on each side: for where a state rests, for a call or a section, and for another mark, of which a save may hold a hundred. */
export const REACH = { rest: 20, call: 4, section: 4, mark: 1 };

/** Twins are looked for this many times as far as landmarks. */
const TWIN_SCALE = 75;

export function anchorAt(scene: Scene, index: number, reach: number): Anchor {
  const ops: Ops = scene.ops;
  const near = [landmark(ops, index)];

  let before = 0;
  let own = ops[index]!.op !== "branch";
  let at = preceding(ops, index);
  for (; ops[at] && near.length <= reach; at = preceding(ops, at)) {
    const { op } = ops[at]!;
    if (op !== "goto") near.unshift(landmark(ops, at));
    if (own && op !== "goto") before++;
    if (op === "goto" || op === "branch" || op === "section") own = false;
  }
  const top = own && at < 0;
  const self = near.length - 1;

  let after = 0;
  own = true;
  at = following(ops, index);
  for (; ops[at] && near.length <= self + reach; at = following(ops, at)) {
    const { op } = ops[at]!;
    if (op !== "goto") near.push(landmark(ops, at));
    if (own && op !== "goto") after++;
    const leaves = successors(ops[at]!, at).length === 0;
    if (leaves || op === "section" || endsOption(ops, at)) own = false;
  }

  return {
    file: scene.file,
    index,
    id: idOf(ops, index),
    print: printOf(ops, index),
    words: excerptOf(ops, index),
    twins: countTwins(ops, index, reach),
    near: near.join(""),
    self,
    before,
    after,
    ...(top && { top }),
  };
}

/** -1 if there is none in the part of the file that was looked at, and that is not all of it. */
export function countTwins(
  ops: Ops,
  index: number,
  reach = REACH.rest,
): number {
  const op = ops[index]!;
  const from = Math.max(index - reach * TWIN_SCALE, 0);
  const to = Math.min(index + reach * TWIN_SCALE, ops.length);
  let whole = from === 0 && ops[to - 1]?.op === "end";
  let twins = 0;
  const print = printOf(ops, index);
  for (let at = from; at < to; at++) {
    const other = ops[at];
    if (!other) whole = false;
    if (other?.op !== op.op || at === index) continue;
    // Spares hashing every line of a long file.
    if (other.op === "say" && op.op === "say" && other.text !== op.text)
      if (typeof other.text === "string" || typeof op.text === "string")
        continue;
    if (printOf(ops, at) === print) twins++;
  }
  return whole || twins > 0 ? twins : -1;
}

/** Every position that a state will go back to. */
export function callSites({ stack, duties }: State): Position[] {
  const queued = ({ queue = [] }: Duties): Position[] =>
    queue.map(({ site }) => site);
  return [
    ...stack.flatMap(({ site, back, duties }) => [
      site,
      ...(back ? [back] : []),
      ...queued(duties),
    ]),
    ...queued(duties),
  ];
}

export function positionKey({ file, index }: Position): string {
  return `${file}:${index}`;
}

export function callsOf({ stack }: State): string {
  return stack.map(({ site }) => `${positionKey(site)}\n`).join("");
}
