// Simulated annealing over lists of rules. It knows little of how a game works, so it finds what planning overlooks:
// flour that must be bought before baking, a sword that pays for itself, or a seed under which a rare event comes.
import type { Budget } from "../../model/budget.ts";
import type { PlayState } from "../../search/play-state.ts";
import type { Course } from "../course.ts";
import type { Plan } from "../plan.ts";
import { RuleChanges } from "./changes.ts";
import { confirm, type Nearest } from "./confirm.ts";
import { Lots } from "./lots.ts";
import { partingFrom } from "./parting.ts";
import { RulePlayer, type Outcome, type Position } from "./player.ts";
import { Proposals } from "./proposals.ts";
import { Score } from "./score.ts";
import type { Strategy } from "./strategy.ts";
import type { Workshop } from "./workshop.ts";

const MAX_RULES = 24;
const MAX_EXAMPLES = 6;
/** A story with no last day is played for this many turns, if a log of them holds no more than so many numbers. */
const MIN_TURNS = 1500;
const MAX_LOG = 8e6;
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

export class RuleSearch {
  /** The least shortfall so far, and the tries since. */
  least = Infinity;
  fruitless = 0;
  private best: Strategy;
  private strategy: Strategy;
  private outcome!: Outcome;
  /** The weighted shortfall at the last progress, and the tries since. */
  private mark = Infinity;
  private stale = 0;
  private examplesSeen: number;
  private readonly course: Course;
  private readonly workshop: Workshop;
  private readonly start: PlayState;
  private readonly first: Position;
  private readonly maxTurns: number;
  private readonly lots: Lots;
  private readonly score: Score;
  private readonly player: RulePlayer;
  private readonly proposals: Proposals;
  private readonly changes: RuleChanges;

  /** The plan tells it what may be worth a rule. The first search for a target sets out from the best example, and a later one from any or none. */
  constructor(
    course: Course,
    workshop: Workshop,
    start: PlayState,
    plan: Plan,
    isFirst: boolean,
  ) {
    const { simulator, goodRules, examples } = workshop;
    const lots = (this.lots = new Lots(course.random));
    this.course = course;
    this.workshop = workshop;
    this.start = start;
    course.gauge.load(start.values);
    this.score = new Score(course, plan, simulator);
    this.player = new RulePlayer(course, simulator, this.score);
    this.proposals = new Proposals(course, this.player, this.score, lots);
    this.changes = new RuleChanges(this.proposals, lots, goodRules);
    const state = this.score.opened(simulator.stateOf(start.values));
    this.first = { node: 0, state, turn: 0 };
    this.maxTurns = Math.min(
      Math.max(MIN_TURNS, 4 * plan.length * plan.pace),
      MAX_LOG / state.length,
    );
    const example =
      !isFirst && lots.chance(0.6) && examples.at(-lots.upTo(examples.length));
    this.best = this.strategy = example || { rules: [], seed: start.seed };
    this.examplesSeen = isFirst ? 0 : examples.length;
    simulator.meter.work += 10 * simulator.places.length;
  }

  /** Whether the strategy in hand comes as far as the target's test. */
  get lasts(): boolean {
    return this.score.hasLasted(this.outcome.state);
  }

  /** Until the budget is spent, or the target is reached. It first tries the `seeds`, and what other searches have lately found. */
  run(budget: Budget, seeds: readonly number[]): void {
    const { simulator, examples } = this.workshop;
    this.adopt(this.strategy);
    const unseen = Math.max(this.examplesSeen, examples.length - MAX_EXAMPLES);
    for (const example of examples.slice(unseen)) this.attempt(example, budget);
    const { lasts } = this;
    for (const seed of seeds) this.attempt({ ...this.strategy, seed }, budget);
    while (!this.course.target.isSettled() && budget.spend(TRY_COST)) {
      this.fruitless++;
      if (++this.stale > PATIENCE) this.insist();
      this.attempt(this.changed(), budget);
      simulator.meter.charge(budget);
    }
    simulator.meter.charge(budget);
    if (!lasts && this.lasts) examples.push(this.strategy);
    this.examplesSeen = examples.length;
  }

  /** Has the machine play a strategy: by default the best. */
  confirm(budget: Budget, strategy = this.best): Nearest {
    const { course, player, start, maxTurns } = this;
    return confirm(course, player, strategy, start, maxTurns, budget);
  }

  private changed(): Strategy {
    const { lots, strategy } = this;
    const isEager = lots.chance(
      (EAGERNESS * EAGER_TRIES) / (EAGER_TRIES + this.stale),
    );
    if (this.workshop.log.length === 0 || (!isEager && lots.chance(NEW_SEEDS)))
      return { ...strategy, seed: 1 + lots.below(1e6) };
    let { rules } = strategy;
    if (isEager) rules = this.changes.applyObvious(rules);
    else
      do rules = this.changes.applyOne(rules);
      while (lots.chance(0.35));
    return { ...strategy, rules: rules.slice(0, MAX_RULES) };
  }

  private attempt(strategy: Strategy, budget: Budget): void {
    const { course, workshop, player, score, strategy: old } = this;
    const { open, model } = course.survey;
    const from =
      strategy.seed === old.seed
        ? partingFrom(player, workshop.log, old.rules, strategy.rules)
        : this.first;
    if (!from) return;
    const outcome = player.play(strategy, from, this.maxTurns);
    // It may have come to another ending that is looked for.
    const { block } = model.flow.graph.nodes[outcome.node]!;
    if (open.has(block)) {
      this.confirm(budget, strategy);
      if (!open.has(block)) workshop.examples.push(strategy);
    }

    const [before, after] = [score.of(this.outcome), score.of(outcome)];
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
    const { score, player, first, maxTurns } = this;
    const { log } = this.workshop;
    this.outcome = player.play({ rules, seed }, first, maxTurns, log);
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
    const { score, strategy } = this;
    const before = score.of(this.outcome);
    score.insist(this.outcome);
    this.adopt(strategy);
    const ratio = before / score.of(this.outcome);
    if (ratio > 0 && ratio < 1) score.rescale(ratio);
    this.adopt(strategy);
    [this.mark, this.stale] = [before, 0];
  }
}

const sizeOf = ({ rules }: Strategy): number =>
  rules.reduce((sum, { limits }) => sum + 2 + limits.length, 0);
