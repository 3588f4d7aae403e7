// node tests/bench/page.ts [GAME...]: built games in Chromium, with the CPU four times slower.
import { chromium } from "@playwright/test";
import { findChromium } from "../../plugins/analysis/testing/chromium.ts";
import { buildGame } from "../support/site.ts";
import { median, percentile } from "./measure.ts";
import { timeActions, timePatchedLoads } from "./page/actions.ts";
import { firstLine } from "./page/first-line.ts";
import { GAMES } from "./page/games.ts";
import { heapOver } from "./page/heap.ts";
import { host } from "./page/host.ts";
import { storedAfter, type Stored } from "./page/long-game.ts";
import { longTasks } from "./page/long-tasks.ts";
import { openPhone, type Phone } from "./page/phone.ts";

const VISITS = 5;
const ROUNDS = 20;
const LINES_SHOWN = 10_000;
const asked = process.argv.slice(2);
if (asked.some((name) => !(name in GAMES))) {
  console.error(`The games are: ${Object.keys(GAMES).join(", ")}`);
  process.exit(2);
}

const browser = await chromium.launch({ executablePath: findChromium() });
const table: Record<string, Record<string, number>> = {};

for (const name of asked.length > 0 ? asked : Object.keys(GAMES)) {
  console.log(`Measuring ${name}`);
  const { write, patch, lines = 0 } = GAMES[name];
  const dir = write();
  const server = await host(await buildGame(dir));
  const note = (row: string, value: number, digits = 0) =>
    ((table[row] ??= {})[name] = Number(value.toFixed(digits)));

  const visits: Awaited<ReturnType<typeof firstLine>>[] = [];
  while (visits.length < VISITS) visits.push(await firstLine(browser, server));
  const usual = (key: keyof (typeof visits)[0]) =>
    median(visits.map((visit) => visit[key]));
  note("First line, ms", usual("ms"));
  note("Code and story by then, kB", usual("bytes") / 1000, 1);
  note("Heap at the first line, MB", usual("megabytes"), 2);

  async function onPhone<Result>(
    measure: (phone: Phone, url: string, count: number) => Promise<Result>,
    { count = ROUNDS, slower = 4, stored = [] as Stored } = {},
  ) {
    const phone = await openPhone(browser, server.url, stored);
    await phone.slowCpu(slower);
    const result = await measure(phone, server.url, count);
    await phone.context.close();
    return result;
  }

  if (name === "long") {
    const heap = await onPhone(heapOver, { count: LINES_SHOWN, slower: 1 });
    for (const { lines, all, code } of heap) {
      note(`Heap with all code loaded, after ${lines} lines, MB`, all, 2);
      note(`Of that, compiled code, after ${lines} lines, MB`, code, 2);
    }
  }

  if (lines > 0) {
    const stored = await storedAfter(dir, lines);
    const times = await onPhone(timeActions, { stored });
    if (patch) {
      server.deploy(await buildGame(patch()));
      Object.assign(times, await onPhone(timePatchedLoads, { stored }));
    }
    for (const [action, all] of Object.entries(times))
      note(`${action}, 95th percentile, ms`, percentile(all, 0.95));
    note("Slowest of them all, ms", Math.max(...Object.values(times).flat()));
  }

  if (name === "sample") {
    const { steps, tasks } = await onPhone(longTasks);
    note("Steps read to an ending", steps);
    note("Long tasks on the way", tasks.length);
    for (const { at, ms } of tasks.toSorted((a, b) => b.ms - a.ms).slice(0, 10))
      console.log(`  ${ms} ms at ${at}`);
  }
  await server.stop();
}

await browser.close();
console.table(table);
