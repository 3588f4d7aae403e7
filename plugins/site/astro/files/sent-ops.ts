// A large pool goes in a file of its own, so that the scenes that draw from it, and the page, do not grow with it.
import { memoise } from "../../../../src/story/maps.ts";
import type { Op, PoolEvent } from "../../../../src/story/program.ts";

/** In characters of JSON. */
const SMALL_POOL = 2000;
const sizeOf = memoise((events: object) => JSON.stringify(events).length);

/** The events that the op is sent without, if any. */
export function eventsApart(op: Op): readonly PoolEvent[] | undefined {
  if (op.op !== "draw" || !op.events) return undefined;
  return sizeOf(op.events) > SMALL_POOL ? op.events : undefined;
}

export const asSent = (op: Op): Op =>
  eventsApart(op) ? ({ ...op, events: undefined } as Op) : op;
