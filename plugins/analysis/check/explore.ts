// Runs the searches, cheapest first. Each leaves less for the next.
import type { Position } from "../../../src/story/state.ts";
import { startProgress } from "../../compiler/diagnostics/progress.ts";
import type { Project } from "../../compiler/project/project.ts";
import { Counters } from "./counters.ts";
import { budgetFor, EFFORT, type Effort } from "./effort.ts";
import type { Block } from "./model/blocks.ts";
import type { Budget } from "./model/budget.ts";
import { exhaustStory } from "./search/exhaust.ts";
import { buildModel } from "./search/model.ts";
import { Playouts } from "./search/playouts.ts";
import { isEnding, Survey } from "./search/survey.ts";
import { TargetSearch } from "./search/target-search.ts";

/** What a target search may spend for each node of its neighbourhood. */
const WORK_PER_NODE = 40;
/** The first look at the endings gets one part in so many of what target searches may spend. */
const FIRST_LOOK = 10;

/** Finds routes and proofs for the whole story, or for the block of one op `only`. The project must have no errors. */
export async function explore(
  project: Project,
  effort: Effort = EFFORT,
  only?: Position,
): Promise<Survey> {
  const model = buildModel(project);
  const survey = new Survey(model, only && model.blocks.at(only));
  await search(survey, new Counters(survey, effort), effort);
  return survey;
}

export async function search(
  survey: Survey,
  counters: Counters,
  effort: Effort,
): Promise<void> {
  const { model, target } = survey;
  if (exhaustStory(survey, budgetFor(model, effort.exhaustion))) return;
  const progress = startProgress("Checking routes");
  const playouts = new Playouts(survey);
  const total = survey.open.size;
  const report = (): void => progress.update(total - survey.open.size, total);
  const isMain = (block: Block): boolean => block === target || isEnding(block);
  const rank = ({ id }: Block): number => model.flow.graph.copies[id]![0]!;
  const open = (main: boolean): Block[] =>
    [...survey.open]
      .filter((block) => isMain(block) === main)
      .sort((a, b) => rank(a) - rank(b));

  /** Most blocks are settled by what happens shortly before them, which costs little in a story of any length. */
  function searchNearToFar(main: boolean, budget: Budget, most: number): void {
    const radii = effort.radii.filter(
      (radius) => radius < model.flow.graph.nodes.length,
    );
    for (const radius of [...radii, Infinity]) {
      const abandoned = new Set<Block>();
      for (const block of open(main)) {
        if (budget.exhausted) return;
        if (!survey.open.has(block) || abandoned.has(block)) continue;
        const share = budget.share(Math.min(most, WORK_PER_NODE * radius));
        const state = new TargetSearch(survey, block, share, radius).run();
        if (state) {
          playouts.playOn(state, budget);
        } else if (survey.open.has(block)) {
          abandoned.add(block);
          const isAbandoned = (one: Block): boolean => abandoned.has(one);
          for (const later of survey.behind(block, isAbandoned, budget))
            abandoned.add(later);
        }
        report();
      }
    }
  }

  playouts.run(budgetFor(model, effort.playouts), effort.patience, () => {
    report();
    return !effort.playOn && survey.open.size === 0;
  });

  const targets = budgetFor(model, effort.targets);
  const most = budgetFor(model, effort.oneTarget).total;
  searchNearToFar(
    true,
    targets.share(targets.total / FIRST_LOOK),
    most / FIRST_LOOK,
  );
  // In a long loop, exact search would leave nothing for the rest.
  if (open(true).length > 0 && !counters.hasLongLoop)
    searchNearToFar(true, targets, most);
  await counters.decide(open(true), report);
  const forLines = counters.areMany ? targets.share(most) : targets;
  searchNearToFar(false, forLines, most);
  // Where the endings took all there was, the lines go without.
  if (survey.open.size > 0 && counters.hasLongLoop && !counters.ranOut)
    await counters.decide(open(false), report, true);
  if (open(true).length > 0 && !counters.areMany)
    searchNearToFar(true, targets, most);
  counters.clearLoops();
  playouts.searchLoops(budgetFor(model, effort.traps));

  // A playout wanders, and a target search heads straight for its target.
  const shortening = budgetFor(model, effort.shortening);
  for (const block of model.blocks.all.filter(isMain)) {
    if (survey.witnesses[block.id]?.trail && !shortening.exhausted)
      new TargetSearch(survey, block, shortening).run();
  }
  progress.finish();
}
