// Runs the searches, cheapest first. Each leaves less for the next.
import { startProgress } from "../../compiler/diagnostics/progress.ts";
import type { Block } from "./model/blocks.ts";
import { budgetFor, EFFORT, type Effort } from "./effort.ts";
import type { Model } from "./model/model.ts";
import { exhaustStory } from "./search/exhaust.ts";
import { Playouts } from "./search/playouts.ts";
import { Pursuit } from "./search/pursuit.ts";
import { isEnding, Survey } from "./search/survey.ts";

/** What a pursuit may spend for each node of its neighbourhood. */
const WORK_PER_NODE = 40;

export function explore(model: Model, effort: Effort = EFFORT): Survey {
  const survey = new Survey(model);
  const progress = startProgress("Checking routes");
  const total = survey.open.size;
  const report = (): void => progress.update(total - survey.open.size, total);

  exhaustStory(survey, budgetFor(model, effort.exhaustion));
  const playouts = new Playouts(survey);
  playouts.run(budgetFor(model, effort.playouts), () => {
    report();
    return !effort.playOn && survey.open.size === 0;
  });
  pursueOpen(survey, playouts, effort, report);
  playouts.searchLoops(budgetFor(model, effort.traps));

  // A playout wanders, and a pursuit heads straight for its target.
  const shortening = budgetFor(model, effort.shortening);
  for (const block of model.blocks.all.filter(isEnding)) {
    if (survey.witnesses[block.id]?.trail && !shortening.exhausted)
      new Pursuit(survey, block, shortening).run();
  }
  progress.finish();
  return survey;
}

function pursueOpen(
  survey: Survey,
  playouts: Playouts,
  effort: Effort,
  report: () => void,
): void {
  const { model } = survey;
  const budget = budgetFor(model, effort.pursuits);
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
  const most = budgetFor(model, effort.onePursuit).total;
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
}

function inStoryOrder({ open, model }: Survey): Block[] {
  const rank = (block: Block): number => model.flow.graph.copies[block.id]![0]!;
  return [...open].sort((a, b) => rank(a) - rank(b));
}
