// Draws up a plan for a condition, and revises it by how a playthrough went.
import { mapAtoms } from "../proof/formula.ts";
import type { Values } from "../search/play-state.ts";
import { withBoosters } from "./boosters.ts";
import type { Course } from "./course.ts";
import { oneAtATime } from "./decay.ts";
import { FIXED } from "./gauge.ts";
import { isFlag, keeping, type Aim, type Plan } from "./plan.ts";
import { meansTo } from "./prerequisites.ts";
import { standInFor } from "./reckoning.ts";
import type { Result } from "./steered-play.ts";

/** The allowance that leaves an aim to the end, with a fifth of that time to spare. */
const lateness = ({ length, pace }: Plan): number => 0.8 * length * pace;

const firmer = (aim: Aim, by: number): Aim => ({
  ...aim,
  margin: aim.margin + by,
  weight: 2 * aim.weight,
});

/** Foresight grows as the square root of the turns, over this. */
const FORESIGHT_DIVISOR = 6;

/** A milestone that takes more steps than this is built up like a count. */
const FEW_STEPS = 10;

/** After a miss by fewer turns than this, less is allowed for an exam that was passed. */
const NEAR = 10;

export type Timing = Pick<Plan, "length" | "pace">;

/** Nothing from a playthrough that did not last to the end. */
export function timingOf({
  nearest: { time, turns },
  shortfall,
}: Result): Timing | undefined {
  return shortfall < FIXED && turns > 0 && time > 0
    ? { length: time, pace: turns / time }
    : undefined;
}

export class Planner {
  /** The more playthroughs have failed, the wilder its picks among alternatives. */
  tries = 0;
  /** At first a guess, from another playthrough. */
  timing: Timing;
  private readonly course: Course;

  constructor(course: Course, timing: Timing) {
    this.course = course;
    this.timing = timing;
  }

  fresh(): Plan {
    const { gauge, formula, survey } = this.course;
    const [asVeteran, asNewcomer] = [survey.metas.veteran, []].map((meta) => {
      gauge.load(meta);
      return gauge.shortfall(formula);
    });
    const veteran = asVeteran! < asNewcomer!;
    const plan = {
      aims: [],
      dropped: [],
      softness: 1.5,
      thrift: 0.8,
      foresight: 1,
      invests: false,
      seed: this.course.upkeep.seed,
      veteran,
      ...this.timing,
    };
    const aims = this.missing(plan, this.metaFor(plan));
    const isLate = this.course.sources.isLate(this.course.target.node);
    const inherited = this.inherited().filter(
      ({ atom, vital }) =>
        (vital && isLate) || !aims.some((aim) => gauge.clash(aim.atom, atom)),
    );
    const own = { ...plan, aims: [...aims, ...inherited] };
    const { latest } = this.course.upkeep;
    return latest && this.tries <= 1
      ? this.withStandIn({ ...latest, plan: own })
      : own;
  }

  /** What an earlier player had to keep to stay alive, or to avoid an ending that comes before this target too. */
  private inherited(): Aim[] {
    const { gauge, shape, formula, approach, upkeep } = this.course;
    const asked = new Set<string>();
    mapAtoms(formula, (atom) => (asked.add(gauge.scaleOf(atom).key), atom));
    gauge.load([]);
    return (upkeep.latest?.plan.aims ?? []).filter(
      ({ atom, opens, vital, serves }) => {
        if (vital) return true;
        if (serves || gauge.turnsTo(atom) > 0) return false;
        if (!opens) return asked.has(gauge.scaleOf(atom).key);
        return shape.ways[opens.fork]!.every(
          (way) => approach.has(way.to.id) === (way === opens.way),
        );
      },
    );
  }

  /** A plan for other alternatives of the guard, if it has any. It keeps what was learnt about savings. */
  alternativeTo(plan: Plan): Plan | undefined {
    const { gauge } = this.course;
    const dropped = plan.aims.flatMap(({ atom, shared }) =>
      shared ? gauge.scaleOf(atom).key : [],
    );
    const aims = plan.aims.filter(({ saves }) => saves !== undefined);
    const others = this.missing({ ...plan, aims, dropped }, this.metaFor(plan));
    const isNew = ({ atom, shared }: Aim): boolean =>
      shared === true && !dropped.includes(gauge.scaleOf(atom).key);
    return others.some(isNew)
      ? { ...plan, aims: [...aims, ...others] }
      : undefined;
  }

  keener(plan: Plan): Plan | undefined {
    return withBoosters(this.course, plan);
  }

  inTurn(plan: Plan, result: Result): Plan | undefined {
    return oneAtATime(this.course, plan, result);
  }

  /** The player will spend many turns to open a way. */
  bolder(plan: Plan): Plan {
    return { ...plan, invests: true };
  }

  /** Without the aims that it has invested in. What looked worth opening may not have been. */
  private plainer(plan: Plan): Plan {
    const aims = plan.aims.filter(
      ({ opens, saves, vital }) => !opens || saves !== undefined || vital,
    );
    return { ...plan, aims, invests: false };
  }

  /** With as much foresight as the game's length pays for. */
  farsighted(plan: Plan): Plan {
    const foresight =
      1 + Math.sqrt(plan.length * plan.pace) / FORESIGHT_DIVISOR;
    return { ...plan, foresight };
  }

  metaFor({ veteran }: Plan): Values {
    return veteran ? this.course.survey.metas.veteran : [];
  }

  /** Aims for what the values lack and the plan does not cover. */
  private missing(plan: Plan, values: Values): Aim[] {
    const { gauge, formula, random } = this.course;
    const keys = new Set(
      plan.aims.flatMap(({ atom, opens }) =>
        opens === undefined ? gauge.scaleOf(atom).key : [],
      ),
    );
    gauge.load(values);
    // Of alternatives, one that is being worked on is kept to, and one that was dropped is avoided.
    const unmet = gauge.unmet(formula, (gaps) => {
      const own = gaps.map((gap) => gauge.scaleOf(gap).key);
      if (own.every((key) => keys.has(key))) return 1 / FIXED;
      const isContrary = gaps.some((gap) =>
        plan.aims.some(({ atom, opens }) => !opens && gauge.clash(atom, gap)),
      );
      if (isContrary) return FIXED * FIXED;
      const luck = 1 + random() * Math.min(this.tries - 1, 8);
      return own.some((key) => plan.dropped.includes(key))
        ? luck * FIXED
        : luck;
    });
    gauge.load(this.metaFor(plan));
    return unmet.flatMap((atom) => {
      const { key, fixed, recovers, isMilestone, isReckoned } =
        gauge.scaleOf(atom);
      if (fixed || isReckoned || keys.size === keys.add(key).size) return [];
      if (isFlag(atom)) return keeping(atom);
      const atFirst = gauge.turnsTo(atom);
      if (isMilestone && atFirst > 0 && atFirst <= FEW_STEPS)
        return keeping(atom, { weight: 100 });
      if (atFirst > 1)
        return keeping(atom, { shared: true, allowance: atFirst });
      // What is quickly put right is left to the last turns.
      return keeping(atom, {
        allowance: recovers && atFirst <= 0 ? lateness(plan) : 0,
      });
    });
  }

  /** Leans towards whatever fell short. */
  corrected(result: Result): Plan {
    const { nearest, shortfall } = result;
    const { gauge } = this.course;
    const plan = this.betterPrepared(result);
    // It did not last to the end, so only what broke on the way can be mended.
    if (shortfall >= FIXED) return plan;
    gauge.load(nearest.state.values);
    const lags = plan.aims
      .filter(({ shared }) => shared)
      .map(({ atom }) => Math.max(gauge.turnsTo(atom), -1));
    const usual = lags.reduce((a, b) => a + b, 0) / lags.length;
    // A flag that could not be had, or not avoided, makes way for any alternative. A way that was hardly taken was not worth opening.
    const failed = plan.aims.filter(({ atom, opens, once }) =>
      opens === undefined
        ? isFlag(atom) && gauge.turnsTo(atom) > 0
        : plan.foresight > 1 &&
          !once &&
          (result.taken.get(opens.way) ?? 0) <= 2,
    );
    const dropped = [
      ...new Set([
        ...plan.dropped,
        ...failed.map(({ atom }) => gauge.scaleOf(atom).key),
      ]),
    ];
    const aims = plan.aims
      .filter((aim) => !failed.includes(aim))
      .map((aim) => {
        const lag = gauge.turnsTo(aim.atom);
        if (aim.shared)
          return { ...aim, margin: aim.margin + Math.max(lag, -1) - usual };
        if (aim.opens || aim.boosts || lag <= 0) return aim;
        if (aim.allowance < 0)
          return { ...aim, margin: aim.margin + Math.min(lag, 1) };
        return firmer(aim, Math.min(lag, 2));
      });
    const timed = { ...plan, aims, dropped, ...timingOf(result) };
    const missing = this.missing(timed, nearest.state.values);
    return this.withStandIn({
      ...result,
      plan: { ...timed, aims: [...aims, ...missing] },
    });
  }

  private withStandIn(result: Result): Plan {
    const { plan } = result;
    const { gauge } = this.course;
    const atom = standInFor(this.course, result);
    if (!atom) return plan;
    gauge.load(this.metaFor(plan));
    const atFirst = gauge.turnsTo(atom);
    const aim = keeping(
      atom,
      atFirst > 0 ? { shared: true, allowance: atFirst } : { margin: 1 },
    );
    const others = plan.aims.filter(
      ({ standsIn, shared }) => !standsIn || shared !== aim.shared,
    );
    return { ...plan, aims: [...others, { ...aim, standsIn: true }] };
  }

  /** Allows more for each test on the way that was failed, and then tries other luck. After an early end, it takes fewer risks. */
  private betterPrepared(result: Result): Plan {
    const { plan, passes, taken, shortfall, lostAt, nearest } = result;
    const { gauge, shape } = this.course;
    gauge.load((lostAt ?? nearest.state).values);
    let { seed } = plan;
    const means: Aim[] = [];
    const isCutShort = shortfall >= FIXED && !result.lasted;
    const aims = plan.aims.map((aim) => {
      const { atom, opens, once, strikes } = aim;
      if (!opens || gauge.scaleOf(atom).isMilestone) return aim;
      const tests = passes.get(opens.fork) ?? 0;
      const passed = taken.get(opens.way) ?? 0;
      const isExam = shape.flow.graph.nodes[opens.fork]!.block.op?.op === "if";
      if (once && passed > 0)
        return shortfall < NEAR && isExam
          ? { ...aim, margin: aim.margin - 0.5 }
          : aim;
      if (once) {
        seed = plan.seed + 1;
        const weight = 1.3 * aim.weight;
        if (isExam && tests > 0)
          return { ...aim, weight, margin: aim.margin + 0.5 };
        return !isCutShort && gauge.turnsTo(atom) > 0
          ? { ...aim, weight }
          : aim;
      }
      const isMeans = aim.vital && !strikes && aim.saves !== undefined;
      if (isCutShort && isMeans && gauge.turnsTo(atom) > -1)
        return firmer(aim, 0.5);
      const isFatal =
        isCutShort &&
        strikes &&
        passed < tests &&
        (aim.vital || aim.saves !== undefined);
      if (!isFatal) return aim;
      means.push(...meansTo(this.course, atom));
      const more = aim.saves === undefined ? aim.margin + 2 : 0.2;
      return { ...firmer(firmer(aim, 0), more), vital: true };
    });
    const keyOf = ({ atom }: Aim): string => gauge.scaleOf(atom).key;
    const known = new Map([...means, ...aims].map((aim) => [keyOf(aim), aim]));
    const others = aims.filter((aim) => !means.map(keyOf).includes(keyOf(aim)));
    const vital = [...new Set(means.map(keyOf))].map((key) => ({
      ...known.get(key)!,
      vital: true,
    }));
    return { ...plan, aims: [...others, ...vital], seed };
  }

  /** Corrects the plan, and changes one thing by chance. */
  varied(result: Result): Plan {
    const plan = this.corrected(result);
    const { random, gauge, survey } = this.course;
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
    const changes: Partial<Plan>[] = [{ seed: this.tries }];
    // Another of the guard's alternatives may do better.
    const fresh = this.fresh();
    const isNew = ({ atom }: Aim): boolean =>
      plan.aims.every((one) => one.atom !== atom);
    if (fresh.aims.some(isNew)) changes.push(fresh, fresh);
    if (shared > 1) changes.push({ softness: about(plan.softness, 2) });
    if (plan.aims.some(({ opens }) => opens !== undefined))
      changes.push({ thrift: 1.6 * random() });
    if (survey.metas.veteran.length > 0)
      changes.push({ veteran: !plan.veteran });
    if (plan.foresight > 1)
      changes.push({ foresight: 1 + about(plan.foresight - 1, 1.5) });
    changes.push(plan.invests ? this.plainer(plan) : this.bolder(plan));
    const inTurn = oneAtATime(this.course, plan, result);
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
        ? this.missing(changed, result.nearest.state.values)
        : [];
    return { ...changed, aims: [...changed.aims, ...instead] };
  }
}
