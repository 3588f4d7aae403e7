// The conditions that a writer put on the way from one block to the next.
import type { Expression } from "../../../src/story/expression.ts";
import { departuresOf } from "../../../src/story/flow.ts";
import { memoise } from "../../../src/story/maps.ts";
import type { Op, Option } from "../../../src/story/program.ts";
import type { CompiledScene } from "../../compiler/project/project.ts";
import { negated } from "./describe.ts";
import { lastIndexOf, type Block, type Blocks } from "./model/blocks.ts";

export interface Guard {
  test: Expression;
  /** The op at whose place it was written. */
  scene: CompiledScene;
  index: number;
}

/** By the block that it leads to: the test of an op's first jump or call there. A pool has thousands. */
const departureTests = memoise((blocks: Blocks) =>
  memoise(
    (op: Op) =>
      new Map(
        departuresOf(op)
          .reverse()
          .map(({ op, test }) => [blocks.target(op.target), test]),
      ),
  ),
);

export function guardOf(
  blocks: Blocks,
  from: Block,
  to: Block,
): Guard | undefined {
  const { op, scene } = from;
  if (!op) return undefined;
  const index = lastIndexOf(from);
  if (op.op === "if")
    return {
      test: to.first === index + 1 ? op.test : negated(op.test),
      scene,
      index,
    };

  const option: Partial<Option> | undefined =
    "options" in op ? op.options.find((one) => one.to === to.first) : undefined;
  const departure = departureTests(blocks)(op).get(to);
  const tests = [option?.if, option?.needs, departure].flatMap(writtenParts);
  if (tests.length === 0) return undefined;
  const test = tests.reduce((a, b) => ["&&", a, b]);
  // An event's condition is at the top of its own section.
  return op.op === "switch"
    ? { test, scene, index }
    : { test, scene: to.scene, index: to.first };
}

/** What `and` joins, less the test that the compiler adds for `once`. */
function writtenParts(test: Expression | undefined): Expression[] {
  if (typeof test !== "object")
    return test === undefined || test === true ? [] : [test];
  if (test[0] === "&&") return [test[1], test[2]].flatMap(writtenParts);
  const [, left] = test;
  const isOnce =
    Array.isArray(left) &&
    left[0] === "visits" &&
    !String(left[1]).includes("#");
  return isOnce ? [] : [test];
}
