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
  /** How many playouts in a row may find nothing. */
  patience: number;
  /** The neighbourhoods, in nodes, that target searches try before the whole story. */
  radii: readonly number[];
  /** Whether playouts go on when every block is settled, in search of faults, traps and shorter routes. */
  playOn: boolean;
  /** For the figures that help to balance a story, which a build does without. */
  balance?: { nearMisses: Allowance; players: number; playing: Allowance };
}

export const EFFORT: Effort = {
  exhaustion: [150_000, 0],
  playouts: [200_000, 16],
  targets: [1_000_000, 1],
  oneTarget: [500_000, 0],
  steering: [5_500_000, 0],
  counting: [3_000_000, 0],
  traps: [300_000, 5],
  shortening: [50_000, 0],
  patience: 24,
  radii: [60, 500, 4000],
  playOn: true,
};

/** What `paperstage check` spends, with `--effort` so many `times`. */
export function checkingEffort(times = 1): Effort {
  const more = ([base, perNode]: Allowance, by = times): Allowance => [
    base * by,
    perNode * by,
  ];
  // These keep every state that they meet, so memory sets their limit.
  const kept = Math.min(times, 10);
  return {
    ...EFFORT,
    exhaustion: more(EFFORT.exhaustion, kept),
    oneTarget: more(EFFORT.oneTarget, kept),
    counting: more(EFFORT.counting, kept),
    playouts: more(EFFORT.playouts),
    targets: more(EFFORT.targets),
    steering: more(EFFORT.steering),
    traps: more(EFFORT.traps),
    patience: EFFORT.patience * times,
    balance: {
      nearMisses: more([700_000, 0]),
      players: Math.ceil(1000 * times),
      playing: more([40_000, 0]),
    },
  };
}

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
