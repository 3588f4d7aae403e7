import type { Budget } from "../model/budget.ts";

/** So many tests and changes of the simulator take as long as a step of a playout. */
const PER_STEP = 64;

/** Counts the simulator's work, which comes in pieces too small to charge to a budget one by one. */
export class Meter {
  /** In tests and changes. */
  work = 0;

  /** Returns the steps charged. */
  charge(budget: Budget): number {
    const steps = this.work / PER_STEP;
    budget.spend(steps);
    this.work = 0;
    return steps;
  }
}
