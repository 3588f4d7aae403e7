import type { Budget } from "../model/budget.ts";
import { cross, type Box } from "./box.ts";
import type { Flow } from "./flow.ts";
import type { Quantity } from "./terms.ts";

/** The nodes with a path to a target, or only the nearest of them, each with the length of its path. */
export type Approach = ReadonlyMap<number, number>;

/** The graph on the way to a goal, with the stretches that do not touch some quantities drawn together. */
export interface Slice {
  /** For each node of the goal, the one that stands for it. */
  readonly stand: ReadonlyMap<number, number>;
  /** Where those lead that touch nothing, but must stay because they lead to different places. */
  readonly forks: ReadonlyMap<number, ReadonlySet<number>>;
}

/** Where the story can come into the goal's nodes, and in what states. Some are missing if the budget runs out. */
export function entrances(
  flow: Flow,
  approach: Approach,
  budget: Budget,
): [number, Box][] {
  const found: [number, Box][] = [];
  for (const node of approach.keys()) {
    if (node === 0) found.push([node, flow.beginning]);
    flow.predecessors[node]!.forEach((from, at) => {
      if (approach.has(from) || !budget.spend(0.25)) return;
      const edge = flow.arrivals[node]![at]!;
      found.push([node, cross(flow.quantities, flow.boxes[from]!, edge)!]);
    });
  }
  return found;
}

export function slice(
  flow: Flow,
  approach: Approach,
  quantities: readonly Quantity[],
  budget: Budget,
): Slice {
  budget.spend(approach.size / 2);
  const followed = (quantity: Quantity): boolean =>
    quantities.includes(quantity);
  const stand = new Map<number, number>();
  const idle: number[] = [];
  for (const [node, distance] of approach) {
    if (distance === 0 || flow.touched[node]!.some(followed))
      stand.set(node, node);
    else idle.push(node);
  }

  const forks = new Map<number, Set<number>>();
  for (const component of flow.components(idle)) {
    let first: number | undefined;
    let several: Set<number> | undefined;
    for (const node of component) {
      for (const next of flow.successors[node]!) {
        const to = stand.get(next);
        first ??= to;
        if (to !== undefined && to !== first)
          (several ??= new Set([first!])).add(to);
      }
    }
    if (several) forks.set(component[0]!, several);
    for (const node of component)
      stand.set(node, several ? component[0]! : first!);
  }
  return { stand, forks };
}
