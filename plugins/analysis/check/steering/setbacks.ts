// Revises the aims that open ways, by the tests that a playthrough failed and by what ended it early.
import { FIXED } from "../mechanics/gauge.ts";
import type { Course } from "./course.ts";
import { firmer, type Aim, type Plan } from "./plan.ts";
import type { Result } from "./steered-play.ts";

/** After a miss by fewer turns than this, less is allowed for an exam that was passed. */
const NEAR = 10;
/** By how many turns the margin for an exam changes. */
const STUDY = 0.5;
/** By how much a missed chance grows in weight. */
const KEENER = 1.3;
/** One whose miss ended the game comes before the links of a chain. */
const FATAL = 40;

/** After a missed chance it also tries other luck. */
export function betterPrepared(course: Course, result: Result): Plan {
  const { plan, passes, taken, shortfall, lostAt, nearest } = result;
  const { gauge, shape } = course;
  const isCutShort = shortfall >= FIXED && !result.lasted;
  let { seed } = plan;

  function forOneChance(aim: Aim, tests: number, passed: number): Aim {
    const { op } = shape.flow.graph.nodes[aim.opens!.fork]!.block;
    const isExam = op?.op === "if" && tests > 0;
    if (passed > 0)
      return isExam && shortfall < NEAR
        ? { ...aim, margin: aim.margin - STUDY }
        : aim;
    seed = plan.seed + 1;
    const weight = Math.max(
      KEENER * aim.weight,
      aim.vital && isCutShort ? FATAL : 0,
    );
    if (isExam) return { ...aim, weight, margin: aim.margin + STUDY };
    // The one time that it was offered, it came too soon.
    if (op?.op === "choice" && tests === 1) return firmer(aim, 0);
    return !isCutShort && gauge.turnsTo(aim.atom) > 0
      ? { ...aim, weight }
      : aim;
  }

  function afterEarlyEnd(aim: Aim, wasStruck: boolean): Aim {
    const { atom, vital, strikes, saves, margin } = aim;
    const isSaved = saves !== undefined;
    if (!strikes)
      return vital && isSaved && gauge.turnsTo(atom) > -1
        ? firmer(aim, 0.5)
        : aim;
    if (!wasStruck || !(vital || isSaved)) return aim;
    // What is not put right in one turn, such as a debt, must be seen to long before.
    return {
      ...firmer(firmer(aim, 0), isSaved ? 0.2 : margin + 2),
      vital: true,
    };
  }

  gauge.load((lostAt ?? nearest.state).values);
  const aims = plan.aims.map((aim) => {
    const { atom, opens, once } = aim;
    if (!opens || gauge.scaleOf(atom).isMilestone) return aim;
    const [tests, passed] = [
      passes.get(opens.fork) ?? 0,
      taken.get(opens.way) ?? 0,
    ];
    if (once) return forOneChance(aim, tests, passed);
    return isCutShort ? afterEarlyEnd(aim, passed < tests) : aim;
  });
  return { ...plan, aims, seed };
}
