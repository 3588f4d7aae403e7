// Judges a way from a fork by following it a little on the graph, with luck at its average.
import { isQuestion } from "../model/blocks.ts";
import type { Edge, Way } from "../proof/graph.ts";
import type { Gate, LoopShape } from "../proof/loop-shape.ts";
import type { Approach } from "../proof/slice.ts";
import {
  bounds,
  quantitiesIn,
  type Quantity,
  type Range,
} from "../proof/terms.ts";
import type { Diary } from "../mechanics/diary.ts";
import type { Gauge } from "../mechanics/gauge.ts";
import { pointsTo } from "../mechanics/level-ups.ts";
import { outlookFrom, type Outlook } from "./outlook.ts";

/** The cost of a way from which the target cannot be reached. */
export const LOST = 1e6;
/** An action that takes no time is taken before any other if it helps, and after all others if it does not. */
const FREE = 1000;
/** How many forks deep, and how many nodes in all, one way is followed. */
const MAX_DEPTH = 3;
const MAX_NODES = 1500;
/** How many nodes a task of the diary is followed for, to suppose it done. */
const MAX_TASK = 60;
/** A fork with more ways, such as a great pool, is not looked into. */
export const MAX_WAYS = 100;

/** Testing a guard takes this part of a step. */
const GUARD_COST = 0.15;
/** Weighing the way to a new level takes so many. */
const LEVEL_COST = 3;

/** An option that brings no aim nearer is looked at less and less often, down to once in this many times. */
const MAX_SLEEP = 32;
/** A gain of less than this many turns is none. */
const NEGLIGIBLE = 0.01;

/** Of two ways that are as good, the one with fewer assignments is less likely to set off something else. */
const MEDDLING = 1e-4;
/** One that takes a count further from its start is as bad as so many. */
const STRAYING = 10;

/** About a whole level for a usual lesson, and more for a better one. */
const shareOfLevel = (points: number): number => (1.5 * points) / (points + 2);

/** What the player thinks of whatever state the gauge holds. */
export interface Judge {
  cost(): number;
  /** Whether, at the last `cost`, any aim was nearer than at the fork. */
  isNearer(): boolean;
  /** Whether the condition is met already, so that only getting there is left. */
  readonly satisfied: boolean;
  /** Whether the player has had enough of actions that change nothing, and would rather lose. */
  readonly restless: boolean;
  /** A little luck or dislike, to add to the cost of an answer that leads to the node. */
  whim(node: number): number;
}

export class LookAhead {
  /** Nodes passed, for the budget. */
  work = 0;
  private readonly shape: LoopShape;
  private readonly gauge: Gauge;
  private readonly approach: Approach;
  private readonly regions = new Map<number, Outlook>();
  private readonly diary: Diary;
  /** By the node that an option leads to: how often it was passed over, and how often it is to be. */
  private readonly sleepers = new Map<number, { slept: number; due: number }>();
  /** Goes up with each look that ends nearer to some aim. */
  private gains = 0;
  private readonly countTests = new Map<number, boolean>();
  private judge!: Judge;
  private fork = 0;
  private base = 0;
  /** How many suppositions stood at the fork. */
  private supposed = 0;
  private limit = 0;

  private regionAt(fork: number): Outlook {
    if (!this.regions.has(fork)) {
      const region = outlookFrom(fork, this.gauge, this.approach);
      this.regions.set(fork, region);
      this.work += region.size;
    }
    return this.regions.get(fork)!;
  }

  constructor(gauge: Gauge, approach: Approach) {
    this.shape = gauge.sources.shape;
    this.diary = gauge.sources.gates.diary;
    this.gauge = gauge;
    this.approach = approach;
  }

  /** Sets out from a fork, in the state that the gauge holds. */
  standAt(fork: number, judge: Judge): void {
    this.fork = fork;
    this.judge = judge;
    this.base = judge.cost();
    this.supposed = this.gauge.undo.length;
  }

  /** Supposes that what the options have written into the diary is done. */
  carryOut(tasks: readonly Gate[]): void {
    for (const task of tasks) {
      const { join } = this.regionAt(task.fork);
      let way: Edge | undefined = task.way;
      for (let left = MAX_TASK; way && left > 0; left--, this.work++) {
        this.apply(way);
        if (way.to.id === join) break;
        way = this.shape.ways[way.to.id]!.find((one) => this.isOpen(one));
      }
    }
  }

  /** The ways from the fork, and from the menus that its options open. */
  get ways(): Edge[] {
    return [this.fork, ...this.regionAt(this.fork).menus].flatMap(
      (node) => this.shape.ways[node]!,
    );
  }

  isOpen({ guard }: Edge): boolean {
    return guard === 1 || bounds(guard, this.gauge.get)[1] !== 0;
  }

  private openAmong(ways: readonly Edge[]): Edge[] {
    this.work += ways.length * GUARD_COST;
    return ways.filter((way) => this.isOpen(way));
  }

  /** For when the aims have changed. */
  forget(): void {
    this.sleepers.clear();
  }

  gainOf(cost: number): number {
    return this.base - cost;
  }

  helps(cost: number): boolean {
    return this.gainOf(cost) > NEGLIGIBLE;
  }

  isIdle(cost: number): boolean {
    return cost - this.base > FREE / 2;
  }

  /** The cheapest of some options at the fork. */
  choose<Option extends Way>(options: readonly Option[]): [Option, number] {
    return this.cheapest(
      options,
      this.base + NEGLIGIBLE,
      (way) => this.costOf(way) + this.judge.whim(way.to.id),
    );
  }

  /** Sleeping options are all looked at only if no other costs less than `enough`. */
  private cheapest<Option extends Way>(
    options: readonly Option[],
    enough: number,
    costOf: (way: Way) => number,
  ): [Option, number] {
    let best: [Option, number] = [options[0]!, Infinity];
    const weigh = (option: Option): void => {
      const gains = this.gains;
      const cost = costOf(option);
      if (cost < best[1]) best = [option, cost];
      const sleep = this.sleepers.get(option.to.id);
      const due = Math.min(2 * (sleep?.due ?? 0.25), MAX_SLEEP);
      this.sleepers.set(option.to.id, {
        slept: 0,
        due: this.gains > gains ? 0.25 : due,
      });
    };
    const asleep = options.filter((option) => {
      // Typed answers all lead to one node.
      const sleep =
        options[0]!.to === options.at(-1)!.to
          ? null
          : this.sleepers.get(option.to.id);
      if (sleep && ++sleep.slept < sleep.due) return true;
      weigh(option);
      return false;
    });
    if (best[1] >= enough || this.judge.satisfied) asleep.forEach(weigh);
    // The least harmful is kept awake, so that the rest can sleep on while there is nothing to do.
    const sleep = this.sleepers.get(best[0].to.id);
    if (sleep) sleep.due = 0.25;
    return best;
  }

  /** The cost of taking a way from the fork, open or not. */
  costOf(way: Way, nodes = MAX_NODES): number {
    this.limit = this.work + nodes;
    const { fork } = this;
    const task = this.diary.tasks.get(way.to.id);
    if (!task) return this.follow(fork, way, 0, false);
    this.fork = task.fork;
    const cost = this.follow(task.fork, task.way, 0, true);
    this.fork = fork;
    return cost;
  }

  /** Up to the join it weighs every fork. From there it goes on for as long as there is only one way, and no count is tested. */
  private follow(
    start: number,
    first: Way,
    depth: number,
    ticked: boolean,
  ): number {
    const { shape, approach, gauge, judge } = this;
    const { join } = this.regionAt(this.fork);
    const mark = gauge.undo.length;
    let node = start;
    let way = first;
    let past = false;
    let looped = false;
    let returned = false;
    let cost: number | undefined;
    while (cost === undefined) {
      if (way.sets.length > 0 && this.apply(way)) ticked = true;
      // A loop within an option, such as that of a week's lessons, is followed round.
      const asks = isQuestion(way.to.block);
      looped ||= !past && shape.goesBack(node, way.to.id);
      node = way.to.id;
      returned ||= looped && !past && (asks || shape.goesBack(this.fork, node));
      past ||= returned || node === join;
      const distance = approach.get(node);
      let open = shape.ways[node]!;
      const stops =
        past &&
        (asks || way.to.block.op?.op === "draw" || this.testsCount(node));
      if (++this.work > this.limit || stops || open.length > MAX_WAYS)
        open = [];
      else if (open.length > 1) open = this.openAmong(open);
      const levelUp =
        !past &&
        open.length === 1 &&
        gauge.levelUps.size > 0 &&
        this.levelUpAt(node);
      // The last option is most often the one that does least.
      if (depth === MAX_DEPTH && !past) open = open.slice(-1);

      if (distance === undefined) cost = LOST + judge.cost();
      else if (distance === 0 && (judge.satisfied || open.length === 0))
        cost = -LOST;
      else if (levelUp) {
        // It earns a share of the level, or no lesson but the last would seem to help.
        const [next, points] = levelUp;
        const real = this.follow(node, open[0]!, depth, ticked);
        const gain = real - this.follow(node, next, depth, ticked);
        cost = real - Math.max(gain, 0) * shareOfLevel(points);
      } else if (open.length === 1) way = open[0]!;
      else if (open.length === 0 || past)
        cost = this.arrive(distance, asks && returned && !ticked);
      else {
        const from = node;
        // What a menu holds may differ from day to day, so the way to one never sleeps.
        if (asks) this.gains++;
        const onward = (one: Way): number =>
          this.follow(from, one, depth + 1, ticked);
        cost = asks
          ? this.cheapest(open, LOST, onward)[1]
          : open.reduce((sum, one) => sum + onward(one), 0) / open.length;
      }
    }
    gauge.takeBack(mark);
    return cost;
  }

  /** A player who saw the illness that one more lesson brings would stop short of it for good, and never learn to rest. */
  private testsCount(node: number): boolean {
    const ways = this.shape.ways[node]!;
    if (ways.length < 2) return false;
    if (!this.countTests.has(node))
      this.countTests.set(
        node,
        quantitiesIn(ways[0]!.guard).some((one) => this.gauge.isCount(one)),
      );
    return this.countTests.get(node)!;
  }

  private arrive(distance: number, free: boolean): number {
    const cost = this.judge.cost() + MEDDLING * this.meddling();
    if (this.judge.isNearer()) this.gains++;
    if (this.judge.satisfied) return cost + distance;
    if (!free) return cost;
    if (this.helps(cost)) return cost - FREE;
    return cost + (this.judge.restless ? 2 * LOST : FREE);
  }

  private meddling(): number {
    const { gauge } = this;
    return gauge.undo.reduce((sum, { quantity, range }) => {
      const [start] = quantity.initial;
      const strays =
        Math.abs(gauge.get(quantity)[1] - start) >
        Math.abs((range?.[1] ?? start) - start);
      return sum + (strays && gauge.isCount(quantity) ? STRAYING : 1);
    }, 0);
  }

  /** Returns whether a clock moved. */
  private apply({ sets }: Way): boolean {
    const { gauge } = this;
    gauge.suppose(sets);
    return sets.some((set) => gauge.clocks.has(set[0]));
  }

  /** A closed way to a new level, with the points by which this look has brought it nearer. */
  private levelUpAt(node: number): [Edge, number] | undefined {
    const { gauge } = this;
    const way = this.shape.ways[node]!.find((one) => gauge.levelUps.has(one));
    if (!way || this.isOpen(way)) return undefined;
    const changes = gauge.undo.slice(this.supposed);
    const before = (quantity: Quantity): Range => {
      const change = changes.find((one) => one.quantity === quantity);
      const isGrown = change && gauge.isCount(quantity);
      return isGrown ? (change.range ?? quantity.initial) : gauge.get(quantity);
    };
    this.work += LEVEL_COST;
    const points = pointsTo(way.guard, before) - pointsTo(way.guard, gauge.get);
    return points > 0 ? [way, points] : undefined;
  }
}
