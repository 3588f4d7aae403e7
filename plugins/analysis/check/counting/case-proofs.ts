import { memoise } from "../../../../src/story/maps.ts";
import type { Gauge } from "../mechanics/gauge.ts";
import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import { conditionFor, mayHold, type Condition } from "../proof/condition.ts";
import type { Gap } from "../proof/formula.ts";
import type { Stretches } from "../proof/stretches.ts";
import type { Quantity } from "../proof/terms.ts";
import type { Survey } from "../search/survey.ts";
import { boxesByCase } from "./cases.ts";
import { Splits } from "./splits.ts";
import type { Unrolled } from "./unroll.ts";

/** A block that no try has reached. */
export interface Doubt {
  readonly block: Block;
  /** All of its copies. */
  readonly nodes: readonly number[];
  /** What the best tries lacked. */
  readonly lacks: readonly Gap[];
}

/** They may waste this share of the budget for proofs. */
const WASTE = 0.2;

/** The work of testing a condition in one box. */
const TEST_COST = 5;

/** Proves blocks impossible by ranges that are worked out case by case. */
export class CaseProofs {
  private readonly survey: Survey;
  private readonly conditionsOf: (doubt: Doubt) => Condition[];
  private readonly splits: Splits;
  /** By the ids of a split: the most that it was allowed, or Infinity once it has been seen through. */
  private readonly tried = new Map<string, number>();
  private wasted = 0;

  constructor(survey: Survey, stretches: Stretches, gauge: Gauge) {
    this.survey = survey;
    this.conditionsOf = memoise(({ nodes }: Doubt) =>
      nodes.map((node) => conditionFor(stretches, node)),
    );
    this.splits = new Splits(survey.model, gauge);
  }

  /** The splits that are likeliest to tell come first. One that is made for a block may rule out any other. */
  ruleOut(doubts: readonly Doubt[], unrolled: Unrolled, budget: Budget): void {
    const { survey, splits } = this;
    for (const kind of ["byStages", "byCounts"] as const)
      for (const { block, lacks } of doubts)
        for (const split of splits[kind](lacks)) {
          if (!survey.open.has(block)) break;
          const { size } = survey.open;
          const share = budget.share(WASTE * budget.total - this.wasted);
          this.ruleOutBy(split, doubts, unrolled, share);
          if (survey.open.size === size) this.wasted += share.spent;
        }
  }

  private ruleOutBy(
    split: readonly Quantity[],
    doubts: readonly Doubt[],
    unrolled: Unrolled,
    budget: Budget,
  ): void {
    const { survey, conditionsOf, tried } = this;
    const { model } = survey;
    const name = split
      .map(({ id }) => id)
      .sort()
      .join();
    if (!name || budget.total <= 2 * (tried.get(name) ?? 0)) return;
    const open = doubts.filter(({ block }) => survey.open.has(block));
    const junctions = open.flatMap(conditionsOf).map(({ at }) => at);
    const boxes = boxesByCase(
      model,
      unrolled,
      new Set(junctions),
      split,
      budget,
    );
    tried.set(name, boxes ? Infinity : budget.total);
    if (!boxes) return;
    for (const doubt of open) {
      const isPossible = conditionsOf(doubt).some(({ at, test }) =>
        boxes
          .get(at)
          ?.some(
            (box) =>
              !budget.spend(TEST_COST) ||
              mayHold(model.flow.quantities, box, test),
          ),
      );
      if (!isPossible) survey.ruleOutFrom(doubt.block);
    }
  }
}
