// A flag is either set or not, which gives a search nothing to go by. How near a playthrough came to each way that leads to it does.
import { hopefully } from "../../mechanics/odds.ts";
import type { Source } from "../../mechanics/sources.ts";
import { atomsIn } from "../../proof/formula.ts";
import type { Gate } from "../../proof/loop-shape.ts";
import type { Course } from "../course.ts";
import type { Need, NeedList, Needs } from "./needs.ts";

/** A way on the road to what meets a need, or past what would spoil it. */
export interface Link {
  readonly fork: number;
  readonly needs: Needs;
  readonly serves: Need;
  /** The link that has that need, if the target itself has not. */
  readonly parent: Link | undefined;
}

const MAX_LINKS = 60;
/** A need with more sources than this shows progress by itself. */
const MAX_SOURCES = 8;

/** The assignments that narrow the gap (side -1) or widen it (side 1), as seen from the state that the gauge holds. */
function sourcesFor(
  { gauge, sources, survey }: Course,
  { atom }: Need,
  side: number,
): Source[] {
  const { nodes } = survey.model.flow.graph;
  const gap = gauge.turnsTo(atom);
  const all = sources
    .behind(atom.gap)
    .filter(
      ({ quantity, term }) =>
        side * gauge.turnsAfter(atom, [quantity, term]) > side * gap,
    );
  // A scene that is called from two places has each assignment twice.
  return [...new Map(all.map((one) => [nodes[one.node]!.block, one])).values()];
}

/** The gauge must hold the start. */
export function linksTo(
  course: Course,
  list: NeedList,
  wanted: readonly Need[],
): Link[] {
  const links: Link[] = [];
  const parents = new Map<Need, Link | undefined>(
    wanted.map((need) => [need, undefined]),
  );
  for (const [serves, parent] of parents) {
    const gates = gatesFor(course, serves).slice(0, MAX_LINKS - links.length);
    for (const { fork, way } of gates) {
      const needs = list.needsOf(hopefully(way.guard));
      links.push({ fork, needs, serves, parent });
      for (const need of atomsIn(needs))
        if (!parents.has(need)) parents.set(need, links.at(-1));
    }
  }
  return links;
}

export function gatesFor(course: Course, need: Need): Gate[] {
  const { gauge, shape, sources } = course;
  if (!need.scale.isMilestone || need.scale.fixed) return [];
  const isMet = gauge.turnsTo(need.atom) <= 0;
  const found = sourcesFor(course, need, isMet ? 1 : -1);
  if (found.length > MAX_SOURCES) return [];
  const gates = found.flatMap(({ gates }) => {
    if (!isMet) return gates;
    // An exam that is failed has a way round, on which it is passed.
    const [gate] = gates;
    if (!gate || sources.gates.asks(gate) || sources.gates.draws(gate))
      return [];
    return shape.wayRound(gate);
  });
  return [...new Map(gates.map((gate) => [gate.way, gate])).values()];
}
