// Proves that most loops can be left. A playthrough with no way to an ending must go round one of the rest for ever.
import type { Block } from "../model/blocks.ts";
import { componentFinder, isLoop } from "../model/components.ts";
import { reversed } from "../model/distances.ts";
import { rangeIn } from "./box.ts";
import type { Parts } from "./exits.ts";
import type { Flow } from "./flow.ts";
import type { Edge, Node } from "./graph.ts";
import { bounds } from "./terms.ts";

export interface Loop {
  /** The first is the one by which the story comes in. */
  readonly nodes: readonly Node[];
  /** Where a trap is likeliest to be met: at the entrance, at a restricted choice, and just past a way out. */
  readonly suspects: readonly Block[];
}

/** The loops that may hold a player, in the order of the story. Any node that can come round for ever must be among `members`. */
export function doubtfulLoops(
  parts: Parts,
  flow: Flow,
  members = [...flow.edges.keys()],
): Loop[] {
  const { nodes } = flow.graph;
  const laps = nodes.map((node) => repeatable(node, flow.edges[node.id]!));
  const sources = reversed(laps);
  const find = componentFinder(laps);
  const loopsAmong = (members: readonly number[]): number[][] =>
    find(members).filter((component) => isLoop(component, laps));

  /** What is left of a loop without the nodes from which a way out is certain. */
  const core = (loop: number[]): number[] => {
    const held = new Set(loop);
    const sure = new Map(
      loop.map((id) => [id, sureWays(parts, flow, nodes[id]!)]),
    );
    const staying = new Map(
      loop.map((id) => [id, laps[id]!.filter((to) => held.has(to)).length]),
    );
    const free = new Set(
      loop.filter((id) => [...sure.get(id)!].some((to) => !held.has(to))),
    );
    for (const id of free) {
      for (const from of sources[id]!.filter((from) => held.has(from))) {
        staying.set(from, staying.get(from)! - 1);
        if (staying.get(from) === 0 || sure.get(from)!.has(id)) free.add(from);
      }
    }
    return loop.filter((id) => !free.has(id));
  };

  const { rank } = flow.ranges;
  return loopsAmong(members)
    .flatMap((loop) => loopsAmong(core(loop)))
    .sort((a, b) => rank[a[0]!]! - rank[b[0]!]!)
    .map((loop) => ({
      nodes: loop.map((id) => nodes[id]!),
      suspects: suspectsIn(flow, loop),
    }));
}

function suspectsIn({ graph, successors }: Flow, loop: number[]): Block[] {
  const held = new Set(loop);
  const blockOf = (id: number): Block => graph.nodes[id]!.block;
  const restrictions = loop.filter((id) => blockOf(id).kind === "restricted");
  const turns = loop
    .filter((id) => successors[id]!.some((to) => !held.has(to)))
    .flatMap((id) => successors[id]!.filter((to) => held.has(to)));
  const blocks = [loop[0]!, ...restrictions, ...turns].map(blockOf);
  return [...new Set(blocks)].filter(
    ({ kind }) => kind !== "leave" && kind !== "pool",
  );
}

/** Where a node leads time after time. What is marked `once` runs out, so it is no part of an endless round. */
function repeatable({ block: { op } }: Node, edges: readonly Edge[]): number[] {
  if (op?.op === "once")
    return edges.filter(({ sets }) => sets.length === 0).map(({ to }) => to.id);
  if (!op || !("options" in op)) return edges.map(({ to }) => to.id);
  const once = new Set(
    op.options.filter(({ once }) => once).map(({ to }) => to),
  );
  return edges
    .filter(({ to }) => to.block.kind !== "ops" || !once.has(to.block.first))
    .map(({ to }) => to.id);
}

const NONE: ReadonlySet<number> = new Set();

/** Where an answer or luck can lead from a node, whatever the state. */
function sureWays(
  { blocks }: Parts,
  { edges, boxes }: Flow,
  { id, block: { op } }: Node,
): ReadonlySet<number> {
  if (op?.op !== "choice" && op?.op !== "random") return NONE;
  // The guards of such an op are left out of the graph.
  if (blocks.hiddenWrites(op).length > 0) return NONE;
  const holds = ({ guard }: Edge): boolean =>
    bounds(guard, (quantity) => rangeIn(boxes[id]!, quantity))[0] === 1;
  return new Set(edges[id]!.filter(holds).map(({ to }) => to.id));
}
