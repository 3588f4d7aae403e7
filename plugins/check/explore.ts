// Runs the searches, cheapest first. Each leaves less for the next.
import { startProgress } from "../diagnostics/progress.ts";
import type { Block } from "./model/blocks.ts";
import { Budget } from "./model/budget.ts";
import type { Model } from "./model/model.ts";
import { exhaustStory } from "./search/exhaust.ts";
import { Playouts } from "./search/playouts.ts";
import { Pursuit } from "./search/pursuit.ts";
import { isEnding, Survey } from "./search/survey.ts";

/** Allowances in steps: so many for any story, and so many more for each node of its graph. */
export const EFFORT = {
  exhaustion: [150_000, 0],
  playouts: [150_000, 30],
  pursuits: [2_000_000, 40],
  onePursuit: [600_000, 10],
  shortening: [50_000, 5],
} as const;

export type Effort = Record<keyof typeof EFFORT, readonly [number, number]>;

/** A playout from a newly reached block goes this far, to see what follows it. */
const FOLLOW_UP = 4000;

export function allowance(
  { flow }: Model,
  [base, perNode]: readonly [number, number],
): number {
  return base + perNode * flow.graph.nodes.length;
}

export function explore(model: Model, effort: Effort = EFFORT): Survey {
  const survey = new Survey(model);
  const budgetFor = (work: keyof Effort): Budget =>
    new Budget(allowance(model, effort[work]));
  const progress = startProgress("Checking routes");
  const total = survey.open.size;
  const report = (): void => progress.update(total - survey.open.size, total);

  exhaustStory(survey, budgetFor("exhaustion"));
  const playouts = new Playouts(survey);
  playouts.run(budgetFor("playouts"), report);

  const budget = budgetFor("pursuits");
  const abandoned = new Set<Block>();
  for (const block of inOrderOfInterest(survey)) {
    if (budget.exhausted) break;
    if (!survey.open.has(block) || abandoned.has(block)) continue;
    const share = budget.share(allowance(model, effort.onePursuit));
    const spot = new Pursuit(survey, block, share).run();
    if (spot) {
      playouts.playOn(spot, budget.share(FOLLOW_UP));
    } else if (survey.open.has(block)) {
      abandoned.add(block);
      for (const later of survey.behind((one) => abandoned.has(one)))
        abandoned.add(later);
    } else {
      const impossible = (one: Block): boolean =>
        survey.statusOf(one) === "impossible";
      for (const later of survey.behind(impossible)) survey.ruleOut(later);
    }
    report();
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

/** Endings first; then the rest as the story comes to them. */
function inOrderOfInterest({ open, model }: Survey): Block[] {
  const rank = (block: Block): number =>
    isEnding(block) ? -1 : model.flow.graph.copies[block.id]![0]!;
  return [...open].sort((a, b) => rank(a) - rank(b));
}
