// By when a place must be come to, as an exam must on its day.
import type { Sources } from "../../mechanics/sources.ts";
import { rangeIn } from "../../proof/box.ts";
import { horizonOf } from "../../proof/clocks.ts";
import { readingOf } from "../../simulation/readings.ts";
import type { Limit } from "../rules/strategy.ts";

export interface Deadline {
  /** How much of the game has gone by then, up to 1. */
  readonly share: number;
  /** They hold until then. */
  readonly limits: readonly Limit[];
}

export const LAST_DAY: Deadline = { share: 1, limits: [] };

export const earlier = (a: Deadline, b: Deadline): Deadline =>
  b.share < a.share ? b : a;

export function deadlineAt(sources: Sources, node: number): Deadline {
  const box = sources.shape.flow.boxes[node]!;
  return [...sources.gates.calendars]
    .map((calendar): Deadline => {
      const [first, last] = [calendar.initial[0], horizonOf(calendar)];
      const [, value] = rangeIn(box, calendar);
      const read = readingOf(["read", calendar]);
      if (value >= last - 1) return LAST_DAY;
      return {
        share: (value - first) / (last - first),
        limits: [{ read, side: -1, value, step: 1 }],
      };
    })
    .reduce(earlier, LAST_DAY);
}
