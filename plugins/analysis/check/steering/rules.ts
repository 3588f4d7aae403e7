// A player who goes by a list of rules, such as "nap when fatigue is 8 or more". It looks at nothing else, so it plays fast.
import type { Op } from "../../../../src/story/program.ts";
import type { Input } from "../../../../src/story/story.ts";
import type { Budget } from "../model/budget.ts";
import type { Quantity } from "../proof/terms.ts";
import { answersAt, moveCost } from "../search/answers.ts";
import { nodeOf } from "../search/model.ts";
import { valueOf, type PlayState } from "../search/play-state.ts";
import type { Course, Moment } from "./course.ts";
import { FIXED } from "../mechanics/gauge.ts";

/** That a quantity, or without one the time, is at least (side 1) or at most (side -1) the value. */
export interface Limit {
  readonly quantity?: Quantity;
  readonly side: number;
  readonly value: number;
}

export interface Rule {
  /** By question. There are several for an option of a menu within a menu. */
  readonly answers: ReadonlyMap<Op, Input>;
  readonly limits: readonly Limit[];
}

export interface Strategy {
  /** The first that applies gives the answer. */
  readonly rules: readonly Rule[];
  /** Where none does: the answers of another playthrough, by question and time. */
  readonly script: ReadonlyMap<Op, readonly (Input[] | undefined)[]>;
  readonly seed: number;
}

export interface Turn extends Moment {
  readonly input: Input;
  /** How often no rule had applied to this question at this time, before this turn and with it. */
  readonly unruled: readonly [before: number, after: number];
}

export interface Outcome {
  readonly strategy: Strategy;
  /** As for a steered playthrough, but one that never gets to the test is nearer for lasting longer. */
  readonly shortfall: number;
  readonly nearest: Moment;
  readonly turns: readonly Turn[];
}

/** More answers than this at one time, or moves with no question, are taken to go in circles. */
const MAX_AT_ONCE = 300;
const MAX_UNASKED = 50_000;
const MAX_RESCUES = 6;
export const UNTESTED = 1e9;
/** Trying a rule takes this part of a step. */
const RULE_COST = 1 / 12;

export function valueAt({ state, time }: Moment, quantity?: Quantity): number {
  return quantity
    ? quantity.measure(valueOf(state.values, quantity.register))
    : time;
}

function isOpen({ rest }: PlayState, input: Input): boolean {
  if (rest?.type !== "choice" || input.type !== "choose") return true;
  return rest.options.some(({ id, enabled }) => enabled && id === input.id);
}

function turnAt(
  { survey }: Course,
  { rules, script }: Strategy,
  moment: Moment,
  unruled: number,
): Turn {
  const { state, time } = moment;
  const question = state.block.op!;
  const holds = ({ quantity, side, value }: Limit): boolean =>
    side * valueAt(moment, quantity) >= side * value;
  for (const { answers, limits } of rules) {
    const input = answers.get(question);
    if (input && limits.every(holds) && isOpen(state, input))
      return { state, time, input, unruled: [unruled, unruled] };
  }
  const scripted = script.get(question)?.[time] ?? [];
  let input = scripted[unruled];
  if (!input || !isOpen(state, input)) {
    // The last option is most often the one that rests, or leaves.
    const { inputs } = answersAt(survey.model, state);
    const tried = Math.max(unruled - scripted.length, 0);
    input = inputs.at(-1 - (tried % inputs.length))!;
  }
  return { state, time, input, unruled: [unruled, unruled + 1] };
}

/** Plays for at most so many turns. It takes over those of an `earlier` playthrough up to the first that it would answer otherwise. */
export function playByRules(
  course: Course,
  strategy: Strategy,
  start: PlayState,
  maxTurns: number,
  budget: Budget,
  earlier?: Outcome,
): Outcome {
  const { survey, target, gauge, approach, condition, formula } = course;
  const { model } = survey;
  const turnCost = 1 + RULE_COST * strategy.rules.length;
  const turns: Turn[] = [];
  let [shortfall, nearest] = [Infinity, { state: start, time: 0 }];
  let { state, time }: { state?: PlayState; time: number } = nearest;

  if (earlier?.strategy.seed === strategy.seed) {
    const parting = earlier.turns.find((turn) => {
      const own = turnAt(course, strategy, turn, turn.unruled[0]);
      budget.spend(turnCost / 2);
      const differs =
        own.unruled[1] !== turn.unruled[1] || !isSame(own.input, turn.input);
      if (!differs) turns.push(turn);
      return differs;
    });
    if (!parting) return { ...earlier, strategy };
    ({ state, time } = parting);
    if (earlier.nearest.time < time && earlier.shortfall < UNTESTED / 2)
      ({ shortfall, nearest } = earlier);
  }

  const tested = model.flow.graph.nodes[condition.at]!;
  let [unasked, atOnce, rescues] = [0, 0, 0];
  /** The last turn, unless the game has since come to its proper end. */
  let fatal: Turn | undefined;
  while (state && budget.spend(moveCost(state)) && ++unasked < MAX_UNASKED) {
    let input: Input | undefined;
    if (state.rest) {
      const isOver = turns.length >= maxTurns || ++atOnce > MAX_AT_ONCE;
      if (isOver || target.isSettled()) break;
      fatal = turnAt(
        course,
        strategy,
        { state, time },
        unruledSoFar(turns, state, time),
      );
      budget.spend(turnCost);
      turns.push(fatal);
      [input, unasked, rescues] = [fatal.input, 0, 0];
    } else if (
      state.block === tested.block &&
      nodeOf(model, state) === tested
    ) {
      gauge.load(state.values);
      const missed = gauge.shortfall(formula);
      budget.spend(course.testCost);
      if (missed <= shortfall) [shortfall, nearest] = [missed, { state, time }];
      if (missed < FIXED) fatal = undefined;
    }
    if (gauge.takesTime(state)) [time, atOnce] = [time + 1, 0];
    state = survey.move(state, input);
    if (state?.rest && !approach.has(nodeOf(model, state).id))
      state = undefined;

    // An answer that loses the game at once is taken back, so that rules need not provide for that.
    while (!state && fatal && rescues < MAX_RESCUES) {
      const other = answersAt(model, fatal.state).inputs.at(-++rescues);
      state = other && survey.move(fatal.state, other);
      time = fatal.time + Number(gauge.takesTime(fatal.state));
    }
  }
  shortfall = Math.min(shortfall, UNTESTED - time);
  return { strategy, shortfall, nearest, turns };
}

function unruledSoFar(
  turns: readonly Turn[],
  { block }: PlayState,
  time: number,
): number {
  const last = turns.findLast(
    (turn) => turn.time !== time || turn.state.block.op === block.op,
  );
  return last?.time === time ? last.unruled[1] : 0;
}

const keyOf = (input: Input): unknown =>
  "id" in input ? input.id : "value" in input && input.value;

const isSame = (a: Input, b: Input): boolean => keyOf(a) === keyOf(b);
