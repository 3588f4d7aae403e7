// Improves a plan, one playthrough at a time, until it meets a condition.
import type { Budget } from "../model/budget.ts";
import type { Course } from "./course.ts";
import { isFlag, keeping, type Aim, type Plan } from "./plan.ts";
import { SteeredPlay, type Result } from "./steered-play.ts";

/** The first tries only correct the one before. */
const CORRECTIONS = 3;
/** A miss of fewer turns than this may be made up near the end. */
const NEAR = 4;

export class Climb {
  /** Playthroughs since the last that came nearer. */
  fruitless = 0;
  best: Result | undefined;
  private readonly course: Course;
  private readonly length: number;
  private last: Result | undefined;
  private tries = 0;

  /** `length` is a guess at the turns in a playthrough. */
  constructor(course: Course, length: number) {
    this.course = course;
    this.length = length;
  }

  get shortfall(): number {
    return this.best?.shortfall ?? Infinity;
  }

  attempt(budget: Budget): void {
    const { best, last, course } = this;
    this.tries++;
    let result: Result;
    if (!best || !last) result = this.play(this.firstPlan(), budget);
    else if (this.tries <= CORRECTIONS)
      result = this.play(this.corrected(last), budget);
    else if (best.shortfall < NEAR && course.random() < 0.5)
      result = this.redoEnd(best, budget);
    else
      result = this.play(
        this.varied(this.corrected(course.random() < 0.7 ? best : last)),
        budget,
      );

    this.last = result;
    this.fruitless = result.shortfall < this.shortfall ? 0 : this.fruitless + 1;
    if (result.shortfall <= this.shortfall) this.best = result;
  }

  private play(plan: Plan, budget: Budget): Result {
    const { metas, model } = this.course.survey;
    const state = model.walker.begin(
      plan.seed,
      plan.veteran ? metas.veteran : [],
    );
    return new SteeredPlay(this.course, plan).run({ state, time: 0 }, budget);
  }

  /** Gives the last answers again, less carefully. */
  private redoEnd(best: Result, budget: Budget): Result {
    const { random } = this.course;
    const kept = best.questions.slice(0, -Math.ceil(2 ** (1 + 5 * random())));
    const start = best.questions[kept.length];
    if (!start) return this.play(this.varied(best.plan), budget);
    const plan = {
      ...this.corrected(best),
      softness: best.plan.softness * 2 ** (1 - 3 * random()),
    };
    const result = new SteeredPlay(this.course, plan, random() ** 2).run(
      start,
      budget,
    );
    return {
      ...result,
      plan: best.plan,
      questions: [...kept, ...result.questions],
    };
  }

  private firstPlan(): Plan {
    const { gauge, formula, survey } = this.course;
    const shortfallWith = (meta: typeof survey.metas.veteran): number => {
      gauge.load(meta);
      return gauge.shortfall(formula);
    };
    const veteran = shortfallWith(survey.metas.veteran) < shortfallWith([]);
    if (veteran) gauge.load(survey.metas.veteran);
    const aims = this.missing([]).map((aim) =>
      isFlag(aim.atom)
        ? aim
        : { ...aim, shared: true, allowance: gauge.turnsTo(aim.atom) },
    );
    return {
      aims,
      dropped: [],
      softness: 1.5,
      length: this.length,
      seed: 1,
      veteran,
    };
  }

  /** Aims for what the loaded state lacks and the others do not cover. */
  private missing(aims: readonly Aim[]): Aim[] {
    const { gauge, formula, random } = this.course;
    const keys = new Set(
      aims.flatMap(({ atom, opens }) =>
        opens === undefined ? gauge.scaleOf(atom).key : [],
      ),
    );
    const bias = (): number => 1 + random() * Math.min(this.tries - 1, 8);
    return gauge.unmet(formula, bias).flatMap((atom) => {
      const { key, fixed } = gauge.scaleOf(atom);
      return fixed || keys.size === keys.add(key).size ? [] : keeping(atom);
    });
  }

  /** Leans towards whatever fell short. */
  private corrected({ plan, nearest, shortfall }: Result): Plan {
    const { gauge } = this.course;
    if (shortfall === Infinity) return plan;
    gauge.load(nearest.state.values);
    const lags = plan.aims
      .filter(({ shared }) => shared)
      .map(({ atom }) => gauge.turnsTo(atom));
    const usual = lags.reduce((a, b) => a + b, 0) / lags.length;
    const aims = plan.aims.map((aim) => {
      const lag = gauge.turnsTo(aim.atom);
      if (aim.shared) return { ...aim, margin: aim.margin + lag - usual };
      if (aim.opens !== undefined || lag <= 0) return aim;
      return {
        ...aim,
        margin: aim.margin + Math.min(lag, 2),
        weight: aim.weight * 2,
      };
    });
    return {
      ...plan,
      aims: [...aims, ...this.missing(aims)],
      length: Math.max(nearest.time, 1),
    };
  }

  /** Changes one thing by chance. */
  private varied(plan: Plan): Plan {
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

    const changes: Partial<Plan>[] = [
      { softness: about(plan.softness, 2) },
      { seed: this.tries },
    ];
    if (survey.metas.veteran.length > 0)
      changes.push({ veteran: !plan.veteran });
    if (plan.dropped.length > 0) changes.push({ dropped: [] });
    if (aim?.shared) {
      changes.push(replaced({ allowance: about(aim.allowance, 1.5) }));
    } else if (aim) {
      const dropped =
        aim.opens === undefined
          ? plan.dropped
          : [...plan.dropped, gauge.scaleOf(aim.atom).key];
      changes.push(
        { aims: others, dropped },
        replaced({
          weight: about(aim.weight, 2),
          margin: aim.margin + 4 * (random() - 0.5),
        }),
        replaced(
          aim.opens === undefined
            ? { allowance: aim.allowance > 0 ? 0 : about(plan.length, 2) }
            : { once: !aim.once },
        ),
      );
    }
    return { ...plan, ...pick(changes) };
  }
}
