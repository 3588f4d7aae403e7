// Simulated annealing over lists of rules. It knows little of how a game works, so it finds what planning overlooks:
// flour that must be bought before baking, a sword that pays for itself, or a seed under which a rare event comes.
import type { Budget } from "../../model/budget.ts";
import { RuleChanges } from "./changes.ts";
import { Lots } from "./lots.ts";
import { partingFrom } from "./parting.ts";
import type { Outcome } from "./player.ts";
import { Proposals } from "./proposals.ts";
import type { Rehearsal } from "./rehearsal.ts";
import type { Search } from "./restarts.ts";
import type { Strategy } from "./strategy.ts";

const MAX_RULES = 48;
const MAX_EXAMPLES = 6;
/** It is stuck after so many tries without gain. */
const MAX_FRUITLESS = 1000;
/** A change for the worse by this share of the shortfall is often kept, to get out of a rut. */
const TEMPERATURE = 0.02;
/** A limit must be worth this share of it, and a rule twice that. */
const CLUTTER = 0.002;
/** After so many tries that took less than this share off the shortfall, what is still unmet gets more weight. */
const PATIENCE = 300;
const PROGRESS = 0.03;
/** The share of the tries that change only the seed. */
const NEW_SEEDS = 0.18;
/** Just after progress, this share of the tries make an obvious change. It is halved after so many tries. */
const EAGERNESS = 0.85;
const EAGER_TRIES = 15;
/** The work of making up a try, in steps. */
const TRY_COST = 10;

export class RuleSearch implements Search {
  readonly rehearsal: Rehearsal;
  best: Strategy;
  least = Infinity;
  /** The tries since the least shortfall. */
  private fruitless = 0;
  private strategy: Strategy;
  private outcome!: Outcome;
  /** The weighted shortfall of the strategy in hand. */
  private miss = Infinity;
  /** That at the last progress, and the tries since. */
  private mark = Infinity;
  private stale = 0;
  private examplesSeen: number;
  private readonly lots: Lots;
  private readonly proposals: Proposals;
  private readonly changes: RuleChanges;

  /** The first search for a target sets out from the best example, and a later one from any or none. */
  constructor(rehearsal: Rehearsal, isFirst: boolean) {
    const { course, workshop, player, score, start } = rehearsal;
    const { goodRules, examples } = workshop;
    const lots = (this.lots = new Lots(course.random));
    this.rehearsal = rehearsal;
    this.proposals = new Proposals(course, player, score, lots);
    this.changes = new RuleChanges(this.proposals, lots, goodRules);
    const example =
      !isFirst && lots.chance(0.6) && examples.at(-lots.upTo(examples.length));
    this.best = this.strategy = example || { rules: [], seed: start.seed };
    this.examplesSeen = isFirst ? 0 : examples.length;
  }

  get isStuck(): boolean {
    return this.fruitless > MAX_FRUITLESS;
  }

  /** Until the budget is spent, or the target is reached. It first tries the `leads`, and what other searches have lately found. */
  run(budget: Budget, leads: readonly Partial<Strategy>[]): void {
    const { course, workshop, score } = this.rehearsal;
    const { simulator, examples } = workshop;
    const lasts = (): boolean => score.hasLasted(this.outcome.state);
    this.adopt(this.strategy);
    const unseen = Math.max(this.examplesSeen, examples.length - MAX_EXAMPLES);
    for (const lead of [...examples.slice(unseen), ...leads])
      this.attempt({ ...this.strategy, ...lead }, budget);
    const hadLasted = lasts();
    while (!course.target.isSettled() && budget.spend(TRY_COST)) {
      this.fruitless++;
      if (++this.stale > PATIENCE) this.insist();
      this.attempt(this.changed(), budget);
      simulator.meter.charge(budget);
    }
    simulator.meter.charge(budget);
    if (!hadLasted && lasts()) examples.push(this.strategy);
    this.examplesSeen = examples.length;
  }

  private changed(): Strategy {
    const { lots, strategy } = this;
    const isEager = lots.chance(
      (EAGERNESS * EAGER_TRIES) / (EAGER_TRIES + this.stale),
    );
    const { log } = this.rehearsal.workshop;
    if (log.length === 0 || (!isEager && lots.chance(NEW_SEEDS)))
      return { ...strategy, seed: lots.seed() };
    let { rules } = strategy;
    if (isEager) rules = this.changes.applyObvious(rules);
    else
      do rules = this.changes.applyOne(rules);
      while (lots.chance(0.35));
    return { ...strategy, rules: rules.slice(0, MAX_RULES) };
  }

  private attempt(strategy: Strategy, budget: Budget): void {
    const { rehearsal, strategy: old, miss: before } = this;
    const { course, workshop, player, score, first } = rehearsal;
    const from =
      strategy.seed === old.seed
        ? partingFrom(player, workshop.log, old.rules, strategy.rules)
        : first;
    if (!from) return;
    const after = score.of(rehearsal.play(strategy, budget, from));
    const scale = Math.min(before + 2, 50);
    const allowed =
      CLUTTER * (sizeOf(old) - sizeOf(strategy)) -
      TEMPERATURE * Math.log(course.random());
    if (!(after <= before + scale * allowed)) return;
    this.adopt(strategy);
    if (after >= (1 - PROGRESS) * this.mark) return;
    [this.mark, this.stale] = [after, 0];
    workshop.goodRules.push(
      ...this.strategy.rules.filter((rule) => !old.rules.includes(rule)),
    );
  }

  /** Goes on from the strategy, less the rules that never applied. */
  private adopt({ rules, seed }: Strategy): void {
    const { score, workshop } = this.rehearsal;
    const { log } = workshop;
    this.outcome = this.rehearsal.record({ rules, seed });
    this.miss = score.of(this.outcome);
    const used = new Set(log.map(({ rule }) => rule));
    const strategy = { rules: rules.filter((rule) => used.has(rule)), seed };
    this.strategy = strategy;
    this.proposals.current = {
      strategy,
      log,
      unmet: score.unmet(this.outcome),
    };
    const shortfall = score.plainly(this.outcome);
    if (shortfall < this.least)
      [this.best, this.least, this.fruitless] = [strategy, shortfall, 0];
  }

  /** The weights are then scaled to leave the shortfall as it was. */
  private insist(): void {
    const { strategy, miss: before } = this;
    const { score } = this.rehearsal;
    score.insist(this.outcome);
    this.adopt(strategy);
    const ratio = before / this.miss;
    if (ratio > 0 && ratio < 1) {
      score.rescale(ratio);
      this.adopt(strategy);
    }
    [this.mark, this.stale] = [before, 0];
  }
}

const sizeOf = ({ rules }: Strategy): number =>
  rules.reduce((sum, { limits }) => sum + 2 + limits.length, 0);
