// What a steered player is after, and how bad a state looks to that player.
import type { Gap } from "../proof/formula.ts";
import { bounds } from "../proof/terms.ts";
import type { Gauge } from "./gauge.ts";

/** One gap that the player works to close, or to keep closed. Distances are in turns. */
export interface Aim {
  readonly atom: Gap;
  /** Built up all game long, in step with the others of its kind. Any other aim is seen to when it falls behind. */
  readonly shared: boolean;
  /** How far off it may be at the start. That shrinks to nothing by the end. */
  readonly allowance: number;
  /** How far past closed the player likes it. */
  readonly margin: number;
  /** What a turn on it is worth when it is behind, beside a turn on the shared aims. */
  readonly weight: number;
  /** For an aim that only opens a way on the road: the node that the way leads to. */
  readonly opens?: number;
  /** Whether it is done with once the player has been there. */
  readonly once?: boolean;
}

export interface Plan {
  readonly aims: readonly Aim[];
  /** The keys of gaps that turned out not to be worth closing. */
  readonly dropped: readonly string[];
  /** Over how many turns of lag the player's attention shifts. */
  readonly softness: number;
  /** How many turns there will be. */
  readonly length: number;
  readonly seed: number;
  /** Whether the player begins with all the `meta` seen so far. */
  readonly veteran: boolean;
}

/** Savings are run down over this many last turns. */
const LAST_TURNS = 4;

/**
 * Lower is better. The shared aims count as a soft maximum of how far each is behind, so that the player works on the
 * laggards and weighs side effects by them. This is how queues are scheduled by their backlog, and needs no model of luck.
 */
export function costOf(
  gauge: Gauge,
  aims: readonly Aim[],
  { softness, length }: Plan,
  time: number,
): number {
  const left = Math.max(1 - time / length, 0);
  const fading =
    time > length ? 1 : Math.min((length - time + 1) / LAST_TURNS, 1);
  let [cost, worst, sum] = [0, -Infinity, 0];
  for (const { atom, shared, allowance, margin, weight, opens } of aims) {
    const lag = (gauge.turnsTo(atom) - allowance * left + margin) / softness;
    if (shared) {
      // The sum of e to each lag, kept as a share of the largest so that it cannot overflow.
      sum =
        lag > worst
          ? sum * Math.exp(worst - lag) + 1
          : sum + Math.exp(lag - worst);
      worst = Math.max(worst, lag);
    } else {
      const behind = lag > 30 ? lag + 1 : Math.log1p(Math.exp(lag + 1));
      cost += weight * behind * (opens === undefined ? 1 : fading);
    }
  }
  return softness * (sum > 0 ? cost + worst + Math.log(sum) : cost);
}

/** An aim to keep a gap closed from now on. A flag is worth more than a turn, as it may be on offer only once. */
export function keeping(atom: Gap): Aim {
  return {
    atom,
    shared: false,
    allowance: 0,
    margin: 0,
    weight: isFlag(atom) ? 10 : 3,
  };
}

export function isFlag({ gap }: Gap): boolean {
  const [low, high] = bounds(gap, ({ limits }) => limits);
  return high - low <= 1;
}
