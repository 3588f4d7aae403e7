// The thread that runs `paperstage check` after a save, and answers questions about what that found.
import { describeRoute } from "../../analysis/check/findings.ts";
import { rangeIn } from "../../analysis/check/proof/box.ts";
import { replay } from "../../analysis/check/replay.ts";
import { opAtLine } from "../../analysis/check/route-to-line.ts";
import { buildModel, type Model } from "../../analysis/check/search/model.ts";
import type { Survey } from "../../analysis/check/search/survey.ts";
import { storyMap } from "../../analysis/map/story-map.ts";
import { checkProject } from "../../analysis/report/check-project.ts";
import type { Diagnostic } from "../../compiler/diagnostics/diagnostic.ts";
import { stopsPlay } from "../../compiler/project/project.ts";
import { isNumber } from "../../compiler/scene/expressions/types.ts";
import { load, type Snapshot } from "./snapshot.ts";

export interface Checked {
  /** Beyond those of linking. */
  found: Diagnostic[];
  /** Warnings of linking that cannot come true. */
  disproved: Diagnostic[];
}

let survey: Survey | undefined;
/** The survey's own model leaves out the variables that steer nothing. */
let fullModel: Model | undefined;

export async function check(snapshot: Snapshot): Promise<Checked> {
  survey = fullModel = undefined;
  const project = await load(snapshot);
  const linked = new Set(project.diagnostics);
  const { diagnostics } = await checkProject(project, {
    onSurvey: (it) => (survey = it),
  });
  const found = diagnostics.filter((it) => !linked.delete(it));
  return { found, disproved: [...linked] };
}

export function rangeOf(name: string): [number, number] | undefined {
  if (!survey) return undefined;
  fullModel ??= buildModel(survey.model.project, true);
  const { registers, lowering, flow } = fullModel;
  const register = registers.all.find((it) => it.name === name);
  if (!register || !isNumber(register.variable)) return undefined;
  const quantity = lowering.partsOf(register).get(undefined)!;
  let [least, most] = quantity.initial;
  for (const box of flow.boxes) {
    const [low, high] = box ? rangeIn(box, quantity) : quantity.initial;
    [least, most] = [Math.min(least, low), Math.max(most, high)];
  }
  return [least, most];
}

export function routeTo([file, line]: [string, number]): string | undefined {
  const scene = survey?.model.project.scenes.get(file);
  if (!survey || !scene) return undefined;
  const { model, witnesses } = survey;
  const block = model.blocks.at({ file, index: opAtLine(scene, line) });
  if (survey.statusOf(block) === "impossible")
    return "No playthrough can reach this line.";
  const state = witnesses[block.id];
  const played = state && replay(model, state);
  return played
    ? describeRoute(played.route)
    : "No route to this line is known.";
}

export async function map(
  snapshot: Snapshot,
): Promise<{ svg?: string; problem?: string }> {
  const project = await load(snapshot);
  const error = project.diagnostics.find(stopsPlay);
  return error
    ? { problem: `${error.file}:${error.line}: ${error.message}` }
    : { svg: await storyMap(project, { link: () => "#" }) };
}
