// Follows a scene from one block to the next boxes, and notes what each path needs and changes.
import {
  departuresOf,
  successors,
  targetsOf,
} from "../../../src/story/flow.ts";
import type { Departure } from "../../../src/story/program.ts";
import {
  describe,
  describeChange,
  describeVariable,
} from "../check/describe.ts";
import { guardOf } from "../check/guards.ts";
import { lastIndexOf, type Block } from "../check/model/blocks.ts";
import type { Model } from "../check/search/model.ts";
import type { Box, Boxes } from "./boxes.ts";

export interface Path {
  readonly to: Box;
  /** The last block on it, and whether that one's jump or call ends it, or it just runs into the box. */
  readonly last: Block;
  readonly departs: boolean;
  /** The story comes back from there. */
  readonly call: boolean;
  /** Each as it is shown: `if key`, `once`, `otherwise`. */
  readonly conditions: readonly string[];
  readonly changes: readonly string[];
}

interface Test {
  readonly text: string;
  /** It is the `else` of what was written. */
  readonly failed?: boolean;
}

/** They start on `start`, coming from the block of a box. If that is the same, its own box is not arrived at. */
export function pathsFrom(
  model: Model,
  boxes: Boxes,
  from: Block,
  start: Block,
): Path[] {
  const { blocks } = model;
  /** By block: what holds on every way there, and which blocks come just before. */
  const known = new Map([
    [start, from === start ? [] : testsOn(model, from, start)],
  ]);
  const sources = new Map<Block, Set<Block>>();
  const boxIn = (block: Block): Box | undefined =>
    boxes.in(block)[block === from && from === start ? 1 : 0];

  const pending = new Set([start]);
  for (const block of pending) {
    pending.delete(block);
    const index = lastIndexOf(block);
    for (const next of boxIn(block)
      ? []
      : successors(block.scene.scene.ops[index]!, index)) {
      const to = blocks.after(block, next);
      sources.set(to, (sources.get(to) ?? new Set<Block>()).add(block));
      const tests = [...known.get(block)!, ...testsOn(model, block, to)];
      const common = known.get(to)?.filter((test) => isAmong(test, tests));
      if (common && common.length === known.get(to)!.length) continue;
      known.set(to, common ?? tests);
      pending.add(to);
    }
  }

  function pathTo(
    to: Box,
    last: Block,
    tests: Test[],
    by?: Departure["op"],
  ): Path {
    const before = new Set(sources.get(last));
    for (const block of before)
      for (const source of sources.get(block) ?? []) before.add(source);
    const changes = [...before].sort(byPlace).flatMap((block) => {
      const change = changeIn(model, block);
      const own = known.get(block)!.filter((test) => !isAmong(test, tests));
      return change ? [change, ...shown(own)].join(" ") : [];
    });
    const departs = by !== undefined;
    const call = departs && by !== "jump";
    return { to, last, departs, call, conditions: shown(tests), changes };
  }

  return [...known.keys()].sort(byPlace).flatMap((last) => {
    const [box, tests] = [boxIn(last), known.get(last)!];
    if (box) return pathTo(box, last, tests);
    const pool = boxes.poolAt(last);
    if (pool) return pathTo(pool, last, tests, "call");
    return (last.op ? departuresOf(last.op) : []).map(({ op }) => {
      const entry = blocks.target(op.target);
      const needed = [...tests, ...testsOn(model, last, entry)];
      return pathTo(boxes.in(entry)[0]!, last, needed, op.op);
    });
  });
}

/** From the box of a pool to each of its events. */
export function pathsFromPool(model: Model, boxes: Boxes, pool: Box): Path[] {
  const { blocks } = model;
  const draw = blocks.at(pool);
  return targetsOf(draw.op!).map((target) => {
    const entry = blocks.target(target);
    return {
      to: boxes.in(entry)[0]!,
      last: blocks.pool,
      departs: true,
      call: true,
      conditions: shown(testsOn(model, draw, entry)),
      changes: [],
    };
  });
}

const byPlace = (a: Block, b: Block): number => a.first - b.first;
const isAmong = ({ text }: Test, tests: Test[]): boolean =>
  tests.some((test) => test.text === text);

function testsOn({ blocks }: Model, from: Block, to: Block): Test[] {
  const { op } = from;
  const isNext = to.first === lastIndexOf(from) + 1;
  const guard = guardOf(blocks, from, to);
  const isOnce =
    op && "options" in op
      ? op.options.some((one) => one.once && one.to === to.first)
      : op?.op === "once" && isNext;
  const tests: Test[] = [];
  if (op?.op === "random") tests.push({ text: "by luck" });
  if (isOnce) tests.push({ text: "once" });
  const failed = op?.op === "if" && !isNext;
  if (guard) tests.push({ text: `if ${describe(guard.test)}`, failed });
  return tests;
}

/** In a chain of tests each is known to come after those before it, so only the one that holds is spelt out. */
function shown(tests: readonly Test[]): string[] {
  const passed = tests.filter(({ failed }) => !failed).map(({ text }) => text);
  const last = tests.at(-1);
  if (!last?.failed) return passed;
  return [
    ...passed,
    tests.length - passed.length > 1 ? "otherwise" : last.text,
  ];
}

/** Only to a variable that the writer declared, and that some condition depends on. */
function changeIn({ registers }: Model, { op }: Block): string | undefined {
  const name = op?.op === "set" ? op.name : op && "into" in op && op.into;
  if (!name) return undefined;
  const { matters, variable } = registers.variable(name);
  if (!matters || variable.loop) return undefined;
  if (op?.op === "set") return describeChange(name, op.value);
  const source =
    op?.op === "table" || op?.op === "component"
      ? `${op.op} ${op.name}`
      : `the ${op!.op}`;
  return `${describeVariable(name)} from ${source}`;
}
