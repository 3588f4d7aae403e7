// Where each quantity is changed, and which ways a playthrough must take to come there.
import { append, memoise } from "../../../../src/story/maps.ts";
import { isQuestion } from "../model/blocks.ts";
import { rangeIn, type Box } from "../proof/box.ts";
import type { Clocks } from "../proof/clocks.ts";
import type { Edge } from "../proof/graph.ts";
import type { LoopShape } from "../proof/loop-shape.ts";
import {
  bounds,
  clamp,
  hull,
  quantitiesIn,
  type Assignment,
  type Quantity,
  type Range,
  type Term,
} from "../proof/terms.ts";
import { Diary, type Gate } from "./diary.ts";

export type { Gate };

/** An assignment. */
export interface Source {
  readonly node: number;
  readonly quantity: Quantity;
  readonly term: Term;
  /** Every state that it can run in. */
  readonly box: Box;
  /** Those on every path to it, the nearest first. */
  readonly gates: readonly Gate[];
  /** It lies behind a `once`, or on a fixed day. */
  readonly isRare: boolean;
  /** An answer leads to it. */
  readonly isAsked: boolean;
  /** It is part of an event that is drawn. */
  readonly isDrawn: boolean;
}

/** What another quantity holds when the assignment runs, unless the player has changed it. An argument is known there. */
export const usualAt = ({ box }: Source, other: Quantity): Range =>
  clamp(other.initial, rangeIn(box, other));

/** How many nodes before an assignment its gates are looked for. */
const REACH = 200;

export class Sources {
  readonly diary: Diary;
  /** The rank of the last node of the last loop that asks anything, or Infinity if there is none. */
  private readonly lastTurn: number;
  private readonly shape: LoopShape;
  private readonly clocks: Clocks;
  private readonly setters = new Map<Quantity, Gate[]>();
  /** By node: the ways into it, less those that go round a loop. */
  private readonly arrivals = new Map<number, Gate[]>();
  /** By node: the last one before it that every path passes. */
  private readonly dominators: Int32Array;

  readonly of = memoise((quantity: Quantity): Source[] =>
    (this.setters.get(quantity) ?? []).map((setter) => {
      const [, term] = setter.way.sets.find(([set]) => set === quantity)!;
      const gates = this.gatesTo(setter);
      return {
        node: setter.fork,
        quantity,
        term,
        box: this.shape.flow.boxes[setter.fork]!,
        gates,
        isRare: gates.some(this.isRare) || this.isOutsideTheDays(setter),
        isAsked: gates.some(this.asks),
        isDrawn: gates.some(this.draws),
      };
    }),
  );

  /** All that it holds at any time. */
  readonly rangeOf = memoise((quantity: Quantity): Range => {
    const { boxes, beginning } = this.shape.flow;
    return (this.setters.get(quantity) ?? [])
      .map(({ way }) => rangeIn(boxes[way.to.id] ?? beginning, quantity))
      .reduce(hull, rangeIn(beginning, quantity));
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
      this.asks(gate) ||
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
    const all = this.of(quantity);
    return (
      all.length > 0 &&
      all.every(
        ({ node, term, gates: [gate] }) =>
          this.isLate(node) &&
          !(typeof term === "number" && gate && this.asks(gate)),
      )
    );
  });

  /** The ways on which a count grows only when an answer has made another grow enough, as a level does with experience. */
  levelUps(counts: readonly Quantity[]): Set<Edge> {
    const { rank } = this.shape.flow.ranges;
    const levelUpOf = ({ quantity, gates }: Source): Edge | undefined => {
      const asked = gates.findIndex(this.asks);
      const isFedBefore = (other: Quantity, fork: number): boolean =>
        other.register !== quantity.register &&
        counts.includes(other) &&
        this.of(other).some(
          (source) =>
            rank[source.node]! < rank[fork]! &&
            source.gates.some(({ way }) => way === gates[asked]!.way),
        );
      return gates
        .slice(0, asked)
        .find(({ fork, way }) =>
          quantitiesIn(way.guard).some((other) => isFedBefore(other, fork)),
        )?.way;
    };
    return new Set(
      counts.flatMap((quantity) => {
        const ways = this.of(quantity)
          .filter(
            ({ isAsked, isRare, isDrawn }) => isAsked && !isRare && !isDrawn,
          )
          .map(levelUpOf);
        return ways.every((way) => way !== undefined) ? ways : [];
      }),
    );
  }

  constructor(shape: LoopShape, clocks: Clocks) {
    const { rank } = shape.flow.ranges;
    this.shape = shape;
    this.clocks = clocks;
    this.diary = new Diary(shape);
    const { nodes } = shape.flow.graph;
    const asking = new Set(
      nodes.flatMap(({ id, block }) =>
        isQuestion(block) ? shape.loopOf[id] || [] : [],
      ),
    );
    this.lastTurn =
      rank.reduce(
        (last, own, id) =>
          asking.has(shape.loopOf[id]!) ? Math.max(last, own) : last,
        0,
      ) || Infinity;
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

  /** Whether it comes after the last turn. */
  isLate(node: number): boolean {
    return this.shape.flow.ranges.rank[node]! > this.lastTurn;
  }

  get changed(): Quantity[] {
    return [...this.setters.keys()];
  }

  /** Whether a playthrough comes to the way once at most, as far as can be told. */
  comesOnce(gate: Gate): boolean {
    return this.gatesTo(gate).some(this.isRare);
  }

  private gatesTo(last: Gate): Gate[] {
    const { shape, dominators } = this;
    const passed = [last];
    for (
      let [node, left] = [last.fork, REACH];
      node !== 0 && left > 0;
      node = dominators[node]!, left--
    )
      passed.push(...this.onlyWayInto(node));
    return passed.filter(({ fork }) => shape.ways[fork]!.length > 1);
  }

  /** A link by value has a way for each spelling of a heading. They count as one. */
  private onlyWayInto(node: number): Gate[] {
    const all = this.arrivals.get(node) ?? [];
    const isLink = all.every(
      ({ fork }) =>
        fork === all[0]!.fork &&
        this.shape.flow.graph.nodes[fork]!.block.op?.op === "switch",
    );
    if (!isLink) return all.length === 1 ? all : [];
    const planned = all.filter(({ way }) => this.diary.ways.has(way));
    return [...all, ...planned].slice(-1);
  }

  private readonly asks = ({ fork, way }: Gate): boolean =>
    this.diary.ways.has(way) ||
    isQuestion(this.shape.flow.graph.nodes[fork]!.block);

  private readonly draws = ({ fork }: Gate): boolean => {
    const { kind, op } = this.shape.flow.graph.nodes[fork]!.block;
    return kind === "pool" || op?.op === "draw" || op?.op === "random";
  };

  private readonly isRare = ({ way }: Gate): boolean => {
    const { guard } = way;
    if (typeof guard === "number") return false;
    const namesTheDay =
      guard[0] === "==" &&
      typeof guard[1] === "object" &&
      guard[1][0] === "read" &&
      this.runsOn(guard[1][1]);
    return namesTheDay || isOnce(way) || this.closesItself(way);
  };

  private isOutsideTheDays({ fork }: Gate): boolean {
    return this.lastTurn < Infinity && this.shape.loopOf[fork] === 0;
  }

  /** Whether it is a clock that never comes round again, as the day of the week does. */
  private runsOn(quantity: Quantity): boolean {
    const isAdded = ([set, term]: Assignment): boolean =>
      set !== quantity || (typeof term === "object" && term[0] === "+");
    return (
      this.clocks.has(quantity) &&
      this.setters.get(quantity)!.every(({ way }) => way.sets.every(isAdded))
    );
  }

  /** As an offer does that stands until the thing is owned. */
  private closesItself({ guard, to }: Edge): boolean {
    const flags = quantitiesIn(guard).filter(({ limits }) => limits[1] === 1);
    for (let node = to.id; flags.length > 0;) {
      const [way, other] = this.shape.ways[node]!;
      if (!way || other) break;
      const get = (one: Quantity): Range => {
        const term = way.sets.find(([set]) => set === one)?.[1];
        return term === undefined
          ? one.limits
          : bounds(term, (it) => it.limits);
      };
      if (way.sets.length > 0 && bounds(guard, get)[1] === 0) return true;
      if (this.arrivals.get(way.to.id)?.length !== 1) break;
      if (this.shape.goesBack(node, way.to.id)) break;
      node = way.to.id;
    }
    return false;
  }
}

/** Whether taking it uses it up. */
export function isOnce({ guard }: Edge): boolean {
  return quantitiesIn(guard).some(
    ({ isMark, register }) => isMark && !register.name.includes("#"),
  );
}
