// What a steered player is after, and how bad a state looks to that player. Distances are in turns.
import type { Gap } from "../proof/formula.ts";
import { bounds } from "../proof/terms.ts";
import type { Gate } from "../proof/loop-shape.ts";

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
  /** It only makes lessons pay better, and is of no use at the end. */
  readonly boosts?: boolean;
  /** When the allowance runs out, if that is before the end. */
  readonly due?: number;
}

export interface Plan {
  readonly aims: readonly Aim[];
  /** The keys of gaps that turned out not to be worth closing. */
  readonly dropped: readonly string[];
  /** Over how many turns of lag the player's attention shifts between shared aims. */
  readonly softness: number;
  /** What a turn's worth of savings is worth, while there are few. */
  readonly thrift: number;
  /** Over how many turns the player evens things out: one who sees far puts by on dull days for what only Sundays offer. */
  readonly foresight: number;
  /** The time at the end, and the turns in each unit of it. */
  readonly length: number;
  readonly pace: number;
  /** Whether the player will spend many turns to open a way. */
  readonly invests: boolean;
  readonly seed: number;
  /** Whether the player begins with all the `meta` seen so far. */
  readonly veteran: boolean;
}

/** What takes many turns to open a way comes before the shared aims, and after staying alive. */
export const INVESTMENT_WEIGHT = 1.2;

export const STRIKING = { strikes: true, margin: 0.3 };

/** Savings of this many turns have half their worth. They lose it all over the last turns. */
const SAVINGS = 1.5;
const LAST_TURNS = 3;
/** In so many last turns, it no longer pays to make lessons pay better. */
const BOOST_LASTS = 5;
/** Towards the end, foresight falls by one in so many turns. */
const TURNS_TO_SPEND = 15;
/** To a player with foresight, the last of the savings are worth up to this many times as much. */
const SCARCITY = 3;
/** And further savings are worth this little, so that a player with nothing to do lays them by. */
const HOARDING = 0.1;
const MAX_HOARD = 30;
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
  const { thrift, length, pace } = plan;
  const left = Math.max(1 - time / length, 0);
  const foresight = Math.min(
    plan.foresight,
    1 + (left * length * pace) / TURNS_TO_SPEND,
  );
  const softness = plan.softness * foresight;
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
    const { shared, allowance, margin, weight, opens, once, saves, strikes } =
      aims[at]!;
    const turns = gaps[at]!;
    const { due, boosts } = aims[at]!;
    const owed = due === undefined ? left : Math.max(1 - time / due, 0);
    const lag = turns - allowance * owed + margin;
    if (shared) {
      const soft = (lag + Math.max(ENOUGH - turns, 0)) / softness;
      // The sum of e to each lag, kept as a share of the largest so that it cannot overflow.
      sum =
        soft > worst
          ? sum * Math.exp(worst - soft) + 1
          : sum + Math.exp(soft - worst);
      worst = Math.max(worst, soft);
      continue;
    }
    const isIdle =
      (calm && opens && !once) ||
      (boosts && (length - time) * pace < BOOST_LASTS);
    const urgency = isIdle ? 0 : count * weight;
    if (saves === undefined) {
      cost += urgency * above(lag + EDGE, EDGE);
    } else {
      const pressing = urgency * above(lag, EDGE);
      const worth =
        plan.foresight > 1
          ? SCARCITY * thrift * above(lag, foresight) + (strikes ? pressing : 0)
          : thrift * above(lag + SAVINGS, 1) +
            HOARDING * Math.max(lag, -MAX_HOARD) +
            pressing;
      savings.set(
        saves,
        Math.max(savings.get(saves) ?? -Infinity, saving * worth),
      );
    }
  }
  for (const worth of savings.values()) cost += worth;
  return sum > 0 ? cost + count * softness * (worst + Math.log(sum)) : cost;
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
