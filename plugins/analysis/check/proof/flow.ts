import { Budget } from "../model/budget.ts";
import { componentFinder, type ComponentFinder } from "../model/components.ts";
import { reversed, spread } from "../model/distances.ts";
import { cross, join, put, rangeIn, unbounded, type Box } from "./box.ts";
import { buildGraph } from "./build-graph.ts";
import type { Parts } from "./exits.ts";
import type { Edge, Graph } from "./graph.ts";
import { withLimitsByHand } from "./limits-by-hand.ts";
import { RangeAnalysis } from "./ranges.ts";
import {
  choiceIn,
  decided,
  quantitiesIn,
  type Quantity,
  type Term,
} from "./terms.ts";

/** The graph of a story, less what range analysis rules out. Everything is by node id. */
export interface Flow {
  readonly graph: Graph;
  readonly quantities: readonly Quantity[];
  readonly ranges: RangeAnalysis;
  /** The states that a playthrough can begin in. */
  readonly beginning: Box;
  /** Undefined for a node that the story cannot come to. */
  readonly boxes: readonly (Box | undefined)[];
  readonly edges: readonly (readonly Edge[])[];
  readonly successors: number[][];
  readonly predecessors: number[][];
  /** The edge from each of the predecessors, in their order. */
  readonly arrivals: readonly (readonly Edge[])[];
  readonly components: ComponentFinder;
  /** The quantities that a node tests or sets. */
  readonly touched: readonly (readonly Quantity[])[];
}

export function buildFlow(parts: Parts, graph = buildGraph(parts)): Flow {
  const { lowering, registers } = parts;
  const { quantities } = lowering;
  const metas = registers.metas.flatMap((register) => [
    ...lowering.partsOf(register).values(),
  ]);
  const ranges = new RangeAnalysis(
    graph.nodes.map(({ edges }) => edges.map(({ to }) => to.id)),
    quantities,
    (id, way, box) => cross(quantities, box, graph.nodes[id]!.edges[way]!),
  );
  const { beginning, boxes } = acrossPlaythroughs(
    graph,
    ranges,
    quantities,
    metas,
  );

  const edges = withLimitsByHand(
    graph.nodes.map(({ id, edges }) => {
      const box = boxes[id];
      if (!box) return [];
      return edges
        .filter((edge) => edge.guard === 1 || cross(quantities, box, edge))
        .map((edge) => simplified(edge, box));
    }),
    boxes,
  );
  const successors = edges.map((ways) => ways.map(({ to }) => to.id));
  const arrivals = edges.map((): Edge[] => []);
  for (const ways of edges)
    for (const edge of ways) arrivals[edge.to.id]!.push(edge);
  const touched = edges.map((ways) =>
    ways.flatMap(({ guard, sets }) => [
      ...quantitiesIn(guard),
      ...sets.map(([quantity]) => quantity),
    ]),
  );
  return {
    graph,
    quantities,
    ranges,
    beginning,
    boxes,
    edges,
    successors,
    predecessors: reversed(successors),
    arrivals,
    components: componentFinder(successors),
    touched,
  };
}

/** In a call that is given `stat = "wit"`, `level[stat]` is just one quantity. */
function simplified(edge: Edge, box: Box): Edge {
  const { guard, sets } = edge;
  if (!choiceIn(guard) && !sets.some(([, term]) => choiceIn(term))) return edge;
  const within = (term: Term): Term =>
    decided(term, (quantity) => rangeIn(box, quantity));
  return {
    ...edge,
    guard: within(guard),
    sets: sets.map(([quantity, term]) => [quantity, within(term)]),
  };
}

/** Whatever a `meta` variable is set to, a later playthrough may begin with. */
function acrossPlaythroughs(
  graph: Graph,
  ranges: RangeAnalysis,
  quantities: readonly Quantity[],
  metas: readonly Quantity[],
): Pick<Flow, "beginning" | "boxes"> {
  const writers = graph.nodes.flatMap(({ edges }) =>
    edges.filter(({ sets }) => sets.some(([set]) => metas.includes(set))),
  );
  let beginning: Box = [];
  for (let round = 0; ; round++) {
    const budget = new Budget(200_000 + 15 * graph.nodes.length);
    const boxes = ranges.from(0, beginning, budget);
    if (!boxes) break;

    let next = beginning;
    for (const { to, sets } of writers) {
      const box = boxes[to.id];
      for (const [quantity] of sets) {
        if (!box || !metas.includes(quantity)) continue;
        const { type } = quantity.register.variable;
        // Stored sets unite, so they can outgrow any set that was written.
        const range = type === "set" ? quantity.limits : rangeIn(box, quantity);
        const grown = put(next, quantity, range);
        next = join(quantities, next, grown, round > 1);
      }
    }
    if (next === beginning) return { beginning, boxes };
    beginning = next;
  }

  // Too tangled for the budget: whatever the story sets may be anything, anywhere. The searches do the rest.
  const written = graph.nodes
    .flatMap(({ edges }) => edges.flatMap(({ sets }) => sets))
    .map(([quantity]) => quantity);
  const anywhere = unbounded([], written);
  const live = spread(
    graph.nodes.map(({ edges }) =>
      edges
        .filter((edge) => cross(quantities, anywhere, edge))
        .map(({ to }) => to.id),
    ),
    [0],
  );
  return {
    beginning: metas.reduce(
      (box, meta) => put(box, meta, rangeIn(anywhere, meta)),
      [] as Box,
    ),
    boxes: graph.nodes.map(({ id }) => (live.has(id) ? anywhere : undefined)),
  };
}
