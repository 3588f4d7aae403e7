// Where the story's loops are, and where the ways from a fork meet again.
import { isLoop } from "../model/components.ts";
import { countWhile } from "../model/count-while.ts";
import type { Flow } from "./flow.ts";
import type { Edge } from "./graph.ts";

/** One of the ways from a fork. */
export interface Gate {
  readonly fork: number;
  readonly way: Edge;
}

/** The nodes between a fork and the one at which its ways meet, if they do before going round a loop. */
export interface Region {
  readonly inside: readonly number[];
  readonly join: number | undefined;
}

/** Ways that stay apart for more nodes than this are taken never to meet. */
const MAX_REGION = 2000;

export class LoopShape {
  readonly flow: Flow;
  /** By node: its edges, less those to the twin of a choice, which only repeats the choice's own. */
  readonly ways: readonly (readonly Edge[])[];
  /** By node: the number of the outermost loop that holds it, or 0. */
  readonly loopOf: Int32Array;

  constructor(flow: Flow) {
    const { edges, successors, graph } = flow;
    const isTwin = (id: number): boolean =>
      graph.nodes[id]!.block.kind === "restricted";
    this.flow = flow;
    this.ways = edges.map((ways, id) =>
      isTwin(id) ? [] : ways.filter(({ to }) => !isTwin(to.id)),
    );
    this.loopOf = new Int32Array(edges.length);
    flow.components([...edges.keys()]).forEach((members, index) => {
      if (isLoop(members, successors))
        for (const id of members) this.loopOf[id] = index + 1;
    });
  }

  goesBack(from: number, to: number): boolean {
    const { rank } = this.flow.ranges;
    return rank[to]! <= rank[from]!;
  }

  /** Another way from the gate's fork. */
  wayRound({ fork, way }: Gate): Gate {
    return { fork, way: this.ways[fork]!.find((one) => one !== way)! };
  }

  /** Ways that leave the fork's loop, or that are not `wanted`, need not meet the others. */
  regionOf(fork: number, wanted?: (node: number) => boolean): Region {
    const { rank } = this.flow.ranges;
    const loop = this.loopOf[fork];
    /** The nodes still to pass, each with the one way from the fork that leads to it, or with none once two have met. */
    const frontier = new Map<number, Edge | undefined>();
    /** Its nodes, from the last in the story to the first. */
    const queue: number[] = [];
    const reach = (from: number, to: number, way: Edge | undefined): void => {
      if (this.goesBack(from, to) || wanted?.(to) === false) return;
      if (loop && this.loopOf[to] !== loop) return;
      if (!frontier.has(to)) {
        const later = countWhile(queue, (other) => rank[other]! > rank[to]!);
        queue.splice(later, 0, to);
      }
      const met = frontier.has(to) && frontier.get(to) !== way;
      frontier.set(to, met ? undefined : way);
    };
    for (const way of this.ways[fork]!) reach(fork, way.to.id, way);

    const inside: number[] = [];
    while (frontier.size > 0 && inside.length < MAX_REGION) {
      const next = queue.pop()!;
      const way = frontier.get(next);
      if (frontier.size === 1 && !way) return { inside, join: next };
      frontier.delete(next);
      inside.push(next);
      for (const { to } of this.ways[next]!) reach(next, to.id, way);
    }
    return { inside, join: undefined };
  }
}
