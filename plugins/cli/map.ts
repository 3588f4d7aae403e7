import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Command } from "commander";
import { printDiagnostics } from "../diagnostics/report.ts";
import { storyMap } from "../map/story-map.ts";
import { loadProject } from "../project/load-project.ts";
import { stopsPlay } from "../project/project.ts";

export function register(program: Command): void {
  program
    .command("map")
    .description("draw the sections, choices and endings as an SVG picture")
    .argument("[dir]", "the folder that holds content/", ".")
    .option("--out <file>", "where to write it (default: DIR/story-map.svg)")
    .action(async (dir: string, options: { out?: string }) => {
      const project = await loadProject(dir);
      const errors = project.diagnostics.filter(stopsPlay);
      if (errors.length > 0) {
        printDiagnostics(errors, project.dir);
        process.exitCode = 1;
        return;
      }

      const out = options.out ?? path.join(dir, "story-map.svg");
      const link = (file: string, line: number): string => {
        const source = path.join(project.dir, project.scenes.get(file)!.path);
        const parts = path.relative(path.dirname(out), source).split(path.sep);
        return `${parts.map(encodeURIComponent).join("/")}#L${line}`;
      };
      await mkdir(path.dirname(out), { recursive: true });
      await writeFile(out, await storyMap(project, { link }));
      console.log(`Wrote ${out}`);
    });
}
