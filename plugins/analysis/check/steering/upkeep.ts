// What one player hands on to the next, whatever each is after.
import type { Aim, Timing } from "./plan.ts";
import type { Result } from "./steered-play.ts";

export class Upkeep {
  /** Whether any player has lasted to the end. */
  hasLasted = false;
  /** The latest steered playthrough that did. */
  latest: Result | undefined;
  /** The aims without which the game ends early. */
  vital: readonly Aim[] = [];
  /** At first a guess. */
  timing: Timing = { length: 300, pace: 1 };
  /** The latest lucky one that brought a plan to its target. */
  seed = 1;

  /** Those of a player who was to last through the game. Of players who did not, the one who learnt most counts. */
  learn(aims: readonly Aim[], lasted: boolean): void {
    const vital = aims.filter((aim) => aim.vital);
    if (vital.length > (lasted ? 0 : this.vital.length)) this.vital = vital;
  }
}
