// Turns a Ren'Py game's game/ folder into a story. It runs none of the game's code, and only reads that folder.
import fs from "node:fs";
import path from "node:path";
import {
  hasErrors,
  Mistake,
  type Diagnostic,
} from "../../../compiler/diagnostics/diagnostic.ts";
import { startProgress } from "../../../compiler/diagnostics/progress.ts";
import { holds } from "../../../compiler/project/list-files.ts";
import { loadProject } from "../../../compiler/load/load-project.ts";
import type { Project } from "../../../compiler/project/project.ts";
import { convertGame, failing, type Converted } from "./write/convert.ts";
import type { Game } from "./game/game.ts";
import type { Statement } from "./read/lexer.ts";
import { writeLocales } from "./write/locales.ts";
import { tagOf } from "./read/language-tag.ts";
import type { Counts } from "./report.ts";

export const REPORT = "import-report.md";

export interface Imported extends Counts {
  scenes: number;
  assets: number;
  languages: string[];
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
  const language = given ?? (isForeign ? "und" : "en");
  const { converted, project } = await writeStory(game, folder, dir, language);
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

const MOST_ROUNDS = 6;

/** A statement whose Markdown does not compile becomes a comment, and the game is converted again. */
async function writeStory(
  game: Game,
  folder: string,
  dir: string,
  language: string,
): Promise<{ converted: Converted; project: Project }> {
  const place = (name: string): string => {
    const file = path.join(dir, "content", name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    return file;
  };
  const broken = new Set<Statement>();
  const copied = new Set<string>();
  for (let round = 1; ; round++) {
    const converted = convertGame(game, language, broken);
    fs.writeFileSync(place("game.yaml"), converted.gameFile);
    for (const [name, { text }] of converted.scenes)
      fs.writeFileSync(place(name), text);
    const progress = startProgress("Copying pictures and sounds");
    for (const [name, file] of game.media.copies) {
      if (copied.has(name)) continue;
      fs.copyFileSync(path.join(folder, file), place(name));
      progress.update(copied.add(name).size, game.media.copies.size);
    }
    progress.finish();

    const project = await loadProject(dir, {
      preview: [...converted.scenes.keys()],
    });
    const before = broken.size;
    for (const statement of failing(converted, project.diagnostics))
      broken.add(statement);
    if (broken.size === before || round === MOST_ROUNDS)
      return { converted, project };
  }
}
