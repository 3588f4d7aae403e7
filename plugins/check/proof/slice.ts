import type { Budget } from "../model/budget.ts";
import { NO_PATH } from "../model/distances.ts";
import type { Flow } from "./flow.ts";
import type { Quantity } from "./terms.ts";

/** The nodes with a path to a target, and how long it is. */
export interface Goal {
  readonly nodes: readonly number[];
  readonly distances: Int32Array;
}

/** The graph on the way to a goal, with the stretches that do not touch some quantities drawn together. */
export interface Slice {
  /** For each node, the one that stands for it. */
  readonly stand: Int32Array;
  /** Where those lead that touch nothing, but must stay because they lead to different places. */
  readonly forks: ReadonlyMap<number, readonly number[]>;
}

/** How many nodes are sliced in the time of one step of a playout. */
const NODES_PER_STEP = 4;

export function slice(
  flow: Flow,
  goal: Goal,
  quantities: readonly Quantity[],
  budget: Budget,
): Slice {
  budget.spend(goal.nodes.length / NODES_PER_STEP);
  const stand = new Int32Array(goal.distances.length).fill(NO_PATH);
  for (const { id } of quantities) {
    for (const node of flow.users[id]!)
      if (goal.distances[node] !== NO_PATH) stand[node] = node;
  }
  const idle: number[] = [];
  for (const node of goal.nodes) {
    if (goal.distances[node] === 0) stand[node] = node;
    else if (stand[node] === NO_PATH) idle.push(node);
  }

  const forks = new Map<number, number[]>();
  for (const component of flow.components(idle)) {
    let first = NO_PATH;
    let others: Set<number> | undefined;
    for (const node of component) {
      for (const next of flow.successors[node]!) {
        const to = stand[next]!;
        if (first === NO_PATH) first = to;
        else if (to !== first && to !== NO_PATH) (others ??= new Set()).add(to);
      }
    }
    if (others) forks.set(component[0]!, [first, ...others]);
    for (const node of component) stand[node] = others ? component[0]! : first;
  }
  return { stand, forks };
}
