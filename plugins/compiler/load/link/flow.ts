// Mistakes that show in the shape of a story, before any variable is looked at.
import { successors } from "../../../../src/story/flow.ts";
import type { Op } from "../../../../src/story/program.ts";
import { Mistake } from "../../diagnostics/diagnostic.ts";
import { FlowGraph } from "./flow-graph.ts";
import { checkResults, type Results } from "./results.ts";
import type { Project } from "../../project/project.ts";

const WAITS = new Set(["say", "input", "table", "component", "ending"]);

const waits = (op: Op): boolean =>
  WAITS.has(op.op) ||
  (op.op === "command" && op.id !== undefined) ||
  (op.op === "choice" && op.options.some((option) => !option.else));

const leaves = ({ op }: Op): boolean => op === "return" || op === "end";

/** For a story with no errors. */
export function checkFlow(project: Project, results: Results): void {
  const graph = new FlowGraph(project);
  const { ops, callees } = graph;
  const report = (node: number, mistake: Mistake, severity?: "warning"): void =>
    void project.diagnostics.push(mistake.at(graph.place(node), severity));

  const isCall = (node: number): boolean =>
    callees.has(node) && ops[node]!.op !== "queue";
  const calls = (node: number, marked: Uint8Array): boolean =>
    callees.get(node)!.some((entry) => marked[entry]);
  // A draw may find no event.
  const passes = (node: number, returning: Uint8Array): boolean =>
    !isCall(node) || ops[node]!.op === "draw" || calls(node, returning);
  const returning = graph.solve(
    (node, marked) =>
      leaves(ops[node]!) ||
      (passes(node, marked) && graph.leadsTo(node, marked)),
  );
  const goesOn = (node: number): boolean => passes(node, returning);
  checkResults(project, graph, results, goesOn);

  const waiting = graph.solve(
    (node, marked) =>
      waits(ops[node]!) ||
      (isCall(node) && calls(node, marked)) ||
      (goesOn(node) && graph.leadsTo(node, marked)),
  );
  const isTrapped = (node: number): boolean =>
    !waiting[node] && !returning[node];
  // Every loop has a link that leads backward.
  ops.forEach((op, node) => {
    if (!("target" in op) || op.op === "queue" || !isTrapped(node)) return;
    const entry = graph.entry(op.target);
    if (entry <= node && isTrapped(entry)) report(node, silentLoop());
  });

  const entries = [...new Set([...callees.values()].flat())];
  const called = graph.reach(entries, goesOn);
  for (const entry of entries) {
    if (ops[entry]!.op !== "section" || !called[entry - 1]) continue;
    const above = ops[entry - 1]!;
    const runsIn = above.op !== "section" && successors(above, 0).length > 0;
    if (runsIn && goesOn(entry - 1)) report(entry, runsOn(), "warning");
  }

  const top = graph.reach([graph.entry({ file: project.game.start })], goesOn);
  const isSimple =
    project.scenes.size === 1 && !ops.some(({ op }) => op === "ending");
  const queueMayEnd = ops.some(
    ({ op }, node) => op === "queue" && top[node] && !calls(node, returning),
  );
  if (isSimple || queueMayEnd) return;
  ops.forEach((op, node) => {
    if (!top[node] || !leaves(op)) return;
    // The compiler puts a `return` above an event, at its heading.
    const isAbove =
      ops[node + 1]?.op === "section" &&
      graph.place(node).line === graph.place(node + 1).line;
    const what = isAbove ? "coming to this event" : "this `return`";
    report(
      node,
      fallsOff(op.op === "end" ? "the end of this file" : what),
      "warning",
    );
  });
}

function silentLoop(): Mistake {
  return new Mistake(
    "endless-loop",
    "From this link the story goes round for ever, and never shows a message.",
    "Put a message or a choice in the loop, or a condition that leaves it.",
  );
}

function runsOn(): Mistake {
  return new Mistake(
    "call-runs-on",
    "A call to a section above runs on into this one, which is called too.",
    "Put `return` before this heading. If it should run on, link to it.",
  );
}

function fallsOff(what: string): Mistake {
  return new Mistake(
    "implicit-ending",
    `Outside a call, ${what} ends the game, with the ending \`end\`.`,
    "Link to the next scene, or name the ending with `ending`.",
  );
}
