import path from "node:path";
import { isPicture } from "../../../../compiler/project/asset-index.ts";
import { isDamaged } from "../../story/damaged.ts";
import { measure } from "../../story/drawing.ts";
import {
  Mistake,
  type Diagnostic,
} from "../../../../compiler/diagnostics/diagnostic.ts";
import { startProgress } from "../../../../compiler/diagnostics/progress.ts";
import { walkFiles } from "../../../../compiler/project/list-files.ts";
import { readText } from "../../../../compiler/project/read-text.ts";
import { Game } from "./game.ts";
import { lex, ScriptError, type Statement } from "../read/lexer.ts";
import { Translations } from "../read/translations.ts";

/** The places of the diagnostics are under `folder`. */
export async function readGame(folder: string): Promise<Game | Diagnostic[]> {
  const all = walkFiles(folder);
  const damaged = new Set(
    all.filter((file) => isDamaged(path.join(folder, file))),
  );
  const files = all.filter((file) => !damaged.has(file));
  const names = files.filter((file) => /\.rpy$/i.test(file));
  const translations = new Translations();
  const scripts = new Map<string, Statement[]>();
  const diagnostics: Diagnostic[] = [];
  const progress = startProgress("Reading scripts");
  for (const file of names) {
    const read = readText(folder, file);
    diagnostics.push(...read.diagnostics);
    try {
      scripts.set(
        file,
        lex(read.text, file).filter(
          (statement) => !translations.read(statement),
        ),
      );
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      diagnostics.push(error.at({ file, line: error.line, column: 1 }));
    }
    progress.update(scripts.size, names.length);
  }
  progress.finish();
  if (diagnostics.length > 0) return diagnostics;

  const pictures = await Promise.all(
    files.filter(isPicture).map((file) => measure(folder, file)),
  );
  const game = new Game(files, pictures, scripts, translations);
  if (!game.outline.labels.has("start")) {
    throw new Mistake(
      "not-renpy",
      `No .rpy script in ${folder} has \`label start:\`.`,
      "Name the game/ folder of the game's source. Compiled .rpyc files and .rpa archives cannot be read.",
    );
  }
  for (const file of damaged)
    game.notes.add(
      "outside",
      { file, line: 1, head: "" },
      "A file that is empty, damaged or still in Git LFS, and is taken to be missing",
    );
  const sources = new Set(names.map((name) => `${name}c`));
  for (const file of files.filter(
    (name) => /\.(rpa|rpyc|py)$/i.test(name) && !sources.has(name),
  ))
    game.notes.add(
      "outside",
      { file, line: 1, head: "" },
      "A file that the import cannot read",
    );

  return game;
}
