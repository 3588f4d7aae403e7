// node tests/bench/art.ts [late|memory] [GAME] [LINES] [SEED...]: a game with much art, read on a phone.
import { chromium } from "@playwright/test";
import { findChromium } from "../../plugins/analysis/testing/chromium.ts";
import { buildGame } from "../support/site.ts";
import { growthOver } from "./art/memory.ts";
import { lateStops } from "./art/reading.ts";
import { routeOf } from "./art/route.ts";
import { illustratedGame } from "./illustrated-game.ts";

const [part, game, lines = 300, ...asked] = process.argv.slice(2);
const seeds = asked.length > 0 ? asked.map(Number) : [1];
const dir = game ?? (await illustratedGame(200));
const site = await buildGame(dir);
const browser = await chromium.launch({ executablePath: findChromium() });
const routes = [];
for (const seed of seeds) routes.push(await routeOf(dir, seed, Number(lines)));

if (part !== "memory")
  await Promise.all(
    routes.map(async (stops, at) => {
      const late = await lateStops(browser, site, seeds[at], stops);
      const choices = stops.filter(({ input }) => input.type === "choose");
      const files = new Set(stops.flatMap(({ urls }) => urls));
      console.log(
        `Seed ${seeds[at]}: ${stops.length} lines, ${choices.length} choices, ${files.size} files. Late (aim: 1% at most):`,
        late,
      );
    }),
  );
if (part !== "late")
  console.table(await growthOver(browser, site, seeds[0], routes[0]));
await browser.close();
