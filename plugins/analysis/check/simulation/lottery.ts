// Picks an event of a pool, or an item of a `random`, as src/story/extensions/draw.ts does.
import { holds, type Guard } from "./guards.ts";
import type { Numbers, Reading } from "./readings.ts";
import type { Stream, Streams } from "./streams.ts";

export interface Ticket {
  readonly guard: Guard;
  readonly weight: number | Reading;
  readonly priority: number | Reading;
}

export class Lottery {
  private readonly streams: Streams;
  private readonly tickets: readonly Ticket[];
  /** For each ticket that is in a draw: its place, and the sum of the weights up to it. */
  private readonly places: Int32Array;
  private readonly sums: Float64Array;

  constructor(streams: Streams, tickets: readonly Ticket[]) {
    this.streams = streams;
    this.tickets = tickets;
    this.places = new Int32Array(tickets.length);
    this.sums = new Float64Array(tickets.length);
  }

  /** The place of a ticket, or the one after the last if none is open. */
  draw(stream: Stream, state: Numbers): number {
    const { tickets, places, sums } = this;
    let count = 0;
    let total = 0;
    let highest = -Infinity;
    for (let at = 0; at < tickets.length; at++) {
      const { guard, weight, priority } = tickets[at]!;
      if (!holds(guard, state)) continue;
      const rank = typeof priority === "number" ? priority : priority(state);
      if (rank < highest) continue;
      if (rank > highest) count = total = 0;
      highest = rank;
      total += typeof weight === "number" ? weight : weight(state);
      places[count] = at;
      sums[count++] = total;
    }
    const value = count > 0 ? this.streams.next(stream, state, total) : 0;
    for (let at = 0; at < count; at++)
      if (value < sums[at]!) return places[at]!;
    return tickets.length;
  }
}
