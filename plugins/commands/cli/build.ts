import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { rerunOnNewerNode } from "../../site/astro/build/newer-node.ts";
import { Mistake } from "../../compiler/diagnostics/diagnostic.ts";
import { holds } from "../../compiler/project/list-files.ts";

export function register(program: Command): void {
  program
    .command("build")
    .description("build the game as a static site")
    .argument("[dir]", "the folder that holds content/", ".")
    .option("--out <folder>", "where the site goes (default: DIR/dist)")
    .action(async (folder: string, options: { out?: string }) => {
      const dir = path.resolve(folder);
      const out =
        options.out === undefined ? undefined : path.resolve(options.out);
      if (out) guardDestination(dir, out);
      if (rerunOnNewerNode(dir)) return;
      const { buildFolder } =
        await import("../../site/astro/build/build-folder.ts");
      await buildFolder(dir, out);
    });
}

/** A build replaces all that is in its destination. */
function guardDestination(dir: string, out: string): void {
  const entries = existsSync(out) ? readdirSync(out) : [];
  const replaceable =
    out === path.join(dir, "dist") ||
    entries.every((name) => [".git", ".draft", ".DS_Store"].includes(name)) ||
    ["index.html", "_astro"].every((name) => entries.includes(name));
  const overlaps =
    holds(out, dir) ||
    ["content", "public"].some((name) => holds(path.join(dir, name), out));
  if (overlaps || !replaceable)
    throw new Mistake(
      "unsafe-out",
      overlaps
        ? `${out} overlaps the game's own files.`
        : `${out} holds files that are not a built game, and the build would remove them.`,
      "Give --out a folder that is new, empty or an earlier build.",
    );
}
