import path from "node:path";
import type { Command } from "commander";
import { rerunOnNewerNode } from "../../site/astro/build/newer-node.ts";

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
      if (rerunOnNewerNode(dir)) return;
      const { buildFolder } = await import("../../site/astro/build-folder.ts");
      await buildFolder(dir, out);
    });
}
