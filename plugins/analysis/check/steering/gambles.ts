// What else the draws of a move could have given, and what a steered player would have thought of that.
import { StoryFault } from "../../../../src/story/fault.ts";
import type { Draw } from "../../../../src/story/story.ts";
import type { Budget } from "../model/budget.ts";
import { compare } from "../model/vector.ts";
import { moveCost } from "../search/answers.ts";
import { nodeOf } from "../search/model.ts";
import type { Forced, PlayState } from "../search/play-state.ts";
import type { Walker } from "../search/walker.ts";
import type { Course } from "./course.ts";
import type { Judge } from "./look-ahead.ts";
import { isOnce } from "../mechanics/gates.ts";

/** A draw, with what its values would have cost. */
export interface Gamble extends Draw {
  /** Its number in its stream. */
  readonly count: number;
  readonly prices: readonly Price[];
}

export interface Price {
  /** It holds from this value up to the next price's. */
  readonly from: number;
  /** In turns. */
  readonly cost: number;
  /** Whether it can come only once in a playthrough. */
  readonly once: boolean;
}

/** Where the move leads when a draw gives this value, or any up to the next outcome's. */
interface Outcome {
  readonly from: number;
  readonly state: PlayState;
}

/** A range this narrow is tried value by value. A wider one is halved for as long as its ends differ, down to a 64th. */
const FEW_VALUES = 20;
const PIECES = 64;

/** No outcome counts as worse than the best by more turns than this, not even one that loses the game. */
const MAX_COST = 20;

/** The look-ahead must stand at the state, whose move draws. `luckiest` is the state after it, had each draw gone as well as it could. */
export function weighDraws(
  { survey: { model }, shape, gauge, lookAhead }: Course,
  judge: Judge,
  start: PlayState,
  budget: Budget,
): { gambles: Gamble[]; luckiest?: PlayState } {
  const ways = shape.ways[nodeOf(model, start).id]!;
  const best: number[] = [];
  const gambles = outcomesAt(model.walker, start, budget).map(
    ({ draw: { before, odds, ...draw }, outcomes }) => {
      const weighed = outcomes.map(({ from, state }) => {
        const to = nodeOf(model, state);
        const way = ways.find((way) => way.to === to);
        gauge.load(state.values);
        const cost =
          ways.length > 1 ? lookAhead.costOf({ to, sets: [] }) : judge.cost();
        return { from, cost, once: way !== undefined && isOnce(way) };
      });
      const least = weighed.reduce((a, b) => (b.cost < a.cost ? b : a));
      best.push(least.from);
      const prices = weighed.map((price) => ({
        ...price,
        cost: Math.min(price.cost - least.cost, MAX_COST),
      }));
      return { ...draw, prices };
    },
  );
  return { gambles, luckiest: moveWith(model.walker, start, best) };
}

/** Leaves a draw to the seed where it is given no value, or one out of its range. Undefined at a fault. */
function moveWith(
  walker: Walker,
  state: PlayState,
  values: readonly (number | undefined)[],
): PlayState | undefined {
  let position = 0;
  const next = walker.advance(state, (low, high) => {
    const value = values[position++] ?? NaN;
    return value >= low && value <= high ? value : undefined;
  });
  return next instanceof StoryFault ? undefined : next;
}

/** For each draw of the move from a state, what each of its values leads to while the others give what the seed has. */
function outcomesAt(
  walker: Walker,
  start: PlayState,
  budget: Budget,
): { draw: Forced; outcomes: Outcome[] }[] {
  const state = { ...start, forced: undefined };
  const seeded = moveWith(walker, state, []);
  const draws: Forced[] = [];
  for (let draw = seeded?.forced; draw; draw = draw.before) draws.unshift(draw);

  return draws.map((draw, position) => {
    const { low, high } = draw;
    const at = (from: number): Outcome => {
      const values = draws.map((_, index) =>
        index === position ? from : undefined,
      );
      budget.spend(moveCost(state));
      return { from, state: moveWith(walker, state, values) ?? seeded! };
    };
    const finest = Math.max((high - low) / PIECES, 1);
    /** Those after the first, up to the last. */
    const between = (first: Outcome, last: Outcome): Outcome[] => {
      const same = isAlike(first.state, last.state);
      const width = last.from - first.from;
      if (width <= finest || (same && high - low >= FEW_VALUES))
        return same ? [] : [last];
      const middle = at(first.from + Math.floor(width / 2));
      return [...between(first, middle), ...between(middle, last)];
    };
    const first = at(low);
    return { draw, outcomes: [first, ...between(first, at(high))] };
  });
}

function isAlike(a: PlayState, b: PlayState): boolean {
  let alike = a.block === b.block;
  if (alike) compare(a.values, b.values, () => (alike = false));
  return alike;
}
