import path from "node:path";
import type { Command } from "commander";
import { storyMap } from "../../analysis/map/story-map.ts";
import { marked, replaceFiles } from "../../compiler/project/own-files.ts";
import { loadPlayable } from "./load-playable.ts";

const isMap = marked(/^<svg .*\r?\n<title>.*: story map<\/title>/);

export function register(program: Command): void {
  program
    .command("map")
    .description("draw the sections, choices and endings as an SVG picture")
    .argument("[dir]", "the folder that holds content/", ".")
    .option("--out <file>", "where to write it (default: DIR/story-map.svg)")
    .action(async (dir: string, options: { out?: string }) => {
      const project = await loadPlayable(dir);
      if (!project) return;

      const out = options.out ?? path.join(dir, "story-map.svg");
      const link = (file: string, line: number): string => {
        const source = path.join(project.dir, project.scenes.get(file)!.path);
        const parts = path.relative(path.dirname(out), source).split(path.sep);
        return `${parts.map(encodeURIComponent).join("/")}#L${line}`;
      };
      await replaceFiles([[out, await storyMap(project, { link })]], isMap);
      console.log(`Wrote ${out}`);
    });
}
