// Plans for skills that fade. Training them side by side pays for the fading of each, all game long.
import type { Gap } from "../proof/formula.ts";
import { quantitiesIn } from "../proof/terms.ts";
import type { Course } from "./course.ts";
import { changeAt } from "../mechanics/paces.ts";
import type { Aim, Plan } from "./plan.ts";
import type { Result } from "./steered-play.ts";

/** Fading matters when it undoes this part of the turns. */
const NOTICEABLE = 0.04;
/** Each aim is worth this part of the one before it. */
const PRECEDENCE = 0.6;

/**
 * Nothing unless something fades. The skills are trained in turn, each so far that it will have faded to its mark by the
 * end. What an exam asks for is left until just before it.
 */
export function oneAtATime(
  course: Course,
  plan: Plan,
  { passes, times }: Result,
): Plan | undefined {
  const { gauge, random } = course;
  const turns = plan.length * plan.pace;
  const fadingOf = ({ atom }: Aim): number => fading(course, atom, passes);
  const isSkill = (aim: Aim): boolean =>
    aim.opens === undefined &&
    (!!aim.shared || aim.allowance < 0) &&
    fadingOf(aim) > NOTICEABLE * turns;
  const skills = plan.aims
    .filter(isSkill)
    .map((aim) => ({ aim, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ aim }) => aim);
  if (skills.length === 0) return undefined;

  const aims = plan.aims.map((aim): Aim => {
    const place = skills.indexOf(aim);
    if (place >= 0) {
      const [weight, allowance] = [PRECEDENCE ** place, -fadingOf(aim)];
      return { ...aim, shared: false, weight, allowance, margin: 0 };
    }
    const due = aim.once && aim.opens && times.get(aim.opens.fork);
    const isExam =
      due &&
      passes.get(aim.opens!.fork) === 1 &&
      !gauge.scaleOf(aim.atom).isMilestone;
    if (!isExam) return aim;
    const kept = Math.max(1 - fadingOf(aim) / turns, 0);
    return { ...aim, due, allowance: 0.7 * kept * due * plan.pace };
  });
  return { ...plan, aims };
}

/** How many turns' worth is lost unasked over a playthrough, if there is always some to lose. */
function fading(
  { gauge, sources }: Course,
  atom: Gap,
  passes: Result["passes"],
): number {
  return sources
    .behind(atom.gap)
    .filter(({ isAsked }) => !isAsked)
    .reduce((sum, source) => {
      const { node, quantity, gates } = source;
      const [gate] = gates;
      const isFloor = gate && quantitiesIn(gate.way.guard).includes(quantity);
      const harm = gauge.turnsFor(atom, quantity, changeAt(source));
      const count = passes.get(isFloor ? gate.fork : node) ?? 0;
      return sum + Math.max(harm, 0) * count;
    }, 0);
}
