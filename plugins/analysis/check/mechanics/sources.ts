// Where each quantity is changed, and what that shows of its part in the game.
import { append, memoise } from "../../../../src/story/maps.ts";
import { isQuestion } from "../model/blocks.ts";
import { rangeIn, type Box } from "../proof/box.ts";
import { changeBy } from "../proof/change.ts";
import type { Gate, LoopShape } from "../proof/loop-shape.ts";
import {
  clamp,
  hull,
  quantitiesIn,
  quantityOf,
  type Quantity,
  type Range,
  type Term,
} from "../proof/terms.ts";
import type { Gates } from "./gates.ts";

/** An assignment. */
export interface Source {
  readonly node: number;
  readonly quantity: Quantity;
  readonly term: Term;
  /** Every state that it can run in. */
  readonly box: Box;
  /** Those on every path to it, the nearest first. */
  readonly gates: readonly Gate[];
  /** It lies behind a `once`, on a fixed day or step, or outside the loop of days. */
  readonly isRare: boolean;
  /** An answer leads to it. */
  readonly isAsked: boolean;
  /** It is part of an event that is drawn. */
  readonly isDrawn: boolean;
}

/** What another quantity holds when the assignment runs, unless the player has changed it. An argument is known there. */
export const usualAt = ({ box }: Source, other: Quantity): Range =>
  clamp(other.initial, rangeIn(box, other));

export class Sources {
  readonly gates: Gates;
  readonly shape: LoopShape;
  /** The rank of the last node of the last loop that asks anything, or Infinity if there is none. */
  private readonly lastTurn: number;
  private readonly setters = new Map<Quantity, Gate[]>();

  readonly of = memoise((quantity: Quantity): Source[] =>
    (this.setters.get(quantity) ?? []).map((setter) => {
      const { fork: node, way } = setter;
      const [, term] = way.sets.find(([set]) => set === quantity)!;
      const gates = this.gates.to(setter);
      const isOutside = this.lastTurn < Infinity && !this.shape.loopOf[node];
      const box = this.shape.flow.boxes[node]!;
      const [least, most] = rangeIn(box, quantity);
      // As in an event that waits for `clues == 2`, and gives the third.
      const isNextStep = least === most && this.onlyGrows(quantity);
      return {
        node,
        quantity,
        term,
        box,
        gates,
        isRare:
          isOutside ||
          isNextStep ||
          gates.some(({ way }) => this.gates.isRare(way)),
        isAsked: gates.some(this.gates.asks),
        isDrawn: gates.some(this.gates.draws),
      };
    }),
  );

  private readonly onlyGrows = memoise((quantity: Quantity): boolean =>
    this.setters.get(quantity)!.every(({ fork, way }) => {
      const [, term] = way.sets.find(([set]) => set === quantity)!;
      const box = this.shape.flow.boxes[fork]!;
      return changeBy(term, quantity, (one) => rangeIn(box, one))[0] > 0;
    }),
  );

  /** All that it holds at any time. */
  readonly rangeOf = memoise((quantity: Quantity): Range => {
    const { boxes, beginning } = this.shape.flow;
    return (this.setters.get(quantity) ?? [])
      .map(({ way }) => rangeIn(boxes[way.to.id] ?? beginning, quantity))
      .reduce(hull, rangeIn(beginning, quantity));
  });

  /** The declared ones, or those that the story keeps it within by hand. */
  readonly limitsOf = memoise((quantity: Quantity): Range => {
    let [least, most] = quantity.limits;
    for (const { term, isAsked, isDrawn } of this.of(quantity)) {
      if (typeof term === "number" || isAsked || isDrawn) continue;
      if (term[0] !== "min" && term[0] !== "max") continue;
      const [operator, own, limit] = term;
      if (typeof limit !== "number" || quantityOf(own) !== quantity) continue;
      if (operator === "max") least = limit;
      else most = limit;
    }
    return [least, most];
  });

  /** Whether it notes an answer that is given again and again, such as the plan for the day. */
  readonly isChosen = memoise((quantity: Quantity): boolean => {
    const values = this.of(quantity).flatMap(({ term, isAsked, isRare }) =>
      typeof term === "number" && !isRare && isAsked ? term : [],
    );
    return new Set(values).size > 1;
  });

  /** Whether a player can add to it at will, as by a lesson. */
  readonly isTrained = memoise((quantity: Quantity): boolean => {
    const isAtWill = (gate: Gate): boolean =>
      this.gates.asks(gate) ||
      quantitiesIn(gate.way.guard).some(
        (one) => !one.counts && this.isChosen(one),
      );
    return this.of(quantity).some(
      ({ term, gates, isRare }) =>
        !isRare &&
        quantitiesIn(term).includes(quantity) &&
        gates.some(isAtWill),
    );
  });

  /** Whether it is worked out only after the last turn, as a score may be. */
  readonly isReckoned = memoise((quantity: Quantity): boolean => {
    const isAnswer = ({ term, gates: [gate] }: Source): boolean =>
      typeof term === "number" && !!gate && this.gates.asks(gate);
    const all = this.of(quantity);
    return (
      all.length > 0 &&
      all.every((source) => this.isLate(source.node) && !isAnswer(source))
    );
  });

  constructor(shape: LoopShape, gates: Gates) {
    this.shape = shape;
    this.gates = gates;
    this.lastTurn = lastTurnIn(shape);
    shape.ways.forEach((ways, fork) => {
      for (const way of ways)
        for (const [set] of way.sets) append(this.setters, set, { fork, way });
    });
  }

  get changed(): Quantity[] {
    return [...this.setters.keys()];
  }

  /** Those of every quantity that the term reads. */
  behind(term: Term): Source[] {
    return [...new Set(quantitiesIn(term))].flatMap(this.of);
  }

  /** Whether it comes after the last turn. */
  isLate(node: number): boolean {
    return this.shape.flow.ranges.rank[node]! > this.lastTurn;
  }
}

function lastTurnIn({ loopOf, flow }: LoopShape): number {
  const asking = new Set(
    flow.graph.nodes.flatMap(({ id, block }) =>
      isQuestion(block) ? loopOf[id] || [] : [],
    ),
  );
  const last = flow.ranges.rank.reduce(
    (most, rank, id) => (asking.has(loopOf[id]!) ? Math.max(most, rank) : most),
    -1,
  );
  return last < 0 ? Infinity : last;
}
