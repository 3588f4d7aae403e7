// Other plans to try when correcting one no longer helps.
import { FIXED } from "../mechanics/gauge.ts";
import { withBoosters } from "./boosters.ts";
import { oneAtATime } from "./decay.ts";
import { lateness, type Aim, type Plan } from "./plan.ts";
import type { Planner } from "./planner.ts";
import type { Result } from "./steered-play.ts";

/** Foresight grows as the square root of the turns, over this. */
const FORESIGHT_DIVISOR = 6;

/** Nothing where it does not apply to the game. */
export type Restart = (
  planner: Planner,
  plan: Plan,
  result: Result,
) => Plan | undefined;

/** Each is tried once, with corrections of its own. */
export const RESTARTS: readonly Restart[] = [
  ({ course }, plan) => withBoosters(course, plan),
  ({ course }, plan, result) => oneAtATime(course, plan, result),
  alternativeTo,
  (_, plan) => ({
    ...plan,
    foresight: 1 + Math.sqrt(plan.length * plan.pace) / FORESIGHT_DIVISOR,
  }),
  (_, plan) => ({ ...plan, invests: true }),
];

/** A plan for other alternatives of the guard, if it has any. It keeps what was learnt about savings. */
function alternativeTo(planner: Planner, plan: Plan): Plan | undefined {
  const { gauge } = planner.course;
  const dropped = plan.aims.flatMap(({ atom, shared }) =>
    shared ? gauge.scaleOf(atom).key : [],
  );
  const aims = plan.aims.filter(({ saves }) => saves !== undefined);
  const others = planner.missing(
    { ...plan, aims, dropped },
    planner.metaFor(plan),
  );
  const isNew = ({ atom, shared }: Aim): boolean =>
    shared === true && !dropped.includes(gauge.scaleOf(atom).key);
  return others.some(isNew)
    ? { ...plan, aims: [...aims, ...others] }
    : undefined;
}

/** Without the aims that it has invested in. What looked worth opening may not have been. */
function plainer(plan: Plan): Plan {
  const aims = plan.aims.filter(
    ({ opens, saves, vital }) => !opens || saves !== undefined || vital,
  );
  return { ...plan, aims, invests: false };
}

/** Corrects the plan, and changes one thing by chance. */
export function varied(planner: Planner, result: Result): Plan {
  const plan = planner.corrected(result);
  const { random, gauge, survey } = planner.course;
  const pick = <Item>(items: readonly Item[]): Item | undefined =>
    items[Math.floor(random() * items.length)];
  const about = (value: number, octaves: number): number =>
    value * 2 ** (octaves * (2 * random() - 1));
  const aim = pick(plan.aims);
  const others = plan.aims.filter((one) => one !== aim);
  const replaced = (change: Partial<Aim>): Partial<Plan> => ({
    aims: [...others, { ...aim!, ...change }],
  });

  const shared = plan.aims.filter((one) => one.shared).length;
  const changes: Partial<Plan>[] = [{ seed: planner.tries }];
  // Another of the guard's alternatives may do better.
  const fresh = planner.fresh();
  const isNew = ({ atom }: Aim): boolean =>
    plan.aims.every((one) => one.atom !== atom);
  if (fresh.aims.some(isNew)) changes.push(fresh, fresh);
  if (shared > 1) changes.push({ softness: about(plan.softness, 2) });
  if (plan.aims.some(({ opens }) => opens !== undefined))
    changes.push({ thrift: 1.6 * random() });
  if (survey.metas.veteran.length > 0) changes.push({ veteran: !plan.veteran });
  if (plan.foresight > 1)
    changes.push({ foresight: 1 + about(plan.foresight - 1, 1.5) });
  changes.push(plan.invests ? plainer(plan) : { invests: true });
  const inTurn = oneAtATime(planner.course, plan, result);
  if (inTurn) changes.push(inTurn, inTurn);
  if (plan.dropped.length > 0) changes.push({ dropped: [] });
  if (aim?.shared) {
    if (shared > 1)
      changes.push(replaced({ allowance: about(aim.allowance, 1.5) }));
  } else if (aim) {
    const dropped = [...plan.dropped, gauge.scaleOf(aim.atom).key];
    changes.push({ aims: others, dropped });
    changes.push(
      replaced({
        weight: about(aim.weight, 2),
        margin: aim.margin + 4 * (random() - 0.5),
      }),
      replaced(
        aim.opens === undefined
          ? { allowance: aim.allowance > 0 ? 0 : lateness(plan) }
          : { once: !aim.once && aim.saves === undefined },
      ),
    );
  }
  const changed = { ...plan, ...pick(changes) };
  const instead =
    changed.dropped.length > plan.dropped.length && result.shortfall < FIXED
      ? planner.missing(changed, result.nearest.state.values)
      : [];
  return { ...changed, aims: [...changed.aims, ...instead] };
}
