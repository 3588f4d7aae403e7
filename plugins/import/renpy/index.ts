// Turns a Ren'Py game's game/ folder into a story. It runs none of the game's code, and only reads that folder.
import fs from "node:fs";
import path from "node:path";
import {
  hasErrors,
  Mistake,
  type Diagnostic,
} from "../../diagnostics/diagnostic.ts";
import { holds } from "../../project/list-files.ts";
import { loadProject } from "../../project/load-project.ts";
import { convertGame } from "./convert.ts";
import type { Game } from "./game.ts";
import { writeLocales } from "./locales.ts";
import { tagOf } from "./translations.ts";

export const REPORT = "import-report.md";

export interface Imported {
  scenes: number;
  assets: number;
  languages: string[];
  leftOut: number;
  changed: number;
  /** Of the story as it was written. */
  diagnostics: Diagnostic[];
}

export function guardDestination(folder: string, dir: string): void {
  const content = path.join(dir, "content");
  const isTaken =
    fs.existsSync(path.join(dir, REPORT)) ||
    (fs.existsSync(content) && fs.readdirSync(content).length > 0);
  if (!isTaken && !holds(folder, content)) return;
  throw new Mistake(
    "import-destination",
    isTaken
      ? `${dir} already holds a story, and the import overwrites nothing.`
      : `${dir} is inside the Ren'Py game, which the import never writes to.`,
    "Name a new folder, somewhere else.",
  );
}

export async function importGame(
  game: Game,
  folder: string,
  dir: string,
  given?: string,
): Promise<Imported> {
  const isForeign = [...game.translations.languages].some(
    (name) => tagOf(name) === "en",
  );
  if (isForeign && !given)
    game.report.change(
      { file: "tl", line: 1, head: "" },
      "The game is not written in English, so set its language in game.yaml",
    );
  const converted = convertGame(game, given ?? (isForeign ? "und" : "en"));

  const place = (name: string): string => {
    const file = path.join(dir, "content", name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    return file;
  };
  fs.writeFileSync(place("game.yaml"), converted.gameFile);
  for (const [name, { text }] of converted.scenes)
    fs.writeFileSync(place(name), text);
  for (const [name, file] of game.media.copies)
    fs.copyFileSync(path.join(folder, file), place(name));

  const project = await loadProject(dir);
  const { diagnostics } = project;
  const languages = hasErrors(diagnostics)
    ? []
    : await writeLocales(project, game, converted);
  game.translations.reportUnused(game.report);
  fs.writeFileSync(path.join(dir, REPORT), game.report.toMarkdown());
  return {
    scenes: converted.scenes.size,
    assets: game.media.copies.size,
    languages,
    diagnostics,
    ...game.report.counts,
  };
}
