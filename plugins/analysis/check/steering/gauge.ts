// Measures how far a state is from a guard, in turns: ten coins short is one turn if a turn's work pays ten.
import { compare } from "../model/vector.ts";
import { changeBy } from "../proof/change.ts";
import type { Clocks } from "../proof/clocks.ts";
import type { Formula, Gap } from "../proof/formula.ts";
import {
  bounds,
  quantitiesIn,
  type Quantity,
  type Range,
  type Term,
} from "../proof/terms.ts";
import type { Model } from "../search/model.ts";
import { measureIn, type Values } from "../search/play-state.ts";

/** A gap that no answer can close counts this many times over. */
const FIXED = 1000;

const middle = ([low, high]: Range): number =>
  Number.isFinite(low + high)
    ? (low + high) / 2
    : Math.min(Math.max(0, low), high);

/** What is known of a gap whatever the state. */
interface Scale {
  /** By how much one assignment usually moves it. */
  readonly step: number;
  /** It hangs on the time, or on what is used up. */
  readonly fixed: boolean;
  /** Equal for gaps that are written alike. */
  readonly key: string;
}

export class Gauge {
  /** By quantity id: its value in the state last loaded, or wherever looking ahead has got to. */
  readonly now: (Range | undefined)[] = [];
  readonly get = (quantity: Quantity): Range =>
    this.now[quantity.id] ?? quantity.initial;
  /** Goes up whenever a state is loaded whose clocks differ from those of the last. */
  ticks = 0;
  readonly clocks: Clocks;
  private readonly model: Model;
  private readonly scales = new WeakMap<Gap, Scale>();
  private steps: Map<Quantity, number> | undefined;
  private loaded: Values = [];

  constructor(model: Model, clocks: Clocks) {
    this.model = model;
    this.clocks = clocks;
  }

  load(values: Values): void {
    const { lowering, registers } = this.model;
    compare(this.loaded, values, (id) => {
      for (const quantity of lowering.partsOf(registers.all[id]!).values()) {
        this.now[quantity.id] = measureIn(values, quantity);
        if (this.clocks.has(quantity)) this.ticks++;
      }
    });
    this.loaded = values;
  }

  /** Negative when there is room to spare. */
  turnsTo(atom: Gap): number {
    return middle(bounds(atom.gap, this.get)) / this.scaleOf(atom).step;
  }

  /** Zero when the formula holds. */
  shortfall(formula: Formula): number {
    if ("gap" in formula) {
      const turns = this.turnsTo(formula);
      return turns > 0 ? turns * (this.scaleOf(formula).fixed ? FIXED : 1) : 0;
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
  unmet(formula: Formula, bias: () => number = () => 1): Gap[] {
    if ("gap" in formula) return this.turnsTo(formula) > 0 ? [formula] : [];
    if ("all" in formula)
      return formula.all.flatMap((part) => this.unmet(part, bias));
    const distances = formula.any.map((part) => this.shortfall(part) * bias());
    const nearest = formula.any[distances.indexOf(Math.min(...distances))];
    return nearest ? this.unmet(nearest, bias) : [];
  }

  scaleOf(atom: Gap): Scale {
    let scale = this.scales.get(atom);
    if (!scale) {
      const quantities = quantitiesIn(atom.gap);
      scale = {
        step:
          Math.max(
            0,
            ...quantities.map((one) => this.effectOn(atom.gap, one)),
          ) || 1,
        fixed: quantities.every((one) => this.clocks.has(one) || one.isMark),
        key: JSON.stringify(atom.gap, (_, part) => part?.id ?? part),
      };
      this.scales.set(atom, scale);
    }
    return scale;
  }

  private effectOn(gap: Term, quantity: Quantity): number {
    this.steps ??= usualSteps(this.model);
    // Over several steps, since a division may hide one.
    const far = quantity.initial[0] + 8 * (this.steps.get(quantity) ?? 0);
    const moved = bounds(gap, (one) =>
      one === quantity ? [far, far] : one.initial,
    );
    return (
      Math.abs(middle(moved) - middle(bounds(gap, (one) => one.initial))) / 8
    );
  }
}

/** The median size of the assignments that add to each count, or take from it. */
function usualSteps({ flow }: Model): Map<Quantity, number> {
  const sizes = new Map<Quantity, number[]>();
  for (const { sets } of flow.edges.flat()) {
    for (const [quantity, term] of sets) {
      if (!quantity.counts || !quantitiesIn(term).includes(quantity)) continue;
      const size = Math.abs(
        middle(changeBy(term, quantity, (one) => one.initial)),
      );
      if (!sizes.has(quantity)) sizes.set(quantity, []);
      if (size > 0) sizes.get(quantity)!.push(size);
    }
  }
  return new Map(
    [...sizes].map(([quantity, all]) => [
      quantity,
      all.sort((a, b) => a - b)[all.length >> 1] ?? 1,
    ]),
  );
}
