// Runs the searches, cheapest first. Each leaves less for the next.
import type { Position } from "../../../src/story/state.ts";
import type { Project } from "../../compiler/project/project.ts";
import { startProgress } from "../../compiler/diagnostics/progress.ts";
import type { Block } from "./model/blocks.ts";
import { budgetFor, EFFORT, type Effort } from "./effort.ts";
import { buildModel } from "./model/model.ts";
import { exhaustStory } from "./search/exhaust.ts";
import { Playouts } from "./search/playouts.ts";
import { TargetSearch } from "./search/target-search.ts";
import { isEnding, Survey } from "./search/survey.ts";

/** What a target search may spend for each node of its neighbourhood. */
const WORK_PER_NODE = 40;

/** Finds routes and proofs for the whole story, or for the block of one op `only`. The project must have no errors. */
export async function explore(
  project: Project,
  effort: Effort = EFFORT,
  only?: Position,
): Promise<Survey> {
  const model = buildModel(project);
  const target = only && model.blocks.at(only);
  const survey = new Survey(model, target);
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

  // A playout wanders, and a target search heads straight for its target.
  const shortening = budgetFor(model, effort.shortening);
  for (const block of target ? [target] : model.blocks.all.filter(isEnding)) {
    if (survey.witnesses[block.id]?.trail && !shortening.exhausted)
      new TargetSearch(survey, block, shortening).run();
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
  const budget = budgetFor(model, effort.targets);
  const impossible = (block: Block): boolean =>
    survey.statusOf(block) === "impossible";
  const pursueAll = (blocks: Block[], radius: number, most: number): void => {
    const abandoned = new Set<Block>();
    for (const block of blocks) {
      if (budget.exhausted) return;
      if (!survey.open.has(block) || abandoned.has(block)) continue;
      const state = new TargetSearch(
        survey,
        block,
        budget.share(most),
        radius,
      ).run();
      if (state) {
        playouts.playOn(state, budget);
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
  const most = budgetFor(model, effort.oneTarget).total;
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
