// Judges a way from a fork by following it a little on the graph, with luck at its average.
import { isQuestion } from "../model/blocks.ts";
import type { Edge } from "../proof/graph.ts";
import type { LoopShape } from "../proof/loop-shape.ts";
import type { Approach } from "../proof/slice.ts";
import { bounds, clamp, type Range } from "../proof/terms.ts";
import type { Gauge } from "./gauge.ts";

/** The cost of a way from which the target cannot be reached. */
const LOST = 1e6;
/** An action that takes no time is taken before any other if it helps, and after all others if it does not. */
const FREE = 1000;
/** How many forks deep, and how many nodes in all, one way is followed. */
const MAX_DEPTH = 3;
const MAX_NODES = 600;

/** What the player thinks of whatever state the gauge holds. */
export interface Judge {
  cost(): number;
  /** Whether the condition is met already, so that only getting there is left. */
  readonly satisfied: boolean;
}

type Way = Pick<Edge, "to" | "sets">;

export class LookAhead {
  /** Nodes passed, for the budget. */
  work = 0;
  private readonly shape: LoopShape;
  private readonly gauge: Gauge;
  private readonly approach: Approach;
  private readonly joins = new Map<number, number | undefined>();
  private readonly undo: [number, Range | undefined][] = [];
  private judge!: Judge;
  private fork = 0;
  private base = 0;
  private limit = 0;

  constructor(shape: LoopShape, gauge: Gauge, approach: Approach) {
    this.shape = shape;
    this.gauge = gauge;
    this.approach = approach;
  }

  /** Sets out from a fork, in the state that the gauge holds. */
  standAt(fork: number, judge: Judge): void {
    if (!this.joins.has(fork)) {
      const { inside, join } = this.shape.regionOf(fork, (node) =>
        this.approach.has(node),
      );
      this.joins.set(fork, join);
      this.work += inside.length;
    }
    this.fork = fork;
    this.judge = judge;
    this.base = judge.cost();
  }

  isOpen({ guard }: Edge): boolean {
    return guard === 1 || bounds(guard, this.gauge.get)[1] !== 0;
  }

  /** The cost of taking a way from the fork, open or not. */
  costOf(way: Way): number {
    this.limit = this.work + MAX_NODES;
    return this.follow(this.fork, way, 0, false);
  }

  /** Up to the join it weighs every fork. From there it goes on for as long as there is only one way. */
  private follow(
    start: number,
    first: Way,
    depth: number,
    ticked: boolean,
  ): number {
    const { shape, approach, undo, judge } = this;
    const join = this.joins.get(this.fork);
    const mark = undo.length;
    let [node, way, past, returned] = [start, first, false, false];
    let cost: number | undefined;
    while (cost === undefined) {
      if (way.sets.length > 0 && this.apply(way)) ticked = true;
      returned ||= !past && shape.goesBack(node, way.to.id);
      node = way.to.id;
      past ||= returned || node === join;
      const distance = approach.get(node);
      const asks = isQuestion(way.to.block);
      let open = shape.ways[node]!;
      if (++this.work > this.limit || (asks && past)) open = [];
      else if (open.length > 1) open = open.filter((one) => this.isOpen(one));

      if (distance === undefined) cost = LOST + judge.cost();
      else if (distance === 0 && (judge.satisfied || open.length === 0))
        cost = -LOST;
      else if (open.length === 1) way = open[0]!;
      else if (open.length === 0 || past || depth === MAX_DEPTH)
        cost = this.arrive(distance, asks && returned && !ticked);
      else {
        const costs = open.map((one) =>
          this.follow(node, one, depth + 1, ticked),
        );
        cost = asks
          ? Math.min(...costs)
          : costs.reduce((a, b) => a + b) / costs.length;
      }
    }
    while (undo.length > mark) {
      const [id, range] = undo.pop()!;
      this.gauge.now[id] = range;
    }
    return cost;
  }

  private arrive(distance: number, free: boolean): number {
    const cost = this.judge.cost();
    if (this.judge.satisfied) return cost + distance;
    if (!free) return cost;
    return cost + (cost < this.base - 0.01 ? -FREE : FREE);
  }

  /** Returns whether a clock moved. */
  private apply({ sets }: Way): boolean {
    const { gauge, undo } = this;
    const values = sets.map(([{ limits }, term]) =>
      clamp(bounds(term, gauge.get), limits),
    );
    sets.forEach(([{ id }], at) => {
      undo.push([id, gauge.now[id]]);
      gauge.now[id] = values[at];
    });
    return sets.some(([quantity]) => gauge.clocks.has(quantity));
  }
}
