import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import which from "which";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { read as readPage } from "../manual/examples.ts";
import { writeFiles, writeGame } from "../support/game.ts";
import { transcriptOf } from "../support/story.ts";
import { read } from "../translate/translator.ts";
import { MAIN } from "./client.ts";

const skips = !process.env.CI && !which.sync("nvim", { nothrow: true });
if (skips) console.warn("Skipped the test in Neovim: nvim is not installed.");

test.skipIf(skips)(
  "with the manual's lines, Neovim marks, fixes, completes and renames",
  async () => {
    const [, lines] = /```lua\n([^]*?)```/.exec(readPage("docs/editor.md"))!;
    const dir = writeFiles(
      writeGame({ "start.md": "Hi.\r\n😀 {coinz} left\r\n" }),
      {
        "../init.lua": lines,
        "../node_modules/paperstage/bin/paperstage.js": `import(${JSON.stringify(MAIN)});`,
      },
    );
    const script = path.join(import.meta.dirname, "neovim.lua");
    const home = {
      XDG_CACHE_HOME: dir,
      XDG_STATE_HOME: dir,
      XDG_DATA_HOME: dir,
    };
    const { stdout } = await promisify(execFile)(
      "nvim",
      ["--headless", "-n", "-i", "NONE", "-u", "init.lua", "-S", script],
      { cwd: dir, env: { ...process.env, ...home } },
    );
    const { problem, marked, hover, offers } = JSON.parse(stdout);
    expect(problem).toBeUndefined();
    expect(marked).toBe("{coinz}");
    expect(hover).toContain("from 0 to 9");
    expect(offers).toContain("mio.trust");
    expect(read(dir, "start.md")).toBe("Hi.\r\n😀 {gold} left\r\n");
    expect(read(dir, "game.yaml")).toContain("- { variable: coins, to: gold }");
    expect(transcriptOf(await loadProject(dir))).toContain("😀 3 left");
  },
);
