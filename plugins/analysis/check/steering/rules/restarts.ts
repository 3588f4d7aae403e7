// The searches for rules towards one target. One that is stuck makes way for another.
import type { Budget } from "../../model/budget.ts";
import type { Course } from "../course.ts";
import { startOf, type Plan } from "../plan.ts";
import { RuleSearch } from "./search.ts";
import type { Workshop } from "./workshop.ts";

/** In tries without gain. */
const PATIENCE = 1000;
/** The odds that a new search doubts the plan. */
const DOUBT = 0.5;

export class Restarts {
  current: RuleSearch | undefined;
  /** The one that came nearest. */
  best: RuleSearch | undefined;
  /** Lucky ones, for the search to try when it next runs. */
  readonly seeds: number[] = [];
  private readonly course: Course;
  private readonly workshop: Workshop;

  constructor(course: Course, workshop: Workshop) {
    this.course = course;
    this.workshop = workshop;
  }

  get least(): number {
    return this.best?.least ?? Infinity;
  }

  run(bestPlan: () => Plan, budget: Budget): void {
    const { course, workshop, current } = this;
    let search = current;
    if (!search || search.fruitless > PATIENCE) {
      const plan = current ? this.doubted(bestPlan()) : bestPlan();
      const start = startOf(course.survey, plan);
      search = new RuleSearch(course, workshop, start, plan, !current);
    }
    this.current = search;
    search.run(budget, this.seeds.splice(0));
    if (!this.best || search.least < this.least) this.best = search;
  }

  /** It may have the wrong `meta`, or the wrong idea of what the last scene works out. */
  private doubted(plan: Plan): Plan {
    const { random } = this.course;
    const [doubtsAims, doubtsMeta] = [random() < DOUBT, random() < DOUBT / 2];
    return {
      ...plan,
      aims: plan.aims.filter(({ standsIn }) => !standsIn || !doubtsAims),
      veteran: plan.veteran !== doubtsMeta,
    };
  }
}
