// The graph with each run of nodes that has no fork or merge drawn together, so that counting has less to count.
import { append } from "../../../../src/story/maps.ts";
import type { Edge } from "./graph.ts";
import type { LoopShape } from "./loop-shape.ts";

/** Edges that are always taken one after another. Its ends are junctions: the start, forks, merges and dead ends. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly edges: readonly Edge[];
}

export class Stretches {
  readonly shape: LoopShape;
  /** By junction. */
  readonly from = new Map<number, Stretch[]>();
  readonly into = new Map<number, Stretch[]>([[0, []]]);
  /** By a node that is no junction. */
  readonly through = new Map<number, Stretch>();

  constructor(shape: LoopShape) {
    const { ways, flow } = shape;
    this.shape = shape;
    const entries = new Uint32Array(ways.length);
    for (const edges of ways) for (const { to } of edges) entries[to.id]!++;
    const isJunction = (id: number): boolean =>
      id === 0 ||
      entries[id] !== 1 ||
      ways[id]!.length !== 1 ||
      flow.graph.nodes[id]!.edges.length !== 1;

    for (const from of this.into.keys()) {
      const stretches = ways[from]!.map((first): Stretch => {
        const edges = [first];
        let to = first.to.id;
        for (; !isJunction(to); to = edges.at(-1)!.to.id)
          edges.push(ways[to]![0]!);
        return { from, to, edges };
      });
      this.from.set(from, stretches);
      for (const stretch of stretches) {
        append(this.into, stretch.to, stretch);
        for (const { to } of stretch.edges.slice(0, -1))
          this.through.set(to.id, stretch);
      }
    }
  }
}
