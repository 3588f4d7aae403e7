// The Dating Sim Engine, which many games have copied, picks a period's events with lists of objects that no variable can hold.
// This does the same with their names. Each event's conditions still come from the game's own classes.
import type { World } from "../python/scope.ts";
import type { Statement } from "../read/lexer.ts";

const PICK = [
  "events_closed = False",
  `for it in all_events:
    if not events_closed and it.check(events):
        events.append(it.name)
        if "only" in it.properties():
            events_closed = True`,
  `for group in set([it.properties().get("group") for it in all_events]):
    if group:
        event_lots = []
        for it in all_events:
            if it.properties().get("group") == group and it.name in events:
                event_lots.extend([it.name] * it.properties()["group_count"])
        if event_lots:
            event_drawn = renpy.random.choice(event_lots)
            for lot in event_lots:
                if lot != event_drawn:
                    events.remove(lot)`,
];

/** The Python to convert in the place of this block, if it is the engine's. */
export function eventDispatcher(
  { store }: World,
  statement: Statement,
): string[] | undefined {
  const isEngine =
    store.initial.get("all_events")?.kind === "items" &&
    /in all_events:[^]*\.check\(eobjs\)[^]*egroups[^]*events\.append/.test(
      statement.source(),
    );
  return isEngine ? PICK : undefined;
}
