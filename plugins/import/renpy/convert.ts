// A Ren'Py game's scripts to the files of a story that compiles.
import { projectFromSources } from "../../project/from-sources.ts";
import { CARRIED, frontMatter, gameFile } from "./game-file.ts";
import type { Game } from "./game.ts";
import type { Statement } from "./lexer.ts";
import type { Paragraph } from "./page.ts";
import { INIT } from "./outline.ts";
import { kindOf, Script } from "./script.ts";

export interface Scene {
  text: string;
  lines: Map<number, Paragraph>;
}

export interface Converted {
  gameFile: string;
  /** By path under content/. */
  scenes: Map<string, Scene>;
}

const MOST_ROUNDS = 6;

/** A statement whose Markdown does not compile becomes a comment, and the game is converted again. */
export function convertGame(game: Game, language: string): Converted {
  const { scripts, labelOf, definitions } = game.outline;
  const withStory = new Set([...labelOf.keys()].map(({ file }) => file));
  for (const [name, { statement }] of definitions)
    if (CARRIED.test(name)) game.variables.declarations.add(statement);
  for (const [file, statements] of scripts)
    if (!withStory.has(file)) reportOutside(game, statements);
  const settings = [...scripts.values()]
    .flat()
    .filter(({ code }) => /^(init|define)\b/.test(code));
  const source = settings.map((statement) => statement.source()).join("\n");

  const broken = new Set<Statement>();
  for (let round = 1; ; round++) {
    const scenes = new Map(
      [...withStory].map((file) => [
        game.sceneOf(file),
        convertScript(game, file, broken),
      ]),
    );
    const converted = { scenes, gameFile: gameFile(game, language, source) };
    const before = broken.size;
    for (const statement of failing(game, converted)) broken.add(statement);
    if (broken.size === before || round === MOST_ROUNDS) return converted;
  }
}

function convertScript(
  game: Game,
  file: string,
  broken: Set<Statement>,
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

function failing(
  { media }: Game,
  { gameFile, scenes }: Converted,
): Statement[] {
  const { diagnostics } = projectFromSources({
    ...Object.fromEntries([...media.copies.keys()].map((file) => [file, ""])),
    ...Object.fromEntries([...scenes].map(([file, { text }]) => [file, text])),
    "game.yaml": gameFile,
  });
  return diagnostics.flatMap(({ severity, file, line }) => {
    const lines = scenes.get(file.slice("content/".length))?.lines;
    if (severity !== "error" || !lines) return [];
    while (line > 1 && !lines.has(line)) line--;
    return lines.get(line)?.statement ?? [];
  });
}
