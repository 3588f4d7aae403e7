import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { importGame } from "../../plugins/commands/import/renpy/index.ts";
import { readGame } from "../../plugins/commands/import/renpy/game/read-game.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { newFolder, writeFiles, type Files } from "../support/game.ts";
import { transcriptOf } from "../support/story.ts";

/** A picture or sound that is given as "" gets the least that makes the import take it for one. */
export function writeRenpy(files: Files) {
  const filled = Object.entries(files).map(([name, data]) => [
    name,
    data === "" && !name.endsWith(".rpy") ? "OggS" : data,
  ]);
  return path.join(
    writeFiles(newFolder(), Object.fromEntries(filled)),
    "content",
  );
}

/** Imports a game, from the text of script.rpy and any other files. */
export async function imported(script: string, files: Files = {}) {
  const folder = writeRenpy({ "script.rpy": script, ...files });
  const game = await readGame(folder);
  if (Array.isArray(game)) throw new Error(JSON.stringify(game));
  const dir = newFolder();
  await importGame(game, folder, dir);
  const read = (file: string) => readFileSync(path.join(dir, file), "utf8");
  return {
    dir,
    project: await loadProject(dir),
    story: read("content/start.md"),
    report: read("import-report.md"),
    read,
  };
}

/** Lines under `label start:`. */
export const underStart = (...lines: string[]) =>
  `label start:\n${lines.map((line) => `    ${line}\n`).join("")}`;

export const CAST =
  'define k = Character(_("Kit"), color="#c84")\ndefine me = Character("[name]")\ndefault name = "Lee"\n';

/** The transcript of a script that converts whole. */
export async function plays(script: string, route: string[] = []) {
  const { project, report } = await imported(CAST + script);
  expect(
    project.diagnostics.filter(({ severity }) => severity === "error"),
  ).toEqual([]);
  expect(report).not.toContain("Left as comments");
  return transcriptOf(project, route);
}
