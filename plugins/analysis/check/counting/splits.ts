// Picks the quantities whose values are worth telling apart in a proof by cases, from what a player's best tries lacked.
import type { Gauge } from "../mechanics/gauge.ts";
import { isEligible } from "../proof/departures.ts";
import type { Gap } from "../proof/formula.ts";
import type { Gate } from "../proof/loop-shape.ts";
import { quantitiesIn, type Quantity } from "../proof/terms.ts";
import type { Model } from "../search/model.ts";

/** A quantity has few values if its range is no wider than this. */
const FEW = 12;
/** Of the things that were lacking, so many have a split of their own. */
const MAX_ALONE = 4;
/** Of more events than this that may outrank one, only those count that wait for nothing but the day. */
const MAX_RIVALS = 8;

export class Splits {
  private readonly model: Model;
  private readonly gauge: Gauge;

  constructor(model: Model, gauge: Gauge) {
    this.model = model;
    this.gauge = gauge;
  }

  /** By the flags and stages among the gaps, with what they wait for: each alone, and all together. The smallest come first. */
  byStages(gaps: readonly Gap[]): Quantity[][] {
    const stages = this.quantitiesOf(gaps).filter(this.isStage);
    return [...stages.slice(0, MAX_ALONE).map((one) => [one]), stages]
      .map((some) => [...new Set([...some, ...this.awaitedBy(some)])])
      .sort((a, b) => a.length - b.length);
  }

  /** By what the other counts among the gaps wait for, and by the first of those counts. That is for a short game. */
  byCounts(gaps: readonly Gap[]): Quantity[][] {
    const counts = this.quantitiesOf(gaps).filter((one) => !this.isStage(one));
    return [this.awaitedBy(counts), counts.slice(0, 1)];
  }

  private quantitiesOf(gaps: readonly Gap[]): Quantity[] {
    return [...new Set(gaps.flatMap(({ gap }) => quantitiesIn(gap)))].filter(
      this.canSplit,
    );
  }

  private readonly canSplit = (quantity: Quantity): boolean =>
    quantity.whole &&
    !this.gauge.clocks.has(quantity) &&
    !this.model.flow.graph.given.has(quantity.register.name) &&
    this.gauge.sources.of(quantity).length > 0;

  /** It has few values, or goes up a step at a time when something happens. */
  private readonly isStage = (quantity: Quantity): boolean => {
    const { sources } = this.gauge;
    const [least, most] = sources.rangeOf(quantity);
    const goesBySteps = sources
      .of(quantity)
      .every(
        ({ term }) =>
          typeof term === "number" || (term[0] === "+" && term[2] === 1),
      );
    return most - least <= FEW || (goesBySteps && !sources.isTrained(quantity));
  };

  /** The stages that are tested on the way to their assignments. */
  private awaitedBy(quantities: readonly Quantity[]): Quantity[] {
    const tested = quantities
      .flatMap(this.gauge.sources.of)
      .flatMap(({ gates }) => gates)
      .flatMap((gate) => [
        ...quantitiesIn(gate.way.guard),
        ...this.rivalsAt(gate),
      ]);
    return [...new Set(tested)].filter(this.canSplit).filter(this.isStage);
  }

  /** The marks of the events that may come before the gate's own, or as soon. */
  private rivalsAt({ fork, way }: Gate): Quantity[] {
    const { flow, blocks, lowering } = this.model;
    const { op } = flow.graph.nodes[fork]!.block;
    const events = op?.op === "draw" ? (op.events ?? []) : [];
    const own = events.find(
      ({ target }) => blocks.target(target) === way.to.block,
    );
    const rivals = events
      .filter(({ priority = 0 }) => {
        const rank = Number(priority);
        return own && rank > 0 && rank >= Number(own.priority ?? 0);
      })
      .map((event) => quantitiesIn(isEligible(lowering, event)));
    const isSure = (read: Quantity[]): boolean =>
      read.every((one) => one.isMark || this.gauge.clocks.has(one));
    const takesAll = own?.priority && rivals.length <= MAX_RIVALS;
    return rivals
      .filter((read) => takesAll || isSure(read))
      .flat()
      .filter(({ isMark }) => isMark);
  }
}
