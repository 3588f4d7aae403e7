// The names in each kind of file that a game has.
import { scenarioFiles } from "../../analysis/testing/scenarios.ts";
import { GAME_FILE } from "../../compiler/load/read-game.ts";
import type { Project } from "../../compiler/project/project.ts";
import { readText } from "../../compiler/project/read-text.ts";
import { own } from "../../../src/story/values.ts";
import { scalarsOf, type YamlScalar } from "../text/yaml.ts";
import { inGameFile } from "./game-file.ts";
import { keysOf, namesIn, type Meaning } from "./in-yaml.ts";
import { inScene, type Occurrence } from "./occurrence.ts";
import { inTable, TABLE_FILE } from "./table-file.ts";

/** From the game's folder, as every `file` here is. It may not exist yet. */
export const gameFileOf = ({ files }: Project): string =>
  `content/${files.find((name) => GAME_FILE.test(name)) ?? "game.yaml"}`;

/** Empty for a file that is not there. */
export function textOf({ dir, read }: Project, file: string): string {
  const name = file.replace(/^content\//, "");
  return (name === file ? readText(dir, file) : read(name)).text;
}

function inScenario(project: Project, file: string): Occurrence[] {
  const scalars = scalarsOf(textOf(project, file), file);
  const at = scalars.find(({ path, isKey }) => !isKey && `${path}` === "at");
  const skipped = at?.source.startsWith("content/") ? "content/".length : 0;
  const link = at?.source.slice(skipped) ?? project.game.start;
  const scene = link.split("#")[0]!;
  const { vars } = (project.scenes.get(scene) ?? project.unpublished.get(scene))
    ?.scene ?? { vars: {} };

  return scalars.flatMap((scalar) => {
    const [top, name] = scalar.path;
    if (scalar === at) {
      const placeOf: YamlScalar["placeOf"] = (start = 0, length) =>
        at.placeOf(skipped + start, length);
      return namesIn(project, { source: link, placeOf }, { is: "place" });
    }
    if (top !== "vars" || !name || (scalar.isKey && scalar.path[2])) return [];
    const prefix = own(vars, `${scene}:${name}`) ? `${scene}:` : "";
    const meaning: Meaning | undefined = scalar.isKey
      ? { is: "variable", prefix }
      : keysOf(project, name);
    return meaning ? namesIn(project, scalar, meaning) : [];
  });
}

/** File by file, drafts too. */
export function* everyFile(
  project: Project,
): Generator<[file: string, occurrences: Occurrence[]]> {
  for (const scenes of [project.scenes, project.unpublished])
    for (const scene of scenes.values()) yield [scene.path, inScene(scene)];
  const game = gameFileOf(project);
  yield [game, inGameFile(project, game, textOf(project, game))];
  for (const file of project.files.map((name) => `content/${name}`))
    if (TABLE_FILE.test(file))
      yield [file, inTable(project, file, textOf(project, file))];
  for (const file of scenarioFiles(project).values())
    yield [file, inScenario(project, file)];
}
