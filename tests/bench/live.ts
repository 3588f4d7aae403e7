// node tests/bench/live.ts [SHAPE...]: under `astro dev`, the time to the first page, and from saving a scene to seeing the change.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "../../plugins/analysis/testing/chromium.ts";
import { asAstroProject } from "../support/site.ts";
import { newFolder, writeFiles, type Files } from "../support/game.ts";
import { median } from "./measure.ts";
import { asMarkdown, storyOf } from "../support/long-story.ts";
import { addTranslations } from "./translations.ts";

const EDITS = 9;
const SHAPES: Record<string, () => Files> = {
  "10k": () => asMarkdown(storyOf(1e4)),
  "1M": () => asMarkdown(storyOf(1e6)),
  "5000-files": () =>
    asMarkdown(storyOf(1e6, { linesPerScene: 16 }), { perFile: 1 }),
  "10-languages": () => asMarkdown(storyOf(1e5)),
  "one-file": () => asMarkdown(storyOf(1e6), { perFile: Infinity }),
};

const browser = await chromium.launch({ executablePath: findChromium() });
const table: Record<string, object> = {};
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(SHAPES)) {
  const dir = asAstroProject(writeFiles(newFolder(), SHAPES[name]()));
  if (name === "10-languages") addTranslations(dir);
  const source = readFileSync(path.join(dir, "content/start.md"), "utf8");
  const write = (draft: number) =>
    writeFiles(dir, {
      "start.md": source.replace(
        "# s0",
        `# s0\n\nThe opening line is now in draft ${draft}.`,
      ),
    });
  write(0);

  const page = await browser.newPage();
  const sees = (draft: number) =>
    page.waitForFunction(
      (text) =>
        document.querySelector("[role=log]")?.textContent.includes(text),
      `draft ${draft}.`,
      { timeout: 120_000 },
    );
  let start = performance.now();
  const server = fork(
    path.join(import.meta.dirname, "../site/dev-server.mjs"),
    {
      cwd: dir,
      stdio: "ignore",
      env: { ...process.env, ASTRO_TELEMETRY_DISABLED: "1" },
    },
  );
  const [url] = await once(server, "message");
  await page.goto(url, { timeout: 120_000 });
  await page.click('[data-action="start"]');
  await sees(0);
  const first = performance.now() - start;

  const times = [];
  for (let draft = 1; draft <= EDITS; draft++) {
    await page.waitForTimeout(1000);
    start = performance.now();
    write(draft);
    await sees(draft);
    times.push(performance.now() - start);
  }
  table[name] = {
    "First line (s)": Number((first / 1000).toFixed(1)),
    "Save to screen (ms, aim: 200)": Math.round(median(times)),
  };
  await page.close();
  server.kill();
}
await browser.close();
console.table(table);
