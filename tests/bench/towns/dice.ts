import { seeded } from "../../support/seeded.ts";
import type { Dice as BasicDice } from "../sims/dice.ts";

export interface Dice extends BasicDice {
  real(low: number, high: number): number;
  /** One of the choices that are not `false`. */
  pickPresent(choices: readonly (string | false)[]): string;
}

const SALT = 0x51ed270b;
const RANGE = 2 ** 32;

export function diceFor(seed: number): Dice {
  const { int, chance } = seeded(seed ^ SALT);
  const fraction = (): number => int(0, RANGE - 1) / RANGE;
  const pick = <T>(items: readonly T[]): T => items[int(0, items.length - 1)]!;
  return {
    int,
    chance,
    pick,
    real: (low, high) => low + fraction() * (high - low),
    pickPresent: (choices) =>
      pick(choices.filter((choice) => choice !== false)),
    some: (items, count) =>
      items
        .map((item) => ({ item, order: fraction() }))
        .sort((first, second) => first.order - second.order)
        .slice(0, count)
        .map(({ item }) => item),
  };
}
