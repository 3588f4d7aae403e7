import type { Dice } from "./dice.ts";

/** Draws a game's features, and keeps the names of those that it has. */
export class Features {
  readonly names: string[] = [];
  readonly #dice: Dice;

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  include(name: string): true {
    this.names.push(name);
    return true;
  }

  maybe(name: string, odds: number): boolean {
    return this.#dice.chance(odds) && this.include(name);
  }

  oneOf<Name extends string>(...names: Name[]): Name {
    const name = this.#dice.pick(names);
    this.include(name);
    return name;
  }
}
