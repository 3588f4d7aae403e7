// `?from=cabin.md:12` and `?scenario=rich`.
import { targetsOf } from "../../../../src/story/flow.ts";
import type { Moment } from "../../../../src/story/playthrough.ts";
import { Mistake } from "../../../compiler/diagnostics/diagnostic.ts";
import type { Project } from "../../../compiler/project/project.ts";
import { sceneName } from "../../../compiler/scene/links.ts";

/** As editors copy it: a file, perhaps a line, perhaps a column. */
const PLACE = /^(?:content\/)?(.+?)(?::(\d+)(?::\d+)?)?$/;

function placeIn(from: string): { file: string; line: number } {
  const written = from.trim().replaceAll("\\", "/");
  const [, file = "", line = "1"] = PLACE.exec(written) ?? [];
  return { file: sceneName(file), line: Number(line) };
}

/** The scene that a page with this query opens in, if it names one. */
export async function previewedScene(
  project: Project,
  query: URLSearchParams,
): Promise<string | undefined> {
  const [scenario, from] = [query.get("scenario"), query.get("from")];
  if (scenario === null) return from === null ? undefined : placeIn(from).file;
  const { sceneOfScenario } =
    await import("../../../analysis/testing/scenarios.ts");
  return sceneOfScenario(project, scenario);
}

/** A real route to the line. In a scene that the start does not lead to, it begins at the top of that scene. */
export async function historyTo(
  project: Project,
  from: string,
): Promise<Moment[]> {
  const { findScene, playTo } =
    await import("../../../analysis/check/route-to-line.ts");
  const { file, line } = placeIn(from);
  const { path } = findScene(project, file);
  const { text } = project.read(path.slice("content/".length));
  const { length } = text.trimEnd().split("\n");
  if (line > length)
    throw new Mistake(
      "no-route",
      `${path} ends at line ${length}, so there is no line ${line}.`,
      "Name a line of that file.",
    );
  const start = startLeadsTo(project, file) ? project.game.start : file;
  const game = { ...project.game, start };
  return (await playTo({ ...project, game }, file, line)).history;
}

function startLeadsTo({ game, scenes }: Project, wanted: string): boolean {
  const reached = new Set([game.start]);
  for (const from of reached)
    for (const { file } of scenes.get(from)!.scene.ops.flatMap(targetsOf))
      reached.add(file);
  return reached.has(wanted);
}
