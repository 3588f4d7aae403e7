// The searches of one kind towards one target. One that is stuck makes way for another.
import type { Course } from "../course.ts";
import type { Plan } from "../plan.ts";
import { Rehearsal } from "./rehearsal.ts";
import type { Strategy } from "./strategy.ts";
import type { Workshop } from "./workshop.ts";

export interface Search {
  readonly rehearsal: Rehearsal;
  /** The strategy that came nearest, and its shortfall. */
  readonly best: Strategy;
  readonly least: number;
  readonly isStuck: boolean;
}

/** The odds that a new search doubts the plan. */
const DOUBT = 0.5;

export class Restarts<Kind extends Search> {
  /** The one that came nearest. */
  best: Kind | undefined;
  private current: Kind | undefined;
  private readonly course: Course;
  private readonly workshop: Workshop;
  private readonly make: new (rehearsal: Rehearsal, isFirst: boolean) => Kind;

  constructor(
    course: Course,
    workshop: Workshop,
    make: new (rehearsal: Rehearsal, isFirst: boolean) => Kind,
  ) {
    this.course = course;
    this.workshop = workshop;
    this.make = make;
  }

  get least(): number {
    return this.best?.least ?? Infinity;
  }

  run(bestPlan: () => Plan, work: (search: Kind) => void): void {
    const { course, workshop, current } = this;
    let search = current;
    if (!search || search.isStuck) {
      const plan = current ? this.doubted(bestPlan()) : bestPlan();
      search = new this.make(new Rehearsal(course, workshop, plan), !current);
    }
    this.current = search;
    work(search);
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
