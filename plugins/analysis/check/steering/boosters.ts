// Finds the counts that make lessons pay better, as a good mood does in `wit += round(3 * mood)`.
import type { Gap } from "../proof/formula.ts";
import { bounds, quantitiesIn, type Quantity } from "../proof/terms.ts";
import type { Course } from "./course.ts";
import { keeping, type Plan } from "./plan.ts";
import { usualAt, type Source } from "../mechanics/sources.ts";

/** How many turns below its best such a count is let be. */
const SLACK = 0.7;

/** The plan with aims to keep those counts at their best. Nothing if it has them all. */
export function withBoosters(course: Course, plan: Plan): Plan | undefined {
  const { gauge, sources } = course;
  const known = new Set(plan.aims.map(({ atom }) => gauge.scaleOf(atom).key));
  const aims = plan.aims
    .filter(({ shared }) => shared)
    .flatMap(({ atom }) =>
      sources
        .behind(atom.gap)
        .flatMap((source) => boostersOf(course, atom, source)),
    )
    .filter((atom) => known.size < known.add(gauge.scaleOf(atom).key).size)
    .map((atom) => keeping(atom, { weight: 2, margin: -SLACK, boosts: true }));
  return aims.length > 0
    ? { ...plan, aims: [...plan.aims, ...aims] }
    : undefined;
}

function boostersOf(
  { gauge, sources }: Course,
  atom: Gap,
  source: Source,
): Gap[] {
  const { quantity, term } = source;
  const gapWith = (other: Quantity, value: number): number => {
    const [low, high] = bounds(term, (one) => {
      if (one === other) return [value, value];
      return one === quantity ? one.initial : usualAt(source, one);
    });
    return gauge.turnsFor(
      atom,
      quantity,
      (low + high) / 2 - quantity.initial[0],
    );
  };
  return quantitiesIn(term).flatMap((other): Gap[] => {
    const [least, most] = sources.limitsOf(other);
    const isBounded = Number.isFinite(most - least);
    if (other === quantity || !isBounded || !sources.isTrained(other))
      return [];
    const gain = gapWith(other, least) - gapWith(other, most);
    if (gain > 0) return [{ gap: ["-", most, ["read", other]] }];
    return gain < 0 ? [{ gap: ["-", ["read", other], least] }] : [];
  });
}
