// Simulated annealing over lists of rules. It knows nothing of how a game works, so it finds what planning overlooks:
// flour that must be bought before baking, a sword that pays for itself, or the last point of a near miss.
import type { Op } from "../../../../src/story/program.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Budget } from "../model/budget.ts";
import type { PlayState } from "../search/play-state.ts";
import type { Course, Moment } from "./course.ts";
import { RuleChanges } from "./rule-changes.ts";
import { playByRules, type Outcome, type Strategy } from "./rules.ts";

const MAX_RULES = 24;
/** A story with no last day is played for this many turns, or for as long as the playthrough that the search set out from. */
const MIN_TURNS = 1500;
/** A change for the worse by this share of the shortfall is often kept, to get out of a rut. */
const TEMPERATURE = 0.02;

export class RuleSearch {
  best: Outcome;
  /** Tries since the best. */
  fruitless = 0;
  private current: Outcome;
  private readonly course: Course;
  private readonly start: PlayState;
  private readonly maxTurns: number;

  /** Where no rule applies, it gives the answers to the `questions` of another playthrough. */
  constructor(
    course: Course,
    start: PlayState,
    questions: readonly (Moment & { input: Input })[],
    budget: Budget,
  ) {
    const script = new Map<Op, Input[][]>();
    for (const { state, time, input } of questions) {
      if (!script.has(state.block.op!)) script.set(state.block.op!, []);
      (script.get(state.block.op!)![time] ??= []).push(input);
    }
    this.course = course;
    this.start = start;
    this.maxTurns = Math.max(MIN_TURNS, 1.2 * questions.length);
    const strategy = { rules: [], script, seed: start.seed };
    this.best = this.current = playByRules(
      course,
      strategy,
      start,
      this.maxTurns,
      budget,
    );
  }

  attempt(budget: Budget): void {
    const { course, start, maxTurns, current } = this;
    this.fruitless++;
    budget.spend(10);
    if (current.turns.length === 0) return;
    let { rules } = current.strategy;
    const changes = new RuleChanges(course, current.turns, budget);
    do rules = changes.applyOne(rules);
    while (course.random() < 0.4);
    const strategy: Strategy = {
      ...current.strategy,
      rules: rules.slice(0, MAX_RULES),
    };
    const outcome = playByRules(
      course,
      strategy,
      start,
      maxTurns,
      budget,
      current,
    );

    const heat = TEMPERATURE * Math.min(current.shortfall + 2, 50);
    if (
      outcome.shortfall <=
      current.shortfall - heat * Math.log(course.random())
    )
      this.current = outcome;
    if (outcome.shortfall >= this.best.shortfall) return;
    [this.best, this.fruitless] = [outcome, 0];
    course.goodRules.push(
      ...rules.filter((rule) => !current.strategy.rules.includes(rule)),
    );
  }
}
