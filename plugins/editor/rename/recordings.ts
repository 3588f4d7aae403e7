// A recording is held back when its line's speaker or words change, and a rename changes neither for the listener.
import { bareName, digest } from "../../../src/saves/places/fingerprints.ts";
import { own } from "../../../src/story/values.ts";
import type { Project } from "../../compiler/project/project.ts";
import { inLanguage } from "../../compiler/translate/in-language.ts";
import { findLocales } from "../../compiler/translate/languages.ts";
import { spokenLines } from "../../compiler/voice/spoken-lines.ts";
import {
  formatRows,
  readRows,
  takesFile,
} from "../../compiler/voice/takes-file.ts";
import { rowOf } from "../../compiler/voice/takes.ts";
import { nameAfter, type Renaming } from "./renaming.ts";

/** From the id of each message to its scene. */
export function scenesById({ scenes }: Project): Map<string, string> {
  const files = new Map<string, string>();
  for (const [file, { scene }] of scenes)
    for (const op of scene.ops) if (op.op === "say") files.set(op.id, file);
  return files;
}

/** The first format of takes has only digests of the words. */
function wordsByDigest(game: Project, language: string): Map<string, string> {
  const lines = spokenLines(inLanguage(game, language));
  const words = lines.map((line) => rowOf({ line, status: "recorded" }));
  return new Map(words.map(({ scripted }) => [digest(scripted), scripted]));
}

/** `game` is without its drafts, and `before` has them. */
export function* takesFiles(
  game: Project,
  before: Project,
  renaming: Renaming,
): Generator<[file: string, text: string]> {
  for (const language of findLocales(game).locales.keys()) {
    const { rows } = readRows(game, language);
    if (rows.size === 0) continue;
    const scenes = scenesById(before);
    let digests: Map<string, string> | undefined;

    const reword = (id: string, stored: string): string => {
      const words = stored.includes("\n")
        ? stored
        : (digests ??= wordsByDigest(game, language)).get(stored);
      const file = scenes.get(id) ?? "";
      const { vars } = before.scenes.get(file)?.scene ?? {};
      const now = words
        ?.replace(/^.+(?=\n)/, (name) =>
          nameAfter(renaming, { kind: "character", name }),
        )
        .replace(/(?<=\{)[^{}]+(?=\})/g, (written) => {
          const local = `${file}:${written}`;
          const name = own(vars, local) ? local : written;
          return bareName(nameAfter(renaming, { kind: "variable", name }));
        });
      return now === words ? stored : now!;
    };

    const old = formatRows(rows);
    for (const [id, row] of rows) {
      row.scripted = reword(id, row.scripted);
      row.recorded &&= reword(id, row.recorded);
    }
    if (formatRows(rows) !== old)
      yield [`content/${takesFile(language)}`, formatRows(rows)];
  }
}
