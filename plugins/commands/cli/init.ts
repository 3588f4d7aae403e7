import path from "node:path";
import type { Command } from "commander";
import { EXTENSION, writeStarter } from "../starter/write-starter.ts";

export function register(program: Command): void {
  program
    .command("init")
    .description("start a game; it never overwrites a file")
    .argument("<dir>", "the game's folder")
    .action((dir: string) => {
      const { written, kept, manifest } = writeStarter(path.resolve(dir));
      console.log(`Wrote ${written.length} files into ${dir}.`);
      if (kept.length > 0) console.log(`Left as they were: ${kept.join(", ")}`);
      if (kept.includes("package.json")) {
        const { scripts, devDependencies, allowScripts } = manifest;
        console.log("Your package.json needs these, beside paperstage itself:");
        console.log(
          JSON.stringify({ scripts, devDependencies, allowScripts }, null, 2),
        );
      }
      console.log("\nIn that folder, run: npm install && npm run dev");
      if (written.includes(EXTENSION))
        console.log(`For VS Code: code --install-extension ${EXTENSION}`);
    });
}
