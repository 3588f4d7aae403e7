// Improves a plan, one playthrough at a time, until it meets a condition.
import type { Budget } from "../model/budget.ts";
import type { Course } from "./course.ts";
import type { Aim, Plan } from "./plan.ts";
import { Planner, timingOf, type Timing } from "./planner.ts";
import { SteeredPlay, type Result } from "./steered-play.ts";

const MAX_CORRECTIONS = 6;
/** A miss of fewer turns than this may be made up near the end. */
const NEAR = 4;

const isInvestment = ({ opens, saves }: Aim): boolean =>
  opens !== undefined && saves === undefined;

export class Climb {
  /** Playthroughs since the last that came nearer. */
  fruitless = 0;
  best: Result | undefined;
  private readonly course: Course;
  readonly planner: Planner;
  private last: Result | undefined;
  /** The first tries only correct the one before, for as long as that helps. */
  private correcting = true;
  private aimCount = 0;
  private triedPlain = false;

  constructor(course: Course, timing: Timing) {
    this.course = course;
    this.planner = new Planner(course, timing);
  }

  get shortfall(): number {
    return this.best?.shortfall ?? Infinity;
  }

  attempt(budget: Budget): void {
    const { best, last } = this;
    const { random } = this.course;
    this.planner.tries++;
    let result: Result;
    if (!best || !last) result = this.play(this.planner.fresh(), budget);
    else if (this.correcting)
      result = this.play(this.planner.corrected(last), budget);
    else if (!this.triedPlain && best.plan.aims.some(isInvestment))
      result = this.tryPlain(budget);
    else if (best.shortfall < NEAR && random() < 0.4)
      result = this.redoEnd(best, budget);
    else
      result = this.play(
        this.planner.varied(random() < 0.7 ? best : last),
        budget,
      );

    this.last = result;
    const nearer = result.shortfall < this.shortfall;
    this.fruitless = nearer ? 0 : this.fruitless + 1;
    if (result.shortfall <= this.shortfall) {
      this.best = result;
      this.planner.timing = timingOf(result) ?? this.planner.timing;
    }
    // An aim that is new, or that was learnt halfway, has not had its chance yet.
    const { aims, dropped } = this.planner.corrected(result);
    const count = aims.length + dropped.length;
    this.correcting &&=
      (nearer || count > this.aimCount) &&
      this.planner.tries < MAX_CORRECTIONS &&
      (count > 1 || this.planner.tries === 1);
    this.aimCount = count;
  }

  private play(plan: Plan, budget: Budget): Result {
    const state = this.course.survey.model.walker.begin(
      plan.seed,
      this.planner.metaFor(plan),
    );
    return new SteeredPlay(this.course, plan).run(
      { state, time: 0, turns: 0 },
      budget,
    );
  }

  /** What looked worth opening may not have been. This try gets corrections of its own. */
  private tryPlain(budget: Budget): Result {
    this.triedPlain = this.correcting = true;
    const { aims, ...plan } = this.planner.corrected(this.best!);
    const kept = aims.filter((aim) => !isInvestment(aim));
    return this.play({ ...plan, aims: kept, invests: false }, budget);
  }

  /** Gives the last answers again, less carefully. */
  private redoEnd(best: Result, budget: Budget): Result {
    const { random } = this.course;
    const kept = best.questions.slice(0, -Math.ceil(2 ** (1 + 5 * random())));
    const start = best.questions[kept.length];
    if (!start) return this.play(this.planner.varied(best), budget);
    const plan = {
      ...this.planner.corrected(best),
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
}
