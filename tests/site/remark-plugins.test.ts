import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { writeGame } from "../support/game.ts";
import { buildGame, ROOT } from "../support/site.ts";

test("a site has the plugins' work and none of their code", async () => {
  const dir = writeGame({
    "start.md": '"Hello..."',
    "../paperstage.config.ts": `
      import { readFileSync } from "node:fs";
      import { defineGame } from "paperstage/config";
      import smartypants from "remark-smartypants";
      const shared = "SHARED_WORD";
      const { length } = readFileSync(import.meta.filename, "utf8");
      function local() { return () => void ["BUILD_ONLY", shared, length].join(); }
      const remarkPlugins = [[smartypants, { dashes: "oldschool" }], local];
      export default defineGame({ remarkPlugins, commands: [{ name: "ring", apply() { throw shared; } }] });`,
  });
  symlinkSync(
    path.join(ROOT, "node_modules"),
    path.join(dir, "node_modules"),
    "junction",
  );
  const site = await buildGame(dir);
  const everything = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(html|js|json|txt)$/.test(name))
    .map((name) => readFileSync(path.join(site, name), "utf8"))
    .join();
  expect(everything).toContain("“Hello…”");
  expect(everything).toContain("SHARED_WORD");
  expect(
    everything.match(
      /BUILD_ONLY|oldschool|retext|PunctuationNode|readFileSync/,
    )?.[0],
  ).toBeUndefined();
});
