// What a steered player is after, and how bad a state looks to that player. Distances are in turns.
import type { Gap } from "../proof/formula.ts";
import { bounds } from "../proof/terms.ts";
import type { Gate } from "../proof/loop-shape.ts";
import type { PlayState, Values } from "../search/play-state.ts";
import type { Survey } from "../search/survey.ts";

/** One gap that the player works to close, or to keep closed. */
export interface Aim {
  readonly atom: Gap;
  /** Built up all game long, in step with the others of its kind. Any other aim is seen to when it falls behind. */
  readonly shared?: boolean;
  /** How far off it may be at the start. That shrinks to nothing by the end. */
  readonly allowance: number;
  /** How far past closed the player likes it. */
  readonly margin: number;
  /** What a turn on it is worth when it is behind, beside a turn on the shared aims. */
  readonly weight: number;
  /** For an aim that only opens a way on the road: that way. */
  readonly opens?: Gate;
  /** Set if it is about something that is earned and spent all along, which other aims may be about too. */
  readonly saves?: string;
  /** An `if` strikes as soon as its line is crossed, where an option that is closed can wait. */
  readonly strikes?: boolean;
  /** Whether it is done with once the player has been there. */
  readonly once?: boolean;
  /** For a prerequisite: the gap that it helps to close. It counts only until then. */
  readonly serves?: Gap;
  /** It waits until this gap is closed, since closing that asks for the opposite. */
  readonly after?: Gap;
  /** Without it the game ends early, whatever else the player is after. */
  readonly vital?: boolean;
  /** It stands in for what the last scene works out. */
  readonly standsIn?: boolean;
}

export interface Plan {
  readonly aims: readonly Aim[];
  /** The keys of gaps that turned out not to be worth closing. */
  readonly dropped: readonly string[];
  /** The time at the end, and the turns in each unit of it. */
  readonly length: number;
  readonly pace: number;
  readonly seed: number;
  /** Whether the player begins with all the `meta` seen so far. */
  readonly veteran: boolean;
}

export type Timing = Pick<Plan, "length" | "pace">;

export const metaOf = ({ metas }: Survey, { veteran }: Plan): Values =>
  veteran ? metas.veteran : [];

export const startOf = (survey: Survey, plan: Plan): PlayState =>
  survey.model.walker.begin(plan.seed, metaOf(survey, plan));

/** What takes many turns to open a way comes before the shared aims, and after staying alive. */
export const INVESTMENT_WEIGHT = 1.2;

/** For an aim whose line must not be crossed even by a little. */
export const STRIKING = { strikes: true, margin: 0.3 };

/** Savings of this many turns have half their worth. They lose it all over the last turns. */
const SAVINGS = 1.5;
const LAST_TURNS = 3;
/** What a turn's worth of savings is worth, while there are few. */
const THRIFT = 0.8;
/** Further savings, up to so many turns' worth, are worth this little, so that a player with nothing to do lays them by. */
const MAX_HOARD = 30;
const HOARDING = 0.1;
/** Over how many turns of lag the player's attention shifts between shared aims. */
const SOFTNESS = 1.5;
/** Within this part of a turn, an aim goes from safe to pressing. */
const EDGE = 0.15;
/** Going further past a shared aim than this gains nothing, and may only set off another ending. */
const ENOUGH = -1;

/** Nothing well below zero, and `value` well above. */
const above = (value: number, width: number): number =>
  value > 30 * width ? value : width * Math.log1p(Math.exp(value / width));

/**
 * Lower is better. The shared aims count as a soft maximum of how far each is behind, so that the player works on the
 * laggards and weighs side effects by them. This is how queues are scheduled by their backlog, and needs no model of luck.
 * A `calm` player feels no hurry about the aims that only open ways, and so sees what things are worth in the long run.
 */
export function costOf(
  aims: readonly Aim[],
  gaps: readonly number[],
  plan: Plan,
  time: number,
  calm: boolean,
): number {
  const { length, pace } = plan;
  const left = Math.max(1 - time / length, 0);
  const saving =
    time > length ? 1 : Math.min(((length - time) * pace) / LAST_TURNS, 1);
  // A turn on one of several shared aims closes only its share of the whole.
  const count =
    aims.reduce((sum, { shared }) => sum + Number(shared === true), 0) || 1;
  let cost = 0;
  let worst = -Infinity;
  let sum = 0;
  /** By what is saved: only the aim that is nearest to running out gives it its worth. */
  const savings = new Map<unknown, number>();
  for (let at = 0; at < aims.length; at++) {
    const { shared, allowance, margin, weight, opens, once, saves } = aims[at]!;
    const turns = gaps[at]!;
    const lag = turns - allowance * left + margin;
    if (shared) {
      const soft = (lag + Math.max(ENOUGH - turns, 0)) / SOFTNESS;
      // The sum of e to each lag, kept as a share of the largest so that it cannot overflow.
      sum =
        soft > worst
          ? sum * Math.exp(worst - soft) + 1
          : sum + Math.exp(soft - worst);
      worst = Math.max(worst, soft);
      continue;
    }
    const urgency = calm && opens && !once ? 0 : count * weight;
    if (saves === undefined) {
      cost += urgency * above(lag + EDGE, EDGE);
    } else {
      const worth =
        THRIFT * above(lag + SAVINGS, 1) +
        HOARDING * Math.max(lag, -MAX_HOARD) +
        urgency * above(lag, EDGE);
      savings.set(
        saves,
        Math.max(savings.get(saves) ?? -Infinity, saving * worth),
      );
    }
  }
  for (const worth of savings.values()) cost += worth;
  return sum > 0 ? cost + count * SOFTNESS * (worst + Math.log(sum)) : cost;
}

/** An aim to keep a gap closed from now on. A flag is worth many turns, as it may be on offer only once. */
export function keeping(atom: Gap, more: Partial<Aim> = {}): Aim {
  const weight = !isFlag(atom) ? 2 : more.opens === undefined ? 100 : 10;
  return { atom, allowance: 0, margin: 0, weight, ...more };
}

export const firmer = (aim: Aim, by: number): Aim => ({
  ...aim,
  margin: aim.margin + by,
  weight: 2 * aim.weight,
});

/** The allowance that leaves an aim to the end, with a fifth of that time to spare. */
export const lateness = ({ length, pace }: Plan): number => 0.8 * length * pace;

export function isFlag({ gap }: Gap): boolean {
  const [low, high] = bounds(gap, ({ limits }) => limits);
  return high - low <= 1;
}
