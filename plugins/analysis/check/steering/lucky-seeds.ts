// Looks for seeds that favour a plan. A seed is judged without playing it, by what its draws would have cost in one playthrough.
import { luck } from "../../../../src/story/hash.ts";
import type { Budget } from "../model/budget.ts";
import type { Gamble, Price } from "./gambles.ts";

/** So many draws take as long as a step of a playout. */
const DRAWS_PER_STEP = 4;
/** A seed is given up once it falls this many standard deviations behind the pace of the best one. */
const TOLERANCE = 0.6;

function costAt({ prices }: Gamble, value: number): number {
  let at = prices.length - 1;
  while (prices[at]!.from > value) at--;
  return prices[at]!.cost;
}

export class LuckySeeds {
  /** The standard deviation of what luck costs in all. */
  readonly spread: number;
  /** By how much the playthrough would have missed with average luck. */
  private readonly usual: number;
  /** The weightiest first, so that a poor seed shows itself soon. */
  private readonly stakes: { gamble: Gamble; mean: number; variance: number }[];
  private tried = 1;

  constructor(gambles: readonly Gamble[], shortfall: number) {
    const lasts = new Map(gambles.map(({ stream, count }) => [stream, count]));
    this.stakes = gambles
      .map((gamble) =>
        discounted(gamble, lasts.get(gamble.stream)! - gamble.count),
      )
      .map((gamble) => ({ gamble, ...momentsOf(gamble) }))
      .filter(({ variance }) => variance > 1e-4)
      .sort((a, b) => b.variance - a.variance);
    let [own, total] = [0, 0];
    for (const { gamble, mean, variance } of this.stakes) {
      own += costAt(gamble, gamble.value) - mean;
      total += variance;
    }
    [this.usual, this.spread] = [shortfall - own, Math.sqrt(total)];
  }

  /** With luck that is so many standard deviations better than average. */
  shortfallWith(deviations: number): number {
    return this.usual - deviations * this.spread;
  }

  /** The best of as many new seeds as the budget covers. */
  next(budget: Budget): number {
    const { stakes, spread } = this;
    let [best, least] = [this.tried + 1, Infinity];
    while (!budget.exhausted) {
      const seed = ++this.tried;
      const pace = Math.min(least, 0) / spread ** 2;
      let [cost, lag, at] = [0, 0, 0];
      for (; at < stakes.length && lag < TOLERANCE * spread; at++) {
        const { gamble, mean, variance } = stakes[at]!;
        const { stream, count, low, high } = gamble;
        const more =
          costAt(gamble, luck(seed, stream, count, low, high)) - mean;
        cost += more;
        lag += more - pace * variance;
      }
      budget.spend((1 + at) / DRAWS_PER_STEP);
      if (at === stakes.length && cost < least) [best, least] = [seed, cost];
    }
    return best;
  }
}

const chanceOf = ({ low, high, prices }: Gamble, at: number): number =>
  ((prices[at + 1]?.from ?? high + 1) - prices[at]!.from) / (high - low + 1);

function average(gamble: Gamble, of: (price: Price) => number): number {
  return gamble.prices.reduce(
    (sum, price, at) => sum + of(price) * chanceOf(gamble, at),
    0,
  );
}

function momentsOf(gamble: Gamble): { mean: number; variance: number } {
  const mean = average(gamble, ({ cost }) => cost);
  return { mean, variance: average(gamble, ({ cost }) => (cost - mean) ** 2) };
}

/** What comes only once matters now only as far as it would not come in one of the `later` draws anyway. */
function discounted(gamble: Gamble, later: number): Gamble {
  const usual =
    average(gamble, ({ cost, once }) => (once ? 0 : cost)) /
    average(gamble, ({ once }) => Number(!once));
  const base = Number.isNaN(usual) ? momentsOf(gamble).mean : usual;
  const prices = gamble.prices.map((price, at) => {
    const missed = price.once ? (1 - chanceOf(gamble, at)) ** later : 1;
    return { ...price, cost: base + missed * (price.cost - base) };
  });
  return { ...gamble, prices };
}
