// Where each quantity is changed, and which ways a playthrough must take to come there.
import { append, memoise } from "../../../../src/story/maps.ts";
import { isQuestion } from "../model/blocks.ts";
import type { Clocks } from "../proof/clocks.ts";
import type { Edge } from "../proof/graph.ts";
import type { LoopShape } from "../proof/loop-shape.ts";
import { quantitiesIn, type Quantity, type Term } from "../proof/terms.ts";
import { isOnce } from "./paces.ts";

/** One of several ways from a fork. */
export interface Gate {
  readonly fork: number;
  readonly way: Edge;
}

/** An assignment. */
export interface Source {
  readonly node: number;
  readonly quantity: Quantity;
  readonly term: Term;
  /** Those on every path to it, the nearest first. */
  readonly gates: readonly Gate[];
  /** It lies behind a `once`, or on a fixed day. */
  readonly isRare: boolean;
  /** It adds to a count whenever the player likes, as a lesson does. */
  readonly isRoutine: boolean;
}

/** How many nodes before an assignment its gates are looked for. */
const REACH = 200;

export class Sources {
  private readonly shape: LoopShape;
  private readonly clocks: Clocks;
  private readonly setters = new Map<Quantity, Gate[]>();
  /** By node: the ways into it, less those that go round a loop. */
  private readonly arrivals = new Map<number, Gate[]>();
  /** By node: the last one before it that every path passes. */
  private readonly dominators: Int32Array;

  readonly of = memoise((quantity: Quantity): Source[] =>
    (this.setters.get(quantity) ?? []).map((setter) =>
      this.sourceAt(setter, quantity),
    ),
  );

  constructor(shape: LoopShape, clocks: Clocks) {
    const { rank } = shape.flow.ranges;
    this.shape = shape;
    this.clocks = clocks;
    this.dominators = new Int32Array(rank.length);
    const common = (a: number, b: number): number => {
      while (a !== b)
        if (rank[a]! > rank[b]!) a = this.dominators[a]!;
        else b = this.dominators[b]!;
      return a;
    };
    for (const fork of [...rank.keys()].sort((a, b) => rank[a]! - rank[b]!)) {
      const before = this.arrivals.get(fork)?.map(({ fork }) => fork);
      this.dominators[fork] = before?.reduce(common) ?? 0;
      for (const way of shape.ways[fork]!) {
        if (!shape.goesBack(fork, way.to.id))
          append(this.arrivals, way.to.id, { fork, way });
        for (const [set] of way.sets) append(this.setters, set, { fork, way });
      }
    }
  }

  private sourceAt(setter: Gate, quantity: Quantity): Source {
    const { shape, arrivals, dominators } = this;
    const passed = [setter];
    for (
      let [node, left] = [setter.fork, REACH];
      node !== 0 && left > 0;
      node = dominators[node]!, left--
    )
      if (arrivals.get(node)?.length === 1) passed.push(...arrivals.get(node)!);

    const gates = passed.filter(({ fork }) => shape.ways[fork]!.length > 1);
    const [, term] = setter.way.sets.find(([set]) => set === quantity)!;
    const isRare = gates.some(
      ({ way }) => isOnce(way) || this.namesTheDay(way.guard),
    );
    const isRoutine =
      !isRare &&
      quantitiesIn(term).includes(quantity) &&
      gates.some(({ fork }) => isQuestion(shape.flow.graph.nodes[fork]!.block));
    return { node: setter.way.to.id, quantity, term, gates, isRare, isRoutine };
  }

  private namesTheDay(guard: Term): boolean {
    if (typeof guard === "number" || guard[0] !== "==") return false;
    const [, left] = guard;
    return (
      typeof left === "object" && left[0] === "read" && this.clocks.has(left[1])
    );
  }
}
