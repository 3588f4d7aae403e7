import path from "node:path";
import type { Command } from "commander";
import {
  packRelease,
  readRecording,
  RECORDING,
  recordSaves,
  type Recording,
} from "../../analysis/saves/recording.ts";
import { marked, replaceFiles } from "../../compiler/project/own-files.ts";
import { loadPlayable } from "./load-playable.ts";

const isRecording = marked(/"format":\s*\d+,\s*"releases":/);

export function register(program: Command): void {
  program
    .command("record")
    .description("record saves of this release, for `check` to try on the next")
    .argument("[dir]", "the folder that holds content/", ".")
    .option("--add", "keep the saves of earlier releases too")
    .action(async (dir: string, { add }: { add?: boolean }) => {
      const project = await loadPlayable(dir);
      if (!project) return;
      const { hash } = project.game;
      const earlier = add ? await readRecording(project.dir) : [];
      const saves = await recordSaves(project);
      const recording: Recording = {
        format: 1,
        releases: [
          ...earlier.filter((release) => release.hash !== hash),
          packRelease(hash, saves),
        ],
      };
      const text = `${JSON.stringify(recording, undefined, 2)}\n`;
      await replaceFiles(
        [[path.join(project.dir, RECORDING), text]],
        isRecording,
      );
      console.log(
        `Recorded ${saves.length} saves in ${RECORDING} (${Math.ceil(text.length / 1000)} kB). Commit it with this release.`,
      );
    });
}
