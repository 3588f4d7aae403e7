import type { Command } from "commander";
import { writeIds } from "../../compiler/ids/write-ids.ts";
import { updateTakes } from "../../compiler/languages/update-takes.ts";
import { loadPlayable } from "./load-playable.ts";

export function register(program: Command): void {
  program
    .command("ids")
    .description("bring the side files of line ids up to date")
    .argument("[dir]", "the folder that holds content/", ".")
    .option("--check", "write nothing, and fail if they are out of date")
    .action(async (dir: string, { check }: { check?: boolean }) => {
      const project = await loadPlayable(dir);
      if (!project) return;
      if (!check) await updateTakes(project);
      const { written, removed } = await writeIds(project, check);
      const stale = [...written, ...removed];
      if (stale.length === 0) {
        console.log("The line ids are up to date.");
      } else if (check) {
        for (const file of stale) console.error(`${file} is out of date.`);
        console.error("Run `paperstage ids`, and commit what it changes.");
        process.exitCode = 1;
      } else {
        console.log(
          `Side files written: ${written.length}, removed: ${removed.length}. Commit them with the story.`,
        );
      }
    });
}
