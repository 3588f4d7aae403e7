// node tests/bench/page.ts [GAME...]: built games in Chromium, with the CPU four times slower.
import { chromium } from "@playwright/test";
import { findChromium } from "../../plugins/testing/chromium.ts";
import { median, percentile } from "./measure.ts";
import { timeActions, timePatchedLoads } from "./page/actions.ts";
import { firstLine } from "./page/first-line.ts";
import { GAMES } from "./page/games.ts";
import { host } from "./page/host.ts";
import { LINES_SHOWN, playLong } from "./page/long-game.ts";
import { longTasks } from "./page/long-tasks.ts";
import { openPhone, type Phone } from "./page/phone.ts";

const VISITS = 5;
const ROUNDS = 20;
const asked = process.argv.slice(2);
if (asked.some((name) => !(name in GAMES))) {
  console.error(`The games are: ${Object.keys(GAMES).join(", ")}`);
  process.exit(2);
}

const browser = await chromium.launch({ executablePath: findChromium() });
const table: Record<string, Record<string, number>> = {};

for (const name of asked.length > 0 ? asked : Object.keys(GAMES)) {
  console.log(`Measuring ${name}`);
  const { build, patch, lines } = GAMES[name];
  const server = await host(await build());
  const note = (row: string, value: number, digits = 0) =>
    ((table[row] ??= {})[name] = Number(value.toFixed(digits)));

  const visits: Awaited<ReturnType<typeof firstLine>>[] = [];
  while (visits.length < VISITS) visits.push(await firstLine(browser, server));
  const usual = (key: keyof (typeof visits)[0]) =>
    median(visits.map((visit) => visit[key]));
  note("First line, ms", usual("ms"));
  note("Code and story by then, kB", usual("bytes") / 1000, 1);
  note("Heap at the first line, MB", usual("megabytes"), 2);

  if (lines) {
    const { storage, loaded, later } = await playLong(browser, server, lines);
    note("Heap with all code loaded, MB", loaded, 2);
    if (later) note(`Heap after ${LINES_SHOWN} lines, MB`, later, 2);

    const slowly = async <Result>(
      measure: (phone: Phone, url: string, rounds: number) => Promise<Result>,
      stored?: typeof storage,
    ) => {
      const phone = await openPhone(browser, stored);
      await phone.slowCpu();
      const result = await measure(phone, server.url, ROUNDS);
      await phone.context.close();
      return result;
    };

    const times = await slowly(timeActions, storage);
    if (patch) {
      server.deploy(await patch());
      Object.assign(times, await slowly(timePatchedLoads, storage));
    }
    for (const [action, all] of Object.entries(times))
      note(`${action}, 95th percentile, ms`, percentile(all, 0.95));

    if (name === "sample") {
      const { steps, tasks } = await slowly(longTasks);
      note("Steps read to an ending", steps);
      note("Long tasks on the way", tasks.length);
      for (const { at, ms } of tasks) console.log(`  ${ms} ms at ${at}`);
    }
  }
  await server.stop();
}

await browser.close();
console.table(table);
