// node tests/bench/live.ts [--beside CHECKOUT] [SHAPE or FOLDER...]: under `astro dev`, the time to the first line, and from
// saving a scene to seeing the change. `--beside` names another version, installed and compiled, to time in the same run.
import { fork } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { parseArgs } from "node:util";
import { chromium, type Page } from "@playwright/test";
import { findChromium } from "../../plugins/analysis/testing/chromium.ts";
import { newFolder, writeFiles } from "../support/game.ts";
import { asAstroProject, ROOT } from "../support/site.ts";
import { median } from "./measure.ts";
import { gameOf } from "./shapes.ts";

const USUAL = ["10k", "1M", "300-days"];
const EDITS = 7;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { beside: { type: "string" } },
});
const browser = await chromium.launch({ executablePath: findChromium() });

const sees = (page: Page, draft: number) =>
  page.waitForFunction(
    (text) => document.querySelector("[role=log]")?.textContent.includes(text),
    `draft ${draft}.`,
  );

/** Starts the server, and gives the seconds until the first line showed. */
async function play(dir: string, meanwhile?: (page: Page) => Promise<void>) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const start = performance.now();
  const server = fork(path.join(dir, "dev-server.mjs"), {
    cwd: dir,
    stdio: "ignore",
    env: {
      ...process.env,
      ASTRO_TELEMETRY_DISABLED: "1",
      // The `astro` command keeps one too.
      NODE_COMPILE_CACHE: path.join(dir, ".cache/node"),
    },
  });
  const [url] = await once(server, "message");
  await page.goto(url);
  await page.click('[data-action="start"]');
  await sees(page, 0);
  const seconds = (performance.now() - start) / 1000;
  await meanwhile?.(page);
  await page.close();
  server.disconnect();
  await once(server, "exit");
  return Number(seconds.toFixed(1));
}

function asServer(game: string, checkout: string) {
  const integration = createRequire(`${checkout}/`).resolve("paperstage");
  const dir = asAstroProject(game, {}, {}, { checkout, integration });
  cpSync(
    path.join(ROOT, "tests/site/dev-server.mjs"),
    path.join(dir, "dev-server.mjs"),
  );
  return dir;
}

const starts = async (dir: string, meanwhile?: Parameters<typeof play>[1]) => ({
  "First start, s": await play(dir),
  "Second start, s": await play(dir, meanwhile),
});

/** What Astro itself takes, for a page of one line with no integration. */
const measureAstro = () =>
  starts(
    writeFiles(asServer(newFolder(), ROOT), {
      "../astro.config.mjs": `export default { cacheDir: ".cache", vite: { cacheDir: ".cache/vite" } };`,
      "../src/pages/index.astro": `<button data-action="start">Start</button><p role="log">draft 0.</p>`,
    }),
  );

async function measure(shape: string, checkout: string) {
  const dir = asServer(gameOf(shape), checkout);
  const source = readFileSync(path.join(dir, "content/start.md"), "utf8");
  const write = (draft: number) =>
    writeFiles(dir, {
      "start.md": source.replace(
        /^# .*/m,
        `$&\n\nThe opening line is now in draft ${draft}.`,
      ),
    });
  write(0);

  const times: number[] = [];
  async function edit(page: Page) {
    for (let draft = 1; draft <= EDITS; draft++) {
      await page.waitForTimeout(draft === 1 ? 3000 : 500);
      const start = performance.now();
      write(draft);
      await sees(page, draft);
      times.push(performance.now() - start);
    }
  }
  return {
    ...(await starts(dir, edit)),
    "Save to screen, ms (aim: 200)": Math.round(median(times)),
  };
}

const table: Record<string, object> = { "Astro alone": await measureAstro() };
for (const shape of positionals.length > 0 ? positionals : USUAL) {
  const name = path.basename(shape);
  table[name] = await measure(shape, ROOT);
  if (values.beside)
    table[`${name}, beside`] = await measure(
      shape,
      path.resolve(values.beside),
    );
}
await browser.close();
console.table(table);
