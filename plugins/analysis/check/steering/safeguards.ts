// What else a player must keep, so as to keep what the game ends for losing.
import { hopefully, surely } from "../mechanics/odds.ts";
import { changeAt } from "../mechanics/paces.ts";
import type { Source } from "../mechanics/sources.ts";
import { necessities, type Formula, type Gap } from "../proof/formula.ts";
import type { Gate } from "../proof/loop-shape.ts";
import type { Course } from "./course.ts";
import { keeping, STRIKING, type Aim } from "./plan.ts";

/** Aims to keep open what mends the gap, such as the money for a meal. */
export function meansTo(course: Course, atom: Gap): Aim[] {
  const cure = course.sources
    .behind(atom.gap)
    .find(
      (one) => one.isAsked && !one.isDrawn && harmOf(course, atom, one) < -0.5,
    );
  return (cure?.gates ?? []).flatMap((gate) =>
    savingsFor(course, atom, gate, hopefully(gate.way.guard)),
  );
}

/** Aims to keep from what opens the gap, such as the rent whose lack is a third warning. */
export function defencesOf(course: Course, atom: Gap): Aim[] {
  const { shape, sources } = course;
  return sources
    .behind(atom.gap)
    .filter((one) => !one.isDrawn && harmOf(course, atom, one) > 0)
    .flatMap(({ gates: [gate] }) => {
      if (!gate || sources.gates.asks(gate)) return [];
      const round = shape.wayRound(gate);
      return savingsFor(course, atom, round, surely(round.way.guard));
    })
    .map((aim) => ({ ...aim, ...STRIKING }));
}

const harmOf = ({ gauge }: Course, atom: Gap, source: Source): number =>
  gauge.turnsFor(atom, source.quantity, changeAt(source));

function savingsFor(
  { gauge }: Course,
  atom: Gap,
  opens: Gate,
  formula: Formula,
): Aim[] {
  return necessities(formula).flatMap((need) => {
    const { fixed, isMilestone, subject } = gauge.scaleOf(need);
    return fixed || isMilestone || subject === gauge.scaleOf(atom).subject
      ? []
      : keeping(need, { opens, saves: subject, vital: true });
  });
}
