import { existsSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { printDiagnostics } from "../../compiler/diagnostics/report.ts";
import { importGame } from "../import/renpy/index.ts";
import { guardDestination, REPORT } from "../import/story/write-story.ts";
import { readGame } from "../import/renpy/game/read-game.ts";
import { languageOption } from "./options.ts";

export function register(program: Command): void {
  program
    .command("import")
    .description("convert a game from another engine")
    .command("renpy")
    .description("convert a Ren'Py game")
    .argument("<game-dir>", "its game/ folder")
    .argument("<dir>", "the folder to write content/ into")
    .addOption(
      languageOption("the language that it is written in (default: en)"),
    )
    .action(
      async (source: string, dir: string, { lang }: { lang?: string }) => {
        const inner = path.resolve(source, "game");
        const folder =
          existsSync(inner) && path.basename(path.resolve(source)) !== "game"
            ? inner
            : path.resolve(source);
        guardDestination(folder, path.resolve(dir));
        const game = await readGame(folder);
        if (Array.isArray(game)) {
          printDiagnostics(game, folder);
          process.exitCode = 1;
          return;
        }

        const done = await importGame(game, folder, path.resolve(dir), lang);
        const errors = done.diagnostics.filter(
          ({ severity }) => severity === "error",
        );
        printDiagnostics(errors, dir);
        if (errors.length > 0) process.exitCode = 1;
        console.log(
          [
            `Scenes: ${done.scenes}. Pictures and sounds: ${done.assets}. Translations: ${done.languages.join(", ") || "none"}.`,
            `To settle, each marked with a todo: ${done.marked}. Left as comments: ${done.left}. Converted with a difference: ${done.changed}.`,
            `Outside the story, not converted: ${done.outside}. See ${path.join(dir, REPORT)}.`,
            `Next: paperstage check ${dir}, and paperstage init ${dir} to make it a project.`,
          ].join("\n"),
        );
      },
    );
}
