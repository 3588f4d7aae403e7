// Named starting states, in tests/scenarios/. Only tests and the dev server read them, so no build holds one.
import { existsSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Moment } from "../../../src/story/playthrough.ts";
import type { Target } from "../../../src/story/program.ts";
import { fit, own, type Value } from "../../../src/story/values.ts";
import { findScene } from "../check/route-to-line.ts";
import {
  Mistake,
  type Diagnostic,
} from "../../compiler/diagnostics/diagnostic.ts";
import { suggest } from "../../compiler/diagnostics/suggest.ts";
import { Player, StoryError } from "../headless/player.ts";
import { walkFiles } from "../../compiler/project/list-files.ts";
import type { Project } from "../../compiler/project/project.ts";
import { readText } from "../../compiler/project/read-text.ts";
import { readYaml } from "../../compiler/project/read-yaml.ts";
import { lookUp, variablesOf } from "../../compiler/scene/expressions/scope.ts";

const FOLDER = "tests/scenarios";

const scenarioSchema = z.strictObject({
  at: z.string().optional(),
  vars: z.record(z.string(), z.unknown()).default({}),
  seed: z.int().default(1),
  choose: z
    .array(z.union([z.string(), z.number(), z.boolean()]).transform(String))
    .default([]),
});

const bad = (message: string, hint: string): Mistake =>
  new Mistake("bad-scenario", message, hint);

/** By name, from the game's folder. */
export function scenarioFiles({ dir }: Project): Map<string, string> {
  const folder = path.join(dir, FOLDER);
  const files = existsSync(folder) ? walkFiles(folder) : [];
  return new Map(
    files
      .filter((file) => /^[^/]+\.ya?ml$/i.test(file))
      .map((file) => [
        path.parse(file).name.normalize("NFC"),
        `${FOLDER}/${file}`,
      ]),
  );
}

export function scenarioNames(project: Project): string[] {
  return [...scenarioFiles(project).keys()];
}

/** The scene that it starts in, if it names one. */
export function sceneOfScenario(
  project: Project,
  name: string,
): string | undefined {
  const file = scenarioFiles(project).get(name.normalize("NFC"));
  if (!file) return undefined;
  const { text } = readText(project.dir, file);
  const at = readYaml(text, file, scenarioSchema).data?.at;
  return at?.normalize("NFC").replace(/^content\/|#.*/gs, "");
}

/** A history that ends on the scenario's first rest. Throws a Mistake, whose message has the file and line. */
export function loadScenario(project: Project, name: string): Moment[] {
  const files = scenarioFiles(project);
  const file = files.get(name.normalize("NFC"));
  if (!file) {
    const otherwise = `Write it in ${FOLDER}/${name}.yaml.`;
    const hint = suggest(name, files.keys(), otherwise);
    throw bad(`There is no scenario \`${name}\`.`, hint);
  }
  const result = playScenario(project, file);
  if (Array.isArray(result)) return result;
  const { line, column, message, hint } = result;
  throw bad(`${file}:${line}:${column}: ${message}`, hint);
}

/** Scenarios that the story has left behind. They are warnings, because the game is sound without them. */
export function checkScenarios(project: Project): Diagnostic[] {
  return [...scenarioFiles(project)].flatMap(([name, file]) => {
    if (project.unpublished.has(sceneOfScenario(project, name)!)) return [];
    const result = playScenario(project, file);
    if (Array.isArray(result)) return [];
    return bad(result.message, result.hint).at(result, "warning");
  });
}

function playScenario(project: Project, file: string): Moment[] | Diagnostic {
  const { text, diagnostics } = readText(project.dir, file);
  if (diagnostics[0]) return diagnostics[0];
  const yaml = readYaml(text, file, scenarioSchema);
  if (!yaml.data) return yaml.diagnostics[0]!;

  const { at = project.game.start, seed, choose } = yaml.data;
  let keys: PropertyKey[] = ["at"];
  try {
    const entry = findEntry(project, at);
    const vars: Record<string, Value> = {};
    for (const [written, value] of Object.entries(yaml.data.vars)) {
      keys = ["vars", written];
      Object.assign(vars, assignment(project, entry, written, value));
    }

    keys = ["at"];
    const player = new Player(project, { seed, vars, entry });
    player.advance();
    choose.forEach((answer, index) => {
      keys = ["choose", index];
      player.read();
      player.choose(answer);
    });
    return player.playthrough.history;
  } catch (error) {
    const place = yaml.placeOf(keys);
    if (error instanceof Mistake) return error.at(place);
    if (error instanceof StoryError)
      return { ...error.diagnostics[0]!, ...place };
    throw error;
  }
}

function findEntry(project: Project, at: string): Target {
  const [written, section] = at.split(/#(.*)/s) as [string, string?];
  const { file, labels } = findScene(project, written).scene;
  if (!section) return { file };
  if (own(labels, section) !== undefined) return { file, section };
  throw bad(
    `${file} has no section \`${section}\`.`,
    suggest(section, Object.keys(labels ?? {})),
  );
}

function assignment(
  { game, scenes }: Project,
  entry: Target,
  written: string,
  value: unknown,
): Record<string, Value> {
  const variables = variablesOf({
    ...game.vars,
    ...scenes.get(entry.file)!.scene.vars,
  });
  const { name, variable } = lookUp(written, { variables });
  const fitted = fit(variable, value);
  if (isDeepStrictEqual(fitted, value)) return { [name]: fitted! };
  throw bad(
    `\`${written}\` cannot hold ${JSON.stringify(value)}.`,
    `It is declared as ${JSON.stringify(variable)}.`,
  );
}
