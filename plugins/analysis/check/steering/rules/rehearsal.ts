// Plays strategies towards one target in the simulator, and has the machine play any that comes to something new.
import type { Budget } from "../../model/budget.ts";
import { horizonOf } from "../../proof/clocks.ts";
import type { Gap } from "../../proof/formula.ts";
import type { PlayState } from "../../search/play-state.ts";
import type { Course } from "../course.ts";
import { startOf, type Plan } from "../plan.ts";
import { confirm, type Nearest } from "./confirm.ts";
import {
  RulePlayer,
  type Asked,
  type Outcome,
  type Position,
} from "./player.ts";
import { Score } from "./score.ts";
import type { Strategy } from "./strategy.ts";
import type { Workshop } from "./workshop.ts";

/** A story may have no end, so only so many answers are given: for each day that it names, and at least and at most. */
const TURNS_A_DAY = 50;
const MIN_TURNS = 1500;
const MAX_TURNS = 20_000;
/** A log of them holds no more than so many numbers. */
const MAX_LOG = 8e6;
/** The work of making a score, for each node of the graph. */
const NODE_COST = 10;

export class Rehearsal {
  readonly course: Course;
  readonly workshop: Workshop;
  readonly score: Score;
  readonly player: RulePlayer;
  readonly first: Position;
  readonly start: PlayState;
  readonly maxTurns: number;

  /** The plan tells what may be worth a rule. */
  constructor(course: Course, workshop: Workshop, plan: Plan) {
    const { gauge, survey } = course;
    const { simulator } = workshop;
    this.course = course;
    this.workshop = workshop;
    this.start = startOf(survey, plan);
    gauge.load(this.start.values);
    this.score = new Score(course, plan, simulator);
    this.player = new RulePlayer(course, simulator, this.score);
    const state = this.score.opened(simulator.stateOf(this.start.values));
    this.first = { node: 0, state, turn: 0 };
    const days = Math.max(0, ...[...gauge.clocks].map(horizonOf));
    this.maxTurns = Math.min(
      Math.max(TURNS_A_DAY * days, 4 * plan.length * plan.pace, MIN_TURNS),
      MAX_TURNS,
      MAX_LOG / state.length,
    );
    simulator.meter.work += NODE_COST * simulator.places.length;
  }

  play(strategy: Strategy, budget: Budget, from = this.first): Outcome {
    const { course, workshop, player, score } = this;
    const { survey, upkeep, isFinal } = course;
    const outcome = player.play(strategy, from, this.maxTurns);
    // It may have come to another ending that is looked for.
    const { block } = survey.model.flow.graph.nodes[outcome.node]!;
    if (survey.open.has(block)) {
      const { spent } = budget;
      this.confirm(strategy, budget);
      if (!survey.open.has(block)) workshop.examples.push(strategy);
      // A new route is played again at the end, at about the same cost.
      budget.spend(budget.spent - spent);
    }
    const lasts = isFinal && score.hasLasted(outcome.state);
    if (lasts && !upkeep.hasLasted) this.measureGame(strategy);
    workshop.simulator.meter.charge(budget);
    return outcome;
  }

  /** It leaves each question in the workshop's log. */
  record(strategy: Strategy): Outcome {
    const { player, first, maxTurns, workshop } = this;
    return player.play(strategy, first, maxTurns, workshop.log);
  }

  lacksOf(strategy: Strategy): Gap[] {
    const { player, score, first, maxTurns } = this;
    const last = player.play(strategy, first, maxTurns);
    return score
      .unmet(last)
      .filter(({ read }) => read(last.state) > 0)
      .map(({ atom }) => atom);
  }

  confirm(strategy: Strategy, budget: Budget): Nearest {
    const { course, player, start, maxTurns } = this;
    return confirm(course, player, strategy, start, maxTurns, budget);
  }

  private measureGame(strategy: Strategy): void {
    const { upkeep } = this.course;
    const log: Asked[] = [];
    const { state } = this.player.play(
      strategy,
      this.first,
      this.maxTurns,
      log,
    );
    const length = state[this.player.simulator.paths.time]!;
    const turns = new Set(log.map(({ time }) => time)).size;
    upkeep.hasLasted = true;
    if (length > 0 && turns > 0)
      upkeep.timing = { length, pace: turns / length };
  }
}
