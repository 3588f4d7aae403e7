// Runs the searches, cheapest first. Each leaves less for the next.
import { startProgress } from "../diagnostics/progress.ts";
import type { Block } from "./model/blocks.ts";
import { Budget } from "./model/budget.ts";
import type { Model } from "./model/model.ts";
import { exhaustStory } from "./search/exhaust.ts";
import { Playouts } from "./search/playouts.ts";
import { Pursuit } from "./search/pursuit.ts";
import { isEnding, Survey } from "./search/survey.ts";

/** In steps: so many for any story, and so many more for each node of its graph. */
type Allowance = readonly [base: number, perNode: number];
export type Work =
  "exhaustion" | "playouts" | "pursuits" | "onePursuit" | "shortening";
/** `radii` are the neighbourhoods, in nodes, that pursuits try before the whole story. */
export type Effort = Record<Work, Allowance> & { radii: readonly number[] };

export const EFFORT: Effort = {
  exhaustion: [150_000, 0],
  playouts: [150_000, 35],
  pursuits: [1_200_000, 5],
  onePursuit: [500_000, 0],
  shortening: [50_000, 0],
  radii: [60, 500, 4000],
};

/** What a pursuit may spend for each node of its neighbourhood. */
const WORK_PER_NODE = 40;

export function allowance({ flow }: Model, [base, perNode]: Allowance): number {
  return base + perNode * flow.graph.nodes.length;
}

export function explore(model: Model, effort: Effort = EFFORT): Survey {
  const survey = new Survey(model);
  const budgetFor = (work: Work): Budget =>
    new Budget(allowance(model, effort[work]));
  const progress = startProgress("Checking routes");
  const total = survey.open.size;
  const report = (): void => progress.update(total - survey.open.size, total);

  exhaustStory(survey, budgetFor("exhaustion"));
  const playouts = new Playouts(survey);
  // A search that ran out may have met a corner without seeing what becomes of it.
  const following = budgetFor("playouts");
  for (const spot of survey.witnesses)
    if (spot?.block.kind === "cornered") playouts.playOn(spot, following);
  playouts.run(budgetFor("playouts"), report);

  const budget = budgetFor("pursuits");
  const impossible = (block: Block): boolean =>
    survey.statusOf(block) === "impossible";
  const pursueAll = (blocks: Block[], radius: number, most: number): void => {
    const abandoned = new Set<Block>();
    for (const block of blocks) {
      if (budget.exhausted) return;
      if (!survey.open.has(block) || abandoned.has(block)) continue;
      const spot = new Pursuit(survey, block, budget.share(most), radius).run();
      if (spot) {
        playouts.playOn(spot, budget);
      } else if (impossible(block)) {
        for (const later of survey.behind(block, impossible))
          survey.ruleOut(later);
      } else {
        abandoned.add(block);
        for (const later of survey.behind(block, (one) => abandoned.has(one)))
          abandoned.add(later);
      }
      report();
    }
  };

  // Most blocks are settled by what happens shortly before them, which costs little in a story of any length.
  const most = allowance(model, effort.onePursuit);
  const radii = [
    ...effort.radii.filter((radius) => radius < model.flow.graph.nodes.length),
    Infinity,
  ];
  for (const endings of [true, false]) {
    for (const radius of radii) {
      const blocks = inStoryOrder(survey).filter(
        (block) => isEnding(block) === endings,
      );
      pursueAll(blocks, radius, Math.min(most, WORK_PER_NODE * radius));
    }
  }

  // A playout wanders, and a pursuit heads straight for its target.
  const shortening = budgetFor("shortening");
  for (const block of model.blocks.all.filter(isEnding)) {
    if (survey.witnesses[block.id]?.trail && !shortening.exhausted)
      new Pursuit(survey, block, shortening).run();
  }
  progress.finish();
  return survey;
}

function inStoryOrder({ open, model }: Survey): Block[] {
  const rank = (block: Block): number => model.flow.graph.copies[block.id]![0]!;
  return [...open].sort((a, b) => rank(a) - rank(b));
}
