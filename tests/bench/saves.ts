// node tests/bench/saves.ts [LINES] [SCENES_PER_FILE]: saving and loading in Chromium, deep into a game.
// Times are four times the CPU time of the page's thread, which other processes disturb far less than a throttled clock.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { findChromium } from "../../plugins/testing/chromium.ts";
import { longStory, readLines } from "../saves/long-story.ts";
import { compile, saveOf, start } from "../saves/support.ts";
import { newFolder } from "../support/game.ts";
import { serve } from "../support/site.ts";

const PAGES = 7;
const [lines = 50_000, perFile = 10] = process.argv.slice(2).map(Number);
const files = longStory(lines + 2000, perFile);
const project = compile(files);
const released = compile({
  ...files,
  "start.md": ["A line that the patch deleted.", ...files["start.md"]],
});
const [same, patched] = [project, released].map((it) =>
  saveOf(readLines(start(it), lines)),
);

const site = newFolder();
await build({
  configFile: false,
  logLevel: "error",
  publicDir: false,
  build: {
    outDir: site,
    lib: {
      entry: path.join(import.meta.dirname, "saves-page.ts"),
      formats: ["es"],
      fileName: "page",
    },
  },
});
const scenes = Object.fromEntries(
  [...project.scenes].map(([file, { scene }]) => [file, scene]),
);
writeFileSync(
  path.join(site, "story.json"),
  JSON.stringify({ game: project.game, scenes, slots: { same, patched } }),
);
writeFileSync(
  path.join(site, "index.html"),
  '<script type="module">import { prepare } from "./page.js"; window.bench = await prepare();</script>',
);

const server = await serve(site);
const browser = await chromium.launch({ executablePath: findChromium() });
const samples: Record<string, number[]> = {};
for (let count = 0; count < 2 * PAGES; count++) {
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.waitForFunction("window.bench");
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  const clock = async () => {
    const { metrics } = await cdp.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ThreadTime")!.value;
  };
  const measure = async (name: string, code: string) => {
    const start = await clock();
    await cdp.send("Runtime.evaluate", {
      expression: code,
      awaitPromise: true,
    });
    (samples[name] ??= []).push(4 * ((await clock()) - start));
  };
  const slot = count % 2 ? "patched" : "same";
  await measure("Nothing (the cost of measuring)", "0");
  for (const when of ["first in the page", "second"]) {
    await measure(`Load, ${slot} story, ${when}`, `bench.load("${slot}")`);
    await measure(`Save, ${when}`, "bench.save()");
  }
  if (!(await page.evaluate("bench.isSound()")))
    throw new Error("A load or a save failed.");
  await page.close();
}
await browser.close();
await server.stop();

console.log(`A slot after ${lines} lines: ${Buffer.byteLength(same)} bytes`);
console.table(
  Object.fromEntries(
    Object.entries(samples).map(([name, times]) => {
      const sorted = times.map(Math.round).sort((a, b) => a - b);
      return [
        name,
        { "Best, ms": sorted[0], "Median, ms": sorted[sorted.length >> 1] },
      ];
    }),
  ),
);
