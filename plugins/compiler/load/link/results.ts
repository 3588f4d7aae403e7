// A call with `into` must get a value of the right type, by every way out of what it calls.
import { departuresOf } from "../../../../src/story/flow.ts";
import type { Departure } from "../../../../src/story/program.ts";
import { own } from "../../../../src/story/values.ts";
import { attempt, Mistake } from "../../diagnostics/diagnostic.ts";
import type { Project } from "../../project/project.ts";
import { requireFit, type Type } from "../../scene/expressions/types.ts";
import type { FlowGraph } from "./flow-graph.ts";

/** By file and the index of a `return`: the type of its value. */
export type Results = [file: string, index: number, gives: Type][];

export function checkResults(
  { game, scenes, diagnostics }: Project,
  graph: FlowGraph,
  results: Results,
  goesOn: (node: number) => boolean,
): void {
  const types = new Map(
    results.map(([file, index, gives]) => [graph.nodeAt(file, index), gives]),
  );
  const checked = new Set<string>();

  function check(call: number, { target }: Departure, into: string): void {
    const entry = graph.entry(target);
    if (checked.has(`${entry} ${into}`)) return;
    checked.add(`${entry} ${into}`);
    const colon = into.lastIndexOf(":");
    const owner = colon < 0 ? game : scenes.get(into.slice(0, colon))!.scene;
    const written = into.slice(colon + 1);

    const reached = new Set([entry]);
    for (const node of reached) {
      if (goesOn(node)) graph.eachNext(node, (next) => reached.add(next));
      const { op } = graph.ops[node]!;
      if (op !== "return" && op !== "end") continue;
      const { file, line } = graph.place(node);
      const gives = types.get(node);
      attempt(diagnostics, graph.place(call), () => {
        if (!gives) throw noValue(written, `${file}:${line}`);
        const what = `\`${written}\`, which takes the \`return\` at ${file}:${line},`;
        requireFit(gives, own(owner.vars, into)!, what);
      });
    }
  }

  graph.ops.forEach((op, node) => {
    if (op.op === "draw" || !graph.callees.has(node)) return;
    for (const { op: call } of departuresOf(op))
      if (call.op !== "jump" && call.into) check(node, call, call.into);
  });
}

function noValue(written: string, where: string): Mistake {
  return new Mistake(
    "no-value",
    `This call takes a value into \`${written}\`, and it can come back from ${where} without one.`,
    "Write `return` with a value there, as in `return 0`.",
  );
}
