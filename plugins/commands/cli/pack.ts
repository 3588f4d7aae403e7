import os from "node:os";
import path from "node:path";
import type { Command } from "commander";
import { rerunOnNewerNode } from "../../site/astro/build/newer-node.ts";
import { Mistake } from "../../compiler/diagnostics/diagnostic.ts";
import { guardFiles } from "../../compiler/project/own-files.ts";
import { scratchFolder } from "../../site/astro/build/destination.ts";
import { isGameZip, writeItchZip } from "../../site/pack/itch-zip.ts";
import { loadProject } from "../../compiler/load/load-project.ts";
import { failsOn } from "./load-playable.ts";

export function register(program: Command): void {
  program
    .command("pack")
    .description("build the game as a zip for itch.io")
    .argument("[dir]", "the folder that holds content/", ".")
    .option("--out <file>", "the zip (default: DIR/ID.zip)")
    .action(async (folder: string, options: { out?: string }) => {
      const dir = path.resolve(folder);
      if (rerunOnNewerNode(dir)) return;
      const { gameFile, diagnostics } = await loadProject(dir);
      const strict = diagnostics.map((it) =>
        it.code === "todo" ? { ...it, severity: "error" as const } : it,
      );
      if (failsOn(strict, dir)) return;
      const { id } = gameFile;
      if (!id) {
        throw new Mistake(
          "no-game-id",
          "The game has no `id`, so its saves go by its address, which itch.io changes with each upload.",
          "Add a line such as `id: my-game-4f2a` to content/game.yaml, and never change it.",
        );
      }

      const out = path.resolve(options.out ?? path.join(dir, `${id}.zip`));
      guardFiles([out], isGameZip);
      const site = scratchFolder(os.tmpdir());
      const { buildFolder } = await import("../../site/astro/build-folder.ts");
      await buildFolder(dir, site);
      const { files, bytes } = await writeItchZip(site, out);
      console.log(
        `Packed ${files} files into ${out} (${(bytes / 1e6).toFixed(1)} MB)`,
      );
    });
}
