// The draws that the machine would give under a seed.
import { luck } from "../../../../src/story/hash.ts";
import { memoise } from "../../../../src/story/maps.ts";
import type { Meter } from "./meter.ts";
import type { Draws, Numbers } from "./readings.ts";

export interface Stream {
  readonly name: string;
  /** Where a state holds how many draws it has given. */
  readonly slot: number;
  /** By draw: its value under the seed, in the widest range. Any other range takes the remainder of that. */
  wide: number[];
  /** How many draws the move in hand has looked at. */
  seen: number;
}

const HASH_COST = 25;

export class Streams {
  private seed = 0;
  private readonly all: Stream[] = [];
  private readonly pending: Stream[] = [];
  private readonly meter: Meter;
  private readonly newSlot: () => number;

  readonly named = memoise((name: string): Stream => {
    this.all.push({ name, slot: this.newSlot(), wide: [], seen: 0 });
    return this.all.at(-1)!;
  });

  /** A move has one draw in many of its terms, as in both guards of an `if`. So it reads the same until `moveOn`. */
  readonly draws: Draws = (low, high, { stream: name, count }) => {
    const stream = this.named(name);
    return (state) => {
      let sum = low(state);
      const sides = (high(state) - sum) / count + 1;
      for (let die = 0; die < count; die++)
        sum += this.valueAt(stream, state[stream.slot]! + die, sides);
      if (stream.seen === 0) this.pending.push(stream);
      stream.seen = count;
      return sum;
    };
  };

  readonly moveOn = (state: Numbers): void => {
    while (this.pending.length > 0) {
      const stream = this.pending.pop()!;
      state[stream.slot]! += stream.seen;
      stream.seen = 0;
    }
  };

  constructor(meter: Meter, newSlot: () => number) {
    this.meter = meter;
    this.newSlot = newSlot;
  }

  use(seed: number): void {
    if (seed === this.seed) return;
    this.seed = seed;
    for (const stream of this.all) stream.wide = [];
  }

  /** From 0, and below `sides`. */
  next(stream: Stream, state: Numbers, sides: number): number {
    return this.valueAt(stream, state[stream.slot]!++, sides);
  }

  private valueAt(stream: Stream, count: number, sides: number): number {
    const { name, wide } = stream;
    for (; wide.length <= count; this.meter.work += HASH_COST)
      wide.push(luck(this.seed, name, wide.length, 0, Number.MAX_SAFE_INTEGER));
    // `%` is slow on numbers this large. The quotient may be rounded up, by one at most.
    const rest = wide[count]! - Math.floor(wide[count]! / sides) * sides;
    return rest < 0 ? rest + sides : rest;
  }
}
