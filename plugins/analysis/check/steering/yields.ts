// How well each means of search has done in this story, so that the better get more of the work.
export const MEANS = ["draft", "plan", "rules", "seed", "sweep"] as const;

export type Means = (typeof MEANS)[number];

/** Before it is tried, each is taken to have reached one target for so much work. */
const FIRST_GUESS = {
  draft: 200_000,
  plan: 100_000,
  rules: 250_000,
  seed: 1_000_000,
  sweep: 250_000,
};

export class Yields {
  private readonly work = { ...FIRST_GUESS };
  private readonly reached = { draft: 1, plan: 1, rules: 1, seed: 1, sweep: 1 };

  note(means: Means, work: number, hasReached: boolean): void {
    this.work[means] += work;
    this.reached[means] += Number(hasReached);
  }

  /** In targets for each step. */
  of(means: Means): number {
    return this.reached[means] / this.work[means];
  }
}
