import { seeded } from "../../support/seeded.ts";

export interface Dice {
  int(low: number, high: number): number;
  chance(odds: number): boolean;
  pick<T>(items: readonly T[]): T;
  /** Up to `count` items, none twice, in a random order. */
  some<T>(items: readonly T[], count: number): T[];
}

export function diceFor(seed: number): Dice {
  const { int, chance } = seeded(seed);
  return {
    int,
    chance,
    pick: (items) => items[int(0, items.length - 1)]!,
    some(items, count) {
      const left = [...items];
      return items
        .slice(0, count)
        .flatMap(() => left.splice(int(0, left.length - 1), 1));
    },
  };
}
