// Measures how far a state is from a guard, in turns: ten coins short is one turn if a turn's work pays ten.
import { memoise } from "../../../../src/story/maps.ts";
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

import { pacesOf, type Pace } from "./paces.ts";
import type { Sources } from "./sources.ts";

/** A gap that no answer can close counts this many times over. */
export const FIXED = 1000;
/** A milestone that was missed is so many turns further off than it looks. */
const MILESTONE = 10;

function middle(range: Range): number {
  const sum = range[0] + range[1];
  return Number.isFinite(sum) ? sum / 2 : clamp([0, 0], range)[0];
}

const isReadOf = (term: unknown, quantity: Quantity): boolean =>
  Array.isArray(term) && term[1] === quantity;

/** What is known of a gap whatever the state. */
interface Scale {
  /** By how much one turn can close it. */
  readonly step: number;
  readonly smooth: Term;
  /** It closes at least as fast as it opens. */
  readonly recovers: boolean;
  /** Nothing closes it bit by bit, so if it does close, that is all at once, as energy comes back overnight. */
  readonly isRefilled: boolean;
  /** It can open again, and starts out closed or nearly so, as money does. */
  readonly isSpent: boolean;
  /** Equal for gaps in the same quantities. */
  readonly subject: string;
  /** Whether it opens as the first of them grows. */
  readonly rises: boolean;
  /** It hangs on the time or on what is used up, or it never closes. */
  readonly fixed: boolean;
  /** It hangs on an answer that is given afresh each day. */
  readonly isChosen: boolean;
  /** It hangs on what the last scene works out. */
  readonly isReckoned: boolean;
  /** No routine closes it: only an event does, or a purchase, or an exam. */
  readonly isMilestone: boolean;
  /** Equal for gaps that are written alike. */
  readonly key: string;
}

export class Gauge {
  /** By quantity id: its value in the state last loaded, or wherever looking ahead has got to. */
  readonly now: (Range | undefined)[] = [];
  readonly get = (quantity: Quantity): Range =>
    this.now[quantity.id] ?? quantity.initial;

  /** What `now` held before each supposition that still stands. */
  readonly undo: { quantity: Quantity; range: Range | undefined }[] = [];
  readonly clocks: Clocks;
  readonly levelUps: ReadonlySet<Edge>;
  /** Those for which `isCount` holds. */
  readonly counts: readonly Quantity[];
  private readonly model: Model;
  private readonly sources: Sources;
  private readonly scales = new WeakMap<Gap, Scale>();
  private readonly paces: Map<Quantity, Pace>;
  /** By block id. */
  private readonly ticking: Uint8Array;
  /** By quantity id. */
  private readonly limits: Range[] = [];
  private loaded: Values = [];

  /** The declared ones, or those that the story keeps it within by hand. */
  readonly limitsOf = memoise((quantity: Quantity): Range => {
    let [least, most] = quantity.limits;
    for (const { term, isAsked, isDrawn } of this.sources.of(quantity)) {
      if (typeof term === "number" || isAsked || isDrawn) continue;
      const [operator, own, limit] = term;
      if (typeof limit !== "number" || !isReadOf(own, quantity)) continue;
      if (operator === "max") least = limit;
      if (operator === "min") most = limit;
    }
    return [least, most];
  });

  constructor(model: Model, clocks: Clocks, sources: Sources) {
    this.sources = sources;
    this.model = model;
    this.clocks = clocks;
    this.paces = pacesOf(sources);
    this.counts = [...this.paces.keys()].filter((one) => this.isCount(one));
    this.levelUps = sources.levelUps(this.counts);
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
    return !rest && this.ticking[block.id] === 1;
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
      limits[id] ??= this.limitsOf(quantity);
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
    const [after, before] = [more, 0].map((by) =>
      this.gapWith(smooth, quantity, by),
    );
    return (after! - before!) / step;
  }

  /** How much further off the worst roll of the dice leaves it than the average one. */
  riskIn(atom: Gap): number {
    const { smooth, step } = this.scaleOf(atom);
    const [low, high] = bounds(smooth, (one) => one.initial);
    return Number.isFinite(high - low) ? (high - low) / 2 / step : 0;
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
      if (turns <= 0) return 0;
      const { fixed, isMilestone } = this.scaleOf(formula);
      return fixed ? turns * FIXED : turns + (isMilestone ? MILESTONE : 0);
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

  scaleOf(atom: Gap): Scale {
    let scale = this.scales.get(atom);
    if (!scale) {
      const quantities = quantitiesIn(atom.gap);
      const smooth = smoothed(atom.gap);
      const effects = quantities.flatMap((one) => this.effectsOn(smooth, one));
      const [closing, opening] = [
        -Math.min(0, ...effects),
        Math.max(0, ...effects),
      ];
      scale = {
        smooth,
        step: closing || opening || 1,
        recovers: closing > 0 && closing >= opening,
        isSpent:
          opening > 0 &&
          middle(bounds(smooth, (one) => one.initial)) <= 2 * closing,
        isRefilled: closing === 0,
        subject: quantities.map(({ id }) => id).join(),
        rises:
          quantities.length > 0 &&
          this.gapWith(smooth, quantities[0]!, 1) >
            this.gapWith(smooth, quantities[0]!, 0),
        fixed:
          quantities.every((one) => this.isFixed(one)) ||
          (quantities.some((one) => this.clocks.has(one)) &&
            !quantities.some(
              (one) => this.isCount(one) || this.sources.isReckoned(one),
            )) ||
          bounds(atom.gap, this.sources.rangeOf)[0] > 0,
        isReckoned: quantities.some(this.sources.isReckoned),
        isChosen: quantities.some(this.sources.isChosen),
        isMilestone: !quantities.some(this.sources.isTrained),
        key: JSON.stringify(atom.gap, (_, part) => part?.id ?? part),
      };
      this.scales.set(atom, scale);
    }
    return scale;
  }

  private isFixed(quantity: Quantity): boolean {
    const { isMark, register } = quantity;
    return isMark || this.clocks.has(quantity) || !!register.variable.loop;
  }

  /** What one turn on a quantity does to the gap, in each of its two directions. */
  private effectsOn(gap: Term, quantity: Quantity): number[] {
    return (this.paces.get(quantity) ?? []).map(
      (pace) =>
        this.gapWith(gap, quantity, pace) - this.gapWith(gap, quantity, 0),
    );
  }

  /** At the start, with so much more of one quantity. */
  private gapWith(gap: Term, quantity: Quantity, more: number): number {
    const value = quantity.initial[0] + more;
    return middle(
      bounds(gap, (one) => (one === quantity ? [value, value] : one.initial)),
    );
  }
}

function smoothed(term: Term): Term {
  if (typeof term === "number") return term;
  if (term[0] === "rounded") return smoothed(term[1]);
  if (term[0] === "/" || term[0] === "÷")
    return ["÷", smoothed(term[1]), smoothed(term[2])];
  if (term[0] === "+" || term[0] === "-" || term[0] === "*")
    return [term[0], smoothed(term[1]), smoothed(term[2])];
  return term;
}
