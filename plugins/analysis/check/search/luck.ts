import { luck } from "../../../../src/story/hash.ts";
import type { Budget } from "../model/budget.ts";
import type { Forced, PlayState } from "./play-state.ts";

/** Trying this many times the odds leaves less than one chance in 100,000 of missing a seed. */
const PERSISTENCE = 12;

/** The first seed after `after` that passes the test. */
export function findSeed(
  test: (seed: number) => boolean,
  budget: Budget,
  after = 0,
): number | undefined {
  for (let seed = after + 1; budget.spend(1); seed++)
    if (test(seed)) return seed;
  return undefined;
}

/** Finds seeds under which dictated draws come about by themselves. */
export class Seeds {
  private readonly found = new WeakMap<Forced, number | undefined>();
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** The same state with a real route, unless its odds are longer than `maxOdds`. */
  realise(state: PlayState, maxOdds: number): PlayState | undefined {
    const { forced } = state;
    if (!forced) return state;
    if (!this.found.has(forced) && forced.odds <= maxOdds) {
      const budget = this.budget.share(PERSISTENCE * forced.odds);
      this.found.set(
        forced,
        findSeed((seed) => gives(seed, forced), budget),
      );
    }
    const seed = this.found.get(forced);
    return seed === undefined
      ? undefined
      : { ...state, seed, forced: undefined };
  }
}

function gives(seed: number, last: Forced): boolean {
  for (let draw: Forced | undefined = last; draw; draw = draw.before) {
    const { stream, count, low, high, value } = draw;
    if (luck(seed, stream, count, low, high) !== value) return false;
  }
  return true;
}
