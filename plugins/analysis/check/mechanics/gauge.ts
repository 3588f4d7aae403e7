// Measures how far a state is from a guard, in turns: ten coins short is one turn if a turn's work pays ten.
import { memoise } from "../../../../src/story/maps.ts";
import type { Block } from "../model/blocks.ts";
import { compare } from "../model/vector.ts";
import type { Clocks } from "../proof/clocks.ts";
import type { Edge } from "../proof/graph.ts";
import type { Formula, Gap } from "../proof/formula.ts";
import {
  bounds,
  clamp,
  decided,
  quantitiesIn,
  substitute,
  type Assignment,
  type Quantity,
  type Range,
  type Term,
} from "../proof/terms.ts";
import type { Model } from "../search/model.ts";
import {
  measureIn,
  type PlayState,
  type Values,
} from "../search/play-state.ts";
import { levelUpsOf } from "./level-ups.ts";
import { pacesOf, type Pace } from "./paces.ts";
import { effectOn, middle, scaleOf, type Scale } from "./scale.ts";
import type { Sources } from "./sources.ts";

/** A gap that no answer can close counts this many times over. */
export const FIXED = 1000;
/** A milestone that was missed is so many turns further off than it looks. */
const MILESTONE = 10;

/** What a gap of so many turns adds to a shortfall. */
export function missOf(turns: number, { fixed, isMilestone }: Scale): number {
  if (turns <= 0) return 0;
  return fixed ? turns * FIXED : turns + (isMilestone ? MILESTONE : 0);
}

export class Gauge {
  /** By quantity id: its value in the state last loaded, or wherever looking ahead has got to. */
  private readonly now: (Range | undefined)[] = [];
  readonly get = (quantity: Quantity): Range =>
    this.now[quantity.id] ?? quantity.initial;

  /** What `now` held before each supposition that still stands. */
  readonly undo: { quantity: Quantity; range: Range | undefined }[] = [];
  readonly clocks: Clocks;
  readonly levelUps: ReadonlySet<Edge>;
  /** Those for which `isCount` holds. */
  readonly counts: readonly Quantity[];
  private readonly model: Model;
  readonly sources: Sources;
  readonly paces: ReadonlyMap<Quantity, Pace>;
  /** By block id. */
  private readonly ticking: Uint8Array;
  /** By quantity id. */
  private readonly limits: Range[] = [];
  private loaded: Values = [];

  readonly scaleOf = memoise((atom: Gap): Scale => scaleOf(atom, this));

  constructor(model: Model, clocks: Clocks, sources: Sources) {
    this.sources = sources;
    this.model = model;
    this.clocks = clocks;
    this.paces = pacesOf(sources);
    this.counts = [...this.paces.keys()].filter((one) => this.isCount(one));
    this.levelUps = levelUpsOf(sources, this.counts);
    this.ticking = new Uint8Array(model.blocks.all.length);
    for (const { block, edges } of model.flow.graph.nodes)
      if (edges[0]?.sets.some(([quantity]) => clocks.has(quantity)))
        this.ticking[block.id] = 1;
  }

  /** Whether the player's answers add to it or take from it. */
  isCount(quantity: Quantity): boolean {
    return this.paces.has(quantity) && !this.clocks.has(quantity);
  }

  /** Whether the move from the state moves a clock. In a story with none, each answer takes time. */
  takesTime({ rest, block }: PlayState): boolean {
    if (this.clocks.size === 0) return rest !== undefined;
    return !rest && this.ticks(block);
  }

  ticks(block: Block): boolean {
    return this.ticking[block.id] === 1;
  }

  load(values: Values): void {
    const { lowering, registers } = this.model;
    this.takeBack(0);
    compare(this.loaded, values, (id) => {
      for (const quantity of lowering.partsOf(registers.all[id]!).values()) {
        this.now[quantity.id] = measureIn(values, quantity);
      }
    });
    this.loaded = values;
  }

  /** One after another, unlike the proofs: that is quicker, and this is only a guess. */
  suppose(sets: readonly Assignment[]): void {
    const { now, undo, limits } = this;
    for (const set of sets) {
      const quantity = set[0];
      const { id } = quantity;
      undo.push({ quantity, range: now[id] });
      limits[id] ??= this.sources.limitsOf(quantity);
      now[id] = clamp(bounds(set[1], this.get), limits[id]);
    }
  }

  /** Keeps only the first so many suppositions. */
  takeBack(kept: number): void {
    while (this.undo.length > kept) {
      const { quantity, range } = this.undo.pop()!;
      this.now[quantity.id] = range;
    }
  }

  paceOf(quantity: Quantity): number {
    const [down, up] = this.paces.get(quantity)!;
    return up || -down || 1;
  }

  /** The guard with the values that a call's arguments have now, so that it keeps its sense outside the call. */
  frozen(guard: Term): Term {
    const given = quantitiesIn(guard).flatMap((one): Assignment[] =>
      this.model.flow.graph.given.has(one.register.name)
        ? [[one, this.get(one)[0]]]
        : [],
    );
    return given.length > 0
      ? decided(substitute(guard, given), ({ limits }) => limits)
      : guard;
  }

  /** Negative when there is room to spare. Unless it is to be `exact`, nothing is rounded, so that every point counts. */
  turnsTo(atom: Gap, exact = false): number {
    const { smooth, step } = this.scaleOf(atom);
    return middle(bounds(exact ? atom.gap : smooth, this.get)) / step;
  }

  turnsAfter(atom: Gap, set: Assignment): number {
    this.suppose([set]);
    const turns = this.turnsTo(atom);
    this.takeBack(this.undo.length - 1);
    return turns;
  }

  /** What so much more of a quantity does to the gap. */
  turnsFor(atom: Gap, quantity: Quantity, more: number): number {
    const { smooth, step } = this.scaleOf(atom);
    return effectOn(smooth, quantity, more) / step;
  }

  /** Whether the two are about the same counts, and cannot both be closed. */
  clash(a: Gap, b: Gap): boolean {
    const [first, second] = [this.scaleOf(a), this.scaleOf(b)];
    return (
      first.subject === second.subject &&
      first.rises !== second.rises &&
      this.turnsTo(a) * first.step + this.turnsTo(b) * second.step > 0
    );
  }

  /** Zero when the formula holds. */
  shortfall(formula: Formula): number {
    if ("gap" in formula) {
      const turns = this.turnsTo(formula, true);
      return missOf(turns, this.scaleOf(formula));
    }
    let total = "all" in formula ? 0 : Infinity;
    if ("all" in formula)
      for (const part of formula.all) total += this.shortfall(part);
    else
      for (const part of formula.any)
        total &&= Math.min(total, this.shortfall(part));
    return total;
  }

  /** Gaps whose closing would make the formula hold. Of alternatives it takes the nearest, each weighed by `bias`. */
  unmet(formula: Formula, bias?: (gaps: Gap[]) => number): Gap[] {
    if ("gap" in formula)
      return this.turnsTo(formula, true) > 0 ? [formula] : [];
    if ("all" in formula)
      return formula.all.flatMap((part) => this.unmet(part, bias));
    let [nearest, least] = [undefined as Formula | undefined, Infinity];
    for (const part of formula.any) {
      const distance = this.shortfall(part) * (bias?.(this.unmet(part)) ?? 1);
      if (distance < least) [nearest, least] = [part, distance];
    }
    return nearest && least > 0 ? this.unmet(nearest, bias) : [];
  }
}
