// Draws up a plan for a condition, and revises it by how a playthrough went.
import { atomsIn } from "../proof/formula.ts";
import type { Values } from "../search/play-state.ts";
import { isOnlyWayOn, type Course } from "./course.ts";
import { FIXED } from "../mechanics/gauge.ts";
import {
  firmer,
  isFlag,
  keeping,
  lateness,
  metaOf,
  type Aim,
  type Plan,
  type Timing,
} from "./plan.ts";
import { standInFor } from "./reckoning.ts";
import { betterPrepared } from "./setbacks.ts";
import type { Result } from "./steered-play.ts";

/** A milestone that takes more steps than this is built up like a count. */
const FEW_STEPS = 10;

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
  private readonly course: Course;

  constructor(course: Course) {
    this.course = course;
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
      seed: this.course.upkeep.seed,
      veteran,
      ...this.course.upkeep.timing,
    };
    const aims = this.missing(plan, metaOf(this.course.survey, plan));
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
    const { gauge, formula, upkeep } = this.course;
    const asked = new Set(
      atomsIn(formula).map((atom) => gauge.scaleOf(atom).key),
    );
    gauge.load([]);
    const others = upkeep.latest?.plan.aims.filter(({ vital }) => !vital);
    return [...upkeep.vital, ...(others ?? [])].filter(
      ({ atom, opens, vital, serves }) => {
        if (vital) return true;
        if (serves || gauge.turnsTo(atom) > 0) return false;
        if (!opens) return asked.has(gauge.scaleOf(atom).key);
        return isOnlyWayOn(this.course, opens);
      },
    );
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
    gauge.load(metaOf(this.course.survey, plan));
    return unmet.flatMap((atom) => {
      const { key, isTimed, recovers, isMilestone, isReckoned } =
        gauge.scaleOf(atom);
      if (isTimed || isReckoned || keys.size === keys.add(key).size) return [];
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
    const plan = betterPrepared(this.course, result);
    // It did not last to the end, so only what broke on the way can be mended.
    if (shortfall >= FIXED) return plan;
    gauge.load(nearest.state.values);
    const lags = plan.aims
      .filter(({ shared }) => shared)
      .map(({ atom }) => Math.max(gauge.turnsTo(atom), -1));
    const usual = lags.reduce((a, b) => a + b, 0) / lags.length;
    // A flag that could not be had, or not avoided, makes way for any alternative.
    const failed = plan.aims.filter(
      ({ atom, opens }) => !opens && isFlag(atom) && gauge.turnsTo(atom) > 0,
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
        if (aim.opens || lag <= 0) return aim;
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
    gauge.load(metaOf(this.course.survey, plan));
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
}
