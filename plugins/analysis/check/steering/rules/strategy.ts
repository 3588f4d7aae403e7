// A way to play that needs no thought: a list of rules, such as "nap when fatigue is 8 or more".
import type { Guard } from "../../simulation/guards.ts";
import type { Scale } from "../../mechanics/scale.ts";
import { DECIMAL_STEP, type Gap } from "../../proof/formula.ts";
import { readingOf, type Reading } from "../../simulation/readings.ts";

export interface Strategy {
  /** The first that applies gives the answer. */
  readonly rules: readonly Rule[];
  readonly seed: number;
  /** The answers to the first questions, whatever the rules say. */
  readonly script?: readonly number[];
}

export interface Rule {
  /** There are several for an option of a menu within a menu. */
  readonly picks: readonly Pick[];
  readonly limits: readonly Limit[];
  /** The first and the last time at which it applies. */
  readonly from: number;
  readonly until: number;
}

export interface Pick {
  readonly menu: number;
  readonly answer: number;
  /** What the picks after it ask for, so that no menu is opened in vain. */
  readonly later: readonly Guard[];
}

/** That the reading is at least (side 1) or at most (side -1) the value. */
export interface Limit {
  readonly read: Reading;
  readonly side: number;
  readonly value: number;
  /** About how much a turn can change it. */
  readonly step: number;
}

export const ALWAYS = { from: 0, until: Infinity };

/** That the gap is open, or less than the `margin` past closed. */
export function whileUnmet(
  { gap }: Gap,
  { step }: Scale,
  margin: number,
): Limit {
  return { read: readingOf(gap), side: 1, value: DECIMAL_STEP - margin, step };
}
