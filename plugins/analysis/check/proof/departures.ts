// When each jump or call of an op is made. For a pool this mirrors src/story/extensions/draw.ts, and may only allow more.
import { departuresOf } from "../../../../src/story/flow.ts";
import { memoise } from "../../../../src/story/maps.ts";
import type {
  Departure,
  Op,
  OpOf,
  PoolEvent,
} from "../../../../src/story/program.ts";
import { isRead } from "../model/registers.ts";
import type { Lowering } from "./lowering.ts";
import { all, not, quantitiesIn, type Quantity, type Term } from "./terms.ts";

/** An event's guard names at most so many of those that outrank it, and that of finding none at most so many events. */
const MAX_RIVALS = 16;
const MAX_EVENTS = 200;
/** In a pool no larger than this, such as one of endings, it names them all. */
const SMALL_POOL = 50;

/** All the draws of a pool have one array of events, so it is lowered once. */
const lowered = memoise((lowering: Lowering) =>
  memoise((events: readonly PoolEvent[]) => ({
    guards: guardsAmong(lowering, events, []),
    none: all(
      events
        .slice(0, MAX_EVENTS)
        .map((event) => not(isEligible(lowering, event))),
    ),
  })),
);

export function guardedDepartures(
  lowering: Lowering,
  op: Op,
): [Departure, Term][] {
  const guards =
    op.op === "draw" ? lowered(lowering)(op.events ?? []).guards : [];
  return departuresOf(op).map(({ op, test }, at) => [
    op,
    guards[at] ?? lowering.term(test),
  ]);
}

/** For all the draws of a pool at once. They are tested after the draw's own assignments, so they leave out what reads those. */
export function sharedEventGuards(
  lowering: Lowering,
  draws: readonly OpOf<"draw">[],
): Term[] {
  const changed = new Set(
    draws.flatMap(({ into, args = {} }) => [
      into,
      ...Object.entries(args).flatMap(([name, value]) =>
        isRead(name, value) ? [] : name,
      ),
    ]),
  );
  const loosened = (test: Term): Term => {
    if (typeof test === "object" && test[0] === "&&")
      return all([loosened(test[1]), loosened(test[2])]);
    return quantitiesIn(test).some(({ register }) => changed.has(register.name))
      ? 1
      : test;
  };
  return lowered(lowering)(draws[0]!.events ?? []).guards.map(loosened);
}

export function findsNoEvent(
  lowering: Lowering,
  { events = [] }: OpOf<"draw">,
): Term {
  return lowered(lowering)(events).none;
}

export function isEligible(
  lowering: Lowering,
  { if: test = true, weight = 1 }: PoolEvent,
): Term {
  const weighs: Term =
    typeof weight === "number"
      ? Number(weight > 0)
      : [">", lowering.term(weight), 0];
  return all([lowering.term(test), weighs]);
}

/** An event that is marked `once` runs out, so it can only delay the others. It counts as a rival only if its mark is `followed`. */
export function guardsAmong(
  lowering: Lowering,
  events: readonly PoolEvent[],
  followed: readonly Quantity[],
): Term[] {
  const ranked = events.map((event) => ({
    eligible: isEligible(lowering, event),
    priority: lowering.term(event.priority ?? 0),
  }));
  const rivals = ranked
    .filter(
      ({ eligible, priority }) =>
        priority !== 0 &&
        quantitiesIn(eligible).every(
          (one) => !one.isMark || followed.includes(one),
        ),
    )
    .slice(0, events.length <= SMALL_POOL ? SMALL_POOL : MAX_RIVALS);
  return ranked.map(({ eligible, priority }) => {
    const outranks = (other: Term): Term =>
      typeof other === "number" && typeof priority === "number"
        ? Number(other > priority)
        : [">", other, priority];
    return all([
      eligible,
      ...rivals.map((rival) =>
        not(all([rival.eligible, outranks(rival.priority)])),
      ),
    ]);
  });
}
