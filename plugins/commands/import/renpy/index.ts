// Turns a Ren'Py game's game/ folder into a story. It runs none of the game's code, and only reads that folder.
import fs from "node:fs";
import path from "node:path";
import {
  hasErrors,
  type Diagnostic,
} from "../../../compiler/diagnostics/diagnostic.ts";
import type { Counts } from "../story/report.ts";
import { REPORT, writeStory } from "../story/write-story.ts";
import type { Game } from "./game/game.ts";
import { tagOf } from "./read/language-tag.ts";
import { convertGame, learn } from "./write/convert.ts";
import { writeLocales } from "./write/locales.ts";

export interface Imported extends Counts {
  scenes: number;
  assets: number;
  languages: string[];
  /** Of the story as it was written. */
  diagnostics: Diagnostic[];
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
    game.notes.add(
      "changed",
      { file: "tl", line: 1, head: "" },
      "The game is not written in English, so set its language in game.yaml",
    );
  const language = given ?? (isForeign ? "und" : "en");
  learn(game);
  await game.sounds.measure(folder);
  const { story, project } = await writeStory(
    (broken) => convertGame(game, language, broken),
    folder,
    dir,
  );
  const { diagnostics } = project;
  const languages = hasErrors(diagnostics)
    ? []
    : await writeLocales(project, game, story);
  game.translations.reportUnused(game.report);
  fs.writeFileSync(
    path.join(dir, REPORT),
    game.report.toMarkdown(game.flow.linesBehind("start")),
  );
  return {
    scenes: story.scenes.size,
    assets: story.assets.files.length,
    languages,
    diagnostics,
    ...game.report.counts,
  };
}
