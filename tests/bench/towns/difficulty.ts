import type { Dice } from "./dice.ts";

/**
 * A writer's mistake, which may leave an ending out of reach:
 * - `order`: an easier ending is tested before a harder one that implies it.
 * - `window`: the second event of a chain closes before the first opens.
 * - `budget`: several stats are each asked for half of the game's turns.
 * - `limit`: an ending asks for more than there is.
 */
export type Slip = "order" | "window" | "budget" | "limit" | false;

export const slipOf = (dice: Dice): Slip =>
  dice.chance(0.45) &&
  dice.pick(["order", "window", "budget", "limit"] as const);

/** The fraction of the best possible that an ending asks for. */
export const effort = (dice: Dice): number =>
  dice.chance(0.2) ? dice.real(0.75, 0.95) : dice.real(0.35, 0.65);
