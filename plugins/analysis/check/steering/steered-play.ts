// One playthrough under a plan.
import type { Input } from "../../../../src/story/story.ts";
import type { Block } from "../model/blocks.ts";
import type { Budget } from "../model/budget.ts";
import type { Edge, Way } from "../proof/graph.ts";
import { moveCost } from "../search/answers.ts";
import { nodeOf } from "../search/model.ts";
import type { PlayState } from "../search/play-state.ts";
import type { Course, Moment } from "./course.ts";
import type { Gate } from "../proof/loop-shape.ts";
import { Tracker, type Footprints } from "./footprints.ts";
import { Habits } from "./habits.ts";
import type { Judge } from "./look-ahead.ts";
import { optionsAt, type Option } from "../search/options.ts";
import { weighDraws, type Gamble } from "./gambles.ts";
import { costOf, type Aim, type Plan } from "./plan.ts";
import { Regrets } from "./regrets.ts";

export interface Result extends Footprints {
  /** With the aims that were learnt. */
  readonly plan: Plan;
  /** How far from the condition it came at best, and when. Infinite if it never got to where that is tested. */
  readonly shortfall: number;
  readonly nearest: Moment & {
    /** How many moves of a clock were followed by a question. */
    readonly turns: number;
  };
  readonly questions: readonly (Moment & { input: Input })[];
  /** Where it took the turn that put the target out of reach. */
  readonly lostAt?: PlayState;
  /** Empty unless luck was weighed. */
  readonly gambles: readonly Gamble[];
}

/** Whether to note what each draw might have given, or to take the best of that. The survey hears nothing of the best luck. */
export type Luck = "weighed" | "best";

/** A player who takes one answer this often with the clocks standing still, or goes this far unasked, is going in circles. */
const MAX_REPEATS = 1500;
const MAX_UNASKED = 50_000;
/** After so many answers in a row that take no time and do no good, the player would rather lose. */
const MAX_IDLE = 20;
/** Past so many turns, the story is taken to have no last day. */
const MAX_TURNS = 6000;
/** A fork is studied for regrets on its first visits, and then on one in this many.  A prime falls in step with no week. */
const SAMPLE = 11;
const FIRST_VISITS = 3;
const MAX_WEIGHT_IN_LUCK = 3;
/** A link of a chain of events counts as so many turns. */
const LINK = 1;
/** Measuring an aim takes this part of a step. */
const AIM_COST = 0.2;
/** The gap of a prerequisite that has served its purpose, or whose turn has not come. */
const DONE = -1e6;

export class SteeredPlay {
  private readonly course: Course;
  private readonly luck: Luck | undefined;
  private readonly gambles: Gamble[] = [];
  private readonly regrets: Regrets;
  private plan: Plan;
  /** Those of the plan that are not done with. */
  private aims: readonly Aim[];
  private time = 0;
  private turns = 0;
  private idle = 0;
  private readonly habits: Habits;
  /** Written into the diary, and not yet carried out. */
  private tasks: Gate[] = [];
  private readonly visits = new Map<Block, number>();
  /** By node: how often it was chosen since the clocks last moved. */
  private readonly repeats = new Map<number, number>();

  constructor(course: Course, plan: Plan, luck?: Luck) {
    this.course = course;
    this.regrets = new Regrets(course);
    this.habits = new Habits(course.gauge, plan);
    this.plan = plan;
    this.aims = plan.aims;
    this.luck = luck;
  }

  run(start: PlayState, budget: Budget): Result {
    const {
      survey,
      target,
      shape,
      gauge,
      lookAhead,
      approach,
      condition,
      formula,
    } = this.course;
    const questions: (Moment & { input: Input })[] = [];
    let [shortfall, unasked] = [Infinity, 0];
    let nearest = { state: start, time: 0, turns: 0 };
    let state: PlayState | undefined = start;
    const tracker = new Tracker(this.course, start);
    let lastFork: PlayState | undefined;
    let lostAt: PlayState | undefined;
    lookAhead.forget();

    while (
      state &&
      budget.spend(moveCost(state) + lookAhead.work) &&
      !target.isSettled()
    ) {
      lookAhead.work = 0;
      const node = nodeOf(survey.model, state).id;
      tracker.pass(state, node);
      if (!approach.has(node) && lastFork) this.study((lostAt = lastFork), 1);
      if (
        !approach.has(node) ||
        ++unasked > MAX_UNASKED ||
        this.turns > MAX_TURNS
      )
        break;
      this.arriveAt(node);

      let input: Input | undefined;
      if (state.rest) {
        const isNewTurn = this.time !== questions.at(-1)?.time;
        if (isNewTurn) this.turns++;
        if (isNewTurn && gauge.clocks.size > 0) this.repeats.clear();
        if (!(input = this.answer(state))) break;
        questions.push({ state, time: this.time, input });
        [unasked, lastFork] = [0, undefined];
      } else if (node === condition.at) {
        gauge.load(state.values);
        let missed = gauge.shortfall(formula);
        missed += missed && LINK * this.linksLeft();
        if (missed <= shortfall)
          [shortfall, nearest] = [
            missed,
            { state, time: this.time, turns: this.turns },
          ];
        lastFork = undefined;
      } else if (
        shape.ways[node]!.length > 1 &&
        state.block.op?.op !== "choice" &&
        !condition.covers.has(node)
      ) {
        lastFork = state;
      }
      if (gauge.takesTime(state)) this.time++;
      const next = this.move(state, input, budget);
      // Counted by where it led, so that a rare turn of events is studied each time.
      if (next && lastFork === state)
        this.study(state, this.sample(next.block));
      state = next;
    }
    const { plan, gambles } = this;
    return {
      ...tracker.footprints,
      plan,
      shortfall,
      nearest,
      questions,
      lostAt,
      gambles,
    };
  }

  /** Lets go of the aims and the tasks that are done with there. */
  private arriveAt(node: number): void {
    const { shape, sources } = this.course;
    const isDone = ({ once, opens, serves }: Aim): boolean =>
      !!once && !serves && opens!.way.to.id === node;
    if (this.aims.some(isDone))
      this.aims = this.aims.filter((aim) => !isDone(aim));
    const isTask = (way: Edge): boolean => sources.gates.diary.ways.has(way);
    if (this.tasks.length > 0 && shape.ways[node]!.some(isTask))
      this.tasks = [];
  }

  /** How many milestones on the way to others are still to come, in the state that the gauge holds. */
  private linksLeft(): number {
    const { gauge } = this.course;
    return this.aims.filter(
      ({ atom, serves }) =>
        serves &&
        gauge.scaleOf(atom).isMilestone &&
        gauge.turnsTo(serves) > 0 &&
        gauge.turnsTo(atom) > 0,
    ).length;
  }

  private move(
    state: PlayState,
    input: Input | undefined,
    budget: Budget,
  ): PlayState | undefined {
    const { luck } = this;
    const next = this.course.survey.move(state, input);
    if (!luck || input || !next || next.draws === state.draws) return next;

    // A flag counts for much at a menu, so as not to be missed. Here that would drown all else.
    const aims = this.aims.map((aim) => ({
      ...aim,
      weight: Math.min(aim.weight, MAX_WEIGHT_IN_LUCK),
    }));
    const judge = this.standAt(state, false, aims);
    const { gambles, luckiest } = weighDraws(this.course, judge, state, budget);
    if (!judge.satisfied) this.gambles.push(...gambles);
    return luck === "best" ? luckiest : next;
  }

  private standAt(state: PlayState, calm = false, aims = this.aims): Judge {
    const { survey, gauge, lookAhead, formula, random } = this.course;
    const { plan, time } = this;
    gauge.load(state.values);
    lookAhead.carryOut(this.tasks);
    const measure = (): number[] => {
      lookAhead.work += aims.length * AIM_COST;
      return aims.map(({ atom, serves, after }) =>
        (serves && gauge.turnsTo(serves) <= 0) ||
        (after && gauge.turnsTo(after) > 0)
          ? DONE
          : gauge.turnsTo(atom),
      );
    };
    const before = measure();
    let gaps = before;
    const mayHold = aims.every(({ shared }, at) => !shared || before[at]! <= 0);
    const judge: Judge = {
      cost: () => costOf(aims, (gaps = measure()), plan, time, calm),
      isNearer: () => gaps.some((gap, at) => gap < before[at]!),
      satisfied: mayHold && gauge.shortfall(formula) === 0,
      restless: this.idle > MAX_IDLE,
      whim: (node) => 1e-4 * (this.repeats.get(node) ?? 0) + 1e-6 * random(),
    };
    lookAhead.standAt(nodeOf(survey.model, state).id, judge);
    return judge;
  }

  /** Nothing when the player is going in circles. */
  private answer(state: PlayState): Input | undefined {
    const { lookAhead } = this.course;
    const judge = this.standAt(state);
    const options = this.habits.untried(
      state,
      optionsAt(this.course.survey.model, state),
      `${this.time} ${judge.cost()}`,
    );
    const habit = this.habits.at(state, options, this.aims);
    if (habit && !this.repeats.has(habit.to.id)) {
      this.repeats.set(habit.to.id, 1);
      return this.note(habit);
    }
    const [option, cost] = lookAhead.choose(options);
    this.habits.form(state, option);
    const { to } = option;
    const repeats = (this.repeats.get(to.id) ?? 0) + 1;
    this.repeats.set(to.id, repeats);
    this.regrets.earn(lookAhead.gainOf(cost));
    this.idle = lookAhead.isIdle(cost) ? this.idle + 1 : 0;
    // With nothing good on offer, what is closed matters most.
    const times =
      this.sample(state.block) ||
      Number(!lookAhead.helps(cost) && this.time % 3 === 0);
    this.study(state, times, option);
    return repeats > MAX_REPEATS ? undefined : this.note(option);
  }

  private note({ to, input }: Option): Input {
    const task = this.course.sources.gates.diary.tasks.get(to.id);
    if (task) this.tasks.push(task);
    return input;
  }

  /** How many visits to the place this one stands for: often none. */
  private sample(place: Block): number {
    const visits = this.visits.get(place) ?? 0;
    this.visits.set(place, visits + 1);
    const isRare = visits < SAMPLE && visits * FIRST_VISITS < this.turns;
    if (visits < FIRST_VISITS || isRare) return 1;
    return visits % SAMPLE === 0 ? SAMPLE : 0;
  }

  /** Learns from a fork, at which the player took an `option`, or luck or a condition decides. */
  private study(state: PlayState, times: number, option?: Way): void {
    if (times === 0) return;
    const { survey, shape, lookAhead } = this.course;
    const fork = nodeOf(survey.model, state).id;
    if (!this.regrets.isInstructive(fork)) return;
    this.standAt(state, true);
    const learnt = this.regrets.learn(fork, this.plan, this.time, times, () => {
      const taken = option
        ? [option]
        : shape.ways[fork]!.filter((way) => lookAhead.isOpen(way));
      return taken.reduce(
        (sum, way) => sum + lookAhead.costOf(way) / taken.length,
        0,
      );
    });
    if (learnt.length === 0) return;
    this.plan = { ...this.plan, aims: [...this.plan.aims, ...learnt] };
    this.aims = [...this.aims, ...learnt];
    this.course.lookAhead.forget();
  }
}
