import { Budget } from "./model/budget.ts";
import type { Model } from "./search/model.ts";

/** In steps: so many for any story, and so many more for each node of its graph. */
type Allowance = readonly [base: number, perNode: number];

/** What each search may spend. */
export interface Effort {
  exhaustion: Allowance;
  playouts: Allowance;
  targets: Allowance;
  oneTarget: Allowance;
  steering: Allowance;
  counting: Allowance;
  traps: Allowance;
  shortening: Allowance;
  /** How many steered playthroughs in a row may come no nearer to a target that they only just miss. */
  patience: number;
  /** The neighbourhoods, in nodes, that target searches try before the whole story. */
  radii: readonly number[];
  /** Whether playouts go on when every block is settled, in search of faults, traps and shorter routes. */
  playOn: boolean;
}

export const EFFORT: Effort = {
  exhaustion: [150_000, 0],
  playouts: [200_000, 16],
  targets: [1_000_000, 1],
  oneTarget: [500_000, 0],
  steering: [8_000_000, 0],
  counting: [3_000_000, 0],
  traps: [300_000, 5],
  shortening: [50_000, 0],
  patience: 120,
  radii: [60, 500, 4000],
  playOn: true,
};

/** Enough to tell what can be reached. */
export const VERDICTS_ONLY: Effort = {
  ...EFFORT,
  traps: [0, 0],
  shortening: [0, 0],
  playOn: false,
};

/** Enough for a short route to one line. */
export const ONE_ROUTE: Effort = {
  ...VERDICTS_ONLY,
  shortening: EFFORT.shortening,
};

export function budgetFor({ flow }: Model, [base, perNode]: Allowance): Budget {
  return new Budget(base + perNode * flow.graph.nodes.length);
}
