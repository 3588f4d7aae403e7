// The ways that every playthrough must take to come to a place.
import { append, memoise } from "../../../../src/story/maps.ts";
import { isQuestion } from "../model/blocks.ts";
import type { Clocks } from "../proof/clocks.ts";
import type { Edge } from "../proof/graph.ts";
import type { Gate, LoopShape } from "../proof/loop-shape.ts";
import {
  bounds,
  quantitiesIn,
  quantityOf,
  type Quantity,
  type Range,
  type Term,
} from "../proof/terms.ts";
import { Diary } from "./diary.ts";

/** How many nodes before a place its gates are looked for. */
const REACH = 200;

export class Gates {
  readonly diary: Diary;
  private readonly shape: LoopShape;
  /** The clocks that never come round again, as the day of the week does. */
  readonly calendars: Set<Quantity>;
  /** By node: the ways into it, less those that go round a loop. */
  private readonly arrivals = new Map<number, Gate[]>();
  /** By node: the last one before it that every path passes. */
  private readonly dominators: Int32Array;

  /** Whether it is open once at most, as far as can be told. */
  readonly isRare = memoise(
    (way: Edge): boolean =>
      isOnce(way) || this.namesTheDay(way.guard) || this.closesItself(way),
  );

  constructor(shape: LoopShape, clocks: Clocks) {
    const { rank } = shape.flow.ranges;
    this.shape = shape;
    this.diary = new Diary(shape);
    this.calendars = new Set(clocks);
    this.dominators = new Int32Array(rank.length);
    for (const fork of [...rank.keys()].sort((a, b) => rank[a]! - rank[b]!)) {
      const before = this.arrivals.get(fork)?.map(({ fork }) => fork);
      this.dominators[fork] = before?.reduce((a, b) => this.common(a, b)) ?? 0;
      for (const way of shape.ways[fork]!) {
        if (!shape.goesBack(fork, way.to.id))
          append(this.arrivals, way.to.id, { fork, way });
        for (const [set, term] of way.sets)
          if (typeof term === "number" || term[0] !== "+")
            this.calendars.delete(set);
      }
    }
  }

  /** Those on every path to the way, with itself: the nearest first. */
  to(last: Gate): Gate[] {
    return [...[last].filter(this.isFork), ...this.before(last.fork)];
  }

  /** Those on every path to the node: the nearest first. */
  before(end: number): Gate[] {
    const passed: Gate[] = [];
    let node = end;
    for (let left = REACH; node !== 0 && left > 0; left--) {
      passed.push(...this.onlyWayInto(node));
      node = this.dominators[node]!;
    }
    return passed.filter(this.isFork);
  }

  /** Whether the player picks it, now or by planning ahead. */
  readonly asks = ({ fork, way }: Gate): boolean =>
    this.diary.ways.has(way) ||
    isQuestion(this.shape.flow.graph.nodes[fork]!.block);

  readonly draws = ({ fork }: Gate): boolean => {
    const { kind, op } = this.shape.flow.graph.nodes[fork]!.block;
    return kind === "pool" || op?.op === "draw" || op?.op === "random";
  };

  private readonly isFork = ({ fork }: Gate): boolean =>
    this.shape.ways[fork]!.length > 1;

  /** The last node that every path to either passes. */
  private common(a: number, b: number): number {
    const { rank } = this.shape.flow.ranges;
    while (a !== b && a !== 0 && b !== 0)
      if (rank[a]! > rank[b]!) a = this.dominators[a]!;
      else b = this.dominators[b]!;
    return a === b ? a : 0;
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

  private namesTheDay(guard: Term): boolean {
    if (typeof guard === "number") return false;
    if (guard[0] === "&&")
      return this.namesTheDay(guard[1]) || this.namesTheDay(guard[2]);
    return guard[0] === "==" && this.calendars.has(quantityOf(guard[1])!);
  }

  /** As an offer does that stands until the thing is owned. */
  private closesItself({ guard, to }: Edge): boolean {
    if (!quantitiesIn(guard).some(({ limits }) => limits[1] === 1))
      return false;
    for (let node = to.id; ;) {
      const [way, other] = this.shape.ways[node]!;
      if (!way || other) return false;
      const after = (one: Quantity): Range => {
        const term = way.sets.find(([set]) => set === one)?.[1];
        return term === undefined
          ? one.limits
          : bounds(term, (it) => it.limits);
      };
      if (way.sets.length > 0 && bounds(guard, after)[1] === 0) return true;
      if (this.shape.goesBack(node, way.to.id)) return false;
      node = way.to.id;
      if (this.arrivals.get(node)!.length > 1) return false;
    }
  }
}

/** Whether taking it uses it up. */
export function isOnce({ guard }: Edge): boolean {
  return quantitiesIn(guard).some(
    ({ isMark, register }) => isMark && !register.name.includes("#"),
  );
}
