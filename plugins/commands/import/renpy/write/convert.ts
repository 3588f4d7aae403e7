// A Ren'Py game's scripts to the files of a story.
import type { Diagnostic } from "../../../../compiler/diagnostics/diagnostic.ts";
import { startProgress } from "../../../../compiler/diagnostics/progress.ts";
import { CARRIED, frontMatter, gameFile } from "./game-file.ts";
import type { Game } from "../game/game.ts";
import type { Statement } from "../read/lexer.ts";
import type { Paragraph } from "./page.ts";
import { INIT } from "../read/outline.ts";
import { kindOf, Script } from "../statements/script.ts";

export interface Scene {
  text: string;
  lines: Map<number, Paragraph>;
}

export interface Converted {
  gameFile: string;
  /** By path under content/. */
  scenes: Map<string, Scene>;
}

/** `broken` are statements whose Markdown did not compile. They become comments. */
export function convertGame(
  game: Game,
  language: string,
  broken: ReadonlySet<Statement>,
): Converted {
  const { scripts, labelsIn, definitions } = game.outline;
  for (const [name, { statement }] of definitions)
    if (CARRIED.test(name)) game.variables.declarations.add(statement);

  const scenes = new Map<string, Scene>();
  const progress = startProgress("Converting scripts");
  for (const [file, statements] of scripts) {
    if (labelsIn.has(file))
      scenes.set(game.sceneOf(file), convertScript(game, file, broken));
    else reportOutside(game, statements);
    progress.update(scenes.size, labelsIn.size);
  }
  progress.finish();
  return { scenes, gameFile: gameFile(game, language) };
}

function convertScript(
  game: Game,
  file: string,
  broken: ReadonlySet<Statement>,
): Scene {
  const script = new Script(game, file, broken);
  const statements = game.outline.scripts.get(file)!;
  const start = game.outline.labels.get("start")!;
  const at = statements.indexOf(start.statement);
  // Ren'Py begins at the label, wherever it is, and a scene at its top.
  if (start.statement.file === file) {
    const above = new Script(game, file, broken);
    above.convertBlock(statements.slice(0, Math.max(at, 0)));
    if (at < 0 || !above.page.isEmpty)
      script.page.add(
        "other",
        `[${start.title}](#${start.slug})`,
        start.statement,
      );
  }
  script.convertBlock(statements);
  return script.page.render(frontMatter(game, file));
}

function reportOutside(game: Game, statements: Statement[]): void {
  for (const statement of statements) {
    if (statement.code.replace(INIT, "") === "")
      reportOutside(game, statement.block);
    else if (!game.declares(statement))
      game.report.leave(statement, kindOf(statement), statement.source());
  }
}

/** The statements that the errors are in. */
export function failing(
  { scenes }: Converted,
  diagnostics: Diagnostic[],
): Statement[] {
  return diagnostics.flatMap(({ severity, file, line }) => {
    const lines = scenes.get(file.slice("content/".length))?.lines;
    if (severity !== "error" || !lines) return [];
    while (line > 1 && !lines.has(line)) line--;
    return lines.get(line)?.statement ?? [];
  });
}
