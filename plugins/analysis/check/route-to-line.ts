import type { Moment } from "../../../src/story/playthrough.ts";
import { Mistake } from "../../compiler/diagnostics/diagnostic.ts";
import { suggest } from "../../compiler/diagnostics/suggest.ts";
import type { CompiledScene, Project } from "../../compiler/project/project.ts";
import { ONE_ROUTE } from "./effort.ts";
import { explore } from "./explore.ts";
import { replay, type Route } from "./replay.ts";

/**
 * Plays a real route to a line, or to the next one that does something. The history ends on the first rest from there.
 * `file` is under content/, with or without that prefix. Throws a Mistake when there is no route.
 */
export async function playTo(
  project: Project,
  file: string,
  line: number,
): Promise<{ history: Moment[]; route: Route }> {
  const scene = findScene(project, file);
  const index = opAtLine(scene, line);
  const at = { file: scene.scene.file, index };
  const survey = await explore(project, ONE_ROUTE, at);
  const { model } = survey;
  const block = model.blocks.at(at);
  const state = survey.witnesses[block.id];
  const played = state && replay(model, state, index - block.first);
  if (played && !played.fault) return played;
  const where = `${scene.path}:${line}`;
  let cause = `No route to ${where} was found, though there may be one.`;
  if (played) cause = `The route to ${where} faults: ${played.fault!.message}`;
  else if (survey.statusOf(block) === "impossible")
    cause = `No playthrough can reach ${where}.`;
  throw new Mistake(
    "no-route",
    cause,
    "Run `paperstage check` to see why, or start from a scenario that sets the variables.",
  );
}

export function findScene({ scenes }: Project, file: string): CompiledScene {
  const name = file.normalize("NFC").replaceAll("\\", "/");
  const scene = scenes.get(name) ?? scenes.get(name.replace(/^content\//, ""));
  if (scene) return scene;
  throw new Mistake(
    "no-route",
    `There is no scene ${file}.`,
    suggest(name, scenes.keys()),
  );
}

/** The first op written on or after the line; past the last of those, the last before it. */
export function opAtLine(
  { scene, lines }: CompiledScene,
  line: number,
): number {
  const written = lines
    .map((_, index) => index)
    .filter((index) => !["goto", "end"].includes(scene.ops[index]!.op));
  const later = written.filter((index) => lines[index]! >= line);
  if (later.length === 0) return written.at(-1) ?? 0;
  const first = later.reduce((a, b) => (lines[b]! < lines[a]! ? b : a));

  // On a guarded line the writer means what is guarded, and on an option the choice that lists it.
  const last = later.findLast((index) => lines[index] === lines[first])!;
  const choice = scene.ops.findIndex(
    (op) =>
      op.op === "choice" &&
      op.options.some(({ to }) => lines[to] === lines[first]),
  );
  return choice >= 0 ? choice : last;
}
