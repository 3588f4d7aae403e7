import type { Budget } from "../model/budget.ts";
import { spread } from "../model/distances.ts";
import { rangeIn } from "./box.ts";
import { cellsOf } from "./cells.ts";
import type { Flow } from "./flow.ts";
import type { Edge } from "./graph.ts";
import { entrances, slice, type Approach, type Slice } from "./slice.ts";
import { bounds, clamp, type Quantity, type Range } from "./terms.ts";

/** A cell for each of the projection's quantities. */
interface Valuation {
  readonly cells: readonly number[];
  /** The states that have it, by node. */
  readonly states: Map<number, number>;
  /** The same valuation in each of the projection's parents. */
  readonly inParents: readonly (Valuation | undefined)[];
}

/** The work of finding one state, in steps of a playout. */
const STATE_COST = 2;

/**
 * An exact search of the story with all but a few quantities forgotten. If the goal cannot be reached here,
 * it cannot be reached at all; if it can, the distances show a real playthrough the way.
 */
export class Projection {
  readonly quantities: readonly Quantity[];
  /** False when the budget ran out, and nothing can be asked of it. */
  readonly complete: boolean;
  readonly possible: boolean;
  private readonly flow: Flow;
  /** Projections of fewer quantities. What they rule out need not be searched. */
  private readonly parents: readonly Projection[];
  private readonly slice: Slice;
  private readonly valuations = new Map<string, Valuation>();
  private readonly states: { node: number; valuation: Valuation }[] = [];
  private readonly sources: number[][] = [];
  private readonly distances: ReadonlyMap<number, number>;

  constructor(
    flow: Flow,
    approach: Approach,
    quantities: readonly Quantity[],
    parents: readonly Projection[],
    budget: Budget,
  ) {
    this.flow = flow;
    this.quantities = quantities;
    this.parents = parents;
    this.slice = slice(flow, approach, quantities, budget);

    for (const [node, box] of entrances(flow, approach, budget)) {
      if (budget.exhausted) break;
      const first = quantities.map((quantity) =>
        cellsOf(quantity).overlapping(rangeIn(box, quantity)),
      );
      for (const valuation of this.combine(first, budget))
        this.reach(node, valuation);
    }

    const arrivals: number[] = [];
    for (let state = 0; state < this.states.length; state++) {
      if (!budget.spend(STATE_COST)) break;
      const { node, valuation } = this.states[state]!;
      const onward = this.slice.forks.get(node);
      if (approach.get(node) === 0) arrivals.push(state);
      else if (onward)
        for (const to of onward) this.reach(to, valuation, state);
      else {
        // One guard may read hundreds of quantities, as that of finding no event does.
        budget.spend(
          (flow.edges[node]!.length >> 2) + (flow.touched[node]!.length >> 5),
        );
        for (const edge of flow.edges[node]!)
          for (const next of this.cross(node, edge, valuation, budget))
            this.reach(edge.to.id, next, state);
      }
    }
    this.complete = !budget.exhausted;
    this.possible = arrivals.length > 0;
    this.distances = spread(this.sources, arrivals);
  }

  /** How far the goal is from a state that the story can be in. Infinite when it is out of reach. */
  distance(node: number, measure: (quantity: Quantity) => number): number {
    const cells = this.quantities.map((quantity) =>
      cellsOf(quantity).indexOf(measure(quantity)),
    );
    return this.distanceOf(node, this.valuations.get(cells.join()));
  }

  private distanceOf(node: number, valuation: Valuation | undefined): number {
    const state = valuation?.states.get(this.slice.stand.get(node)!);
    return this.distances.get(state!) ?? Infinity;
  }

  private reach(to: number, valuation: Valuation, from?: number): void {
    const node = this.slice.stand.get(to);
    if (node === undefined) return;
    let state = valuation.states.get(node);
    if (state === undefined) {
      const doomed = this.parents.some(
        (parent, index) =>
          parent.distanceOf(node, valuation.inParents[index]) === Infinity,
      );
      if (doomed) return;
      state = this.states.push({ node, valuation }) - 1;
      valuation.states.set(node, state);
      this.sources.push([]);
    }
    if (from !== undefined) this.sources[state]!.push(from);
  }

  private cross(
    node: number,
    { guard, sets }: Edge,
    valuation: Valuation,
    budget: Budget,
  ): Valuation[] {
    const get = (quantity: Quantity): Range => {
      const cell = valuation.cells[this.quantities.indexOf(quantity)];
      return cell === undefined
        ? rangeIn(this.flow.boxes[node]!, quantity)
        : cellsOf(quantity).ranges[cell]!;
    };
    if (guard !== 1 && bounds(guard, get)[1] === 0) return [];

    let choices: number[][] | undefined;
    for (const [quantity, term] of sets) {
      const index = this.quantities.indexOf(quantity);
      if (index < 0) continue;
      choices ??= valuation.cells.map((cell) => [cell]);
      const range = clamp(bounds(term, get), quantity.limits);
      choices[index] = cellsOf(quantity).overlapping(range);
    }
    return choices ? this.combine(choices, budget) : [valuation];
  }

  /** Every valuation that takes one of the given cells for each quantity. */
  private combine(choices: number[][], budget: Budget): Valuation[] {
    const count = choices.reduce((total, cells) => total * cells.length, 1);
    if (!budget.spend(count * choices.length)) return [];
    return Array.from({ length: count }, (_, rest) =>
      this.valuationOf(
        choices.map((cells) => {
          const cell = cells[rest % cells.length]!;
          rest = Math.floor(rest / cells.length);
          return cell;
        }),
      ),
    );
  }

  private valuationOf(cells: number[]): Valuation {
    const key = cells.join();
    let valuation = this.valuations.get(key);
    if (!valuation) {
      const inParents = this.parents.map(({ quantities, valuations }) =>
        valuations.get(
          quantities.map((one) => cells[this.quantities.indexOf(one)]).join(),
        ),
      );
      valuation = { cells, states: new Map(), inParents };
      this.valuations.set(key, valuation);
    }
    return valuation;
  }
}
