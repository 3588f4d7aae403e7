// node tests/bench/stage.ts: three layered figures that blink and talk, under rain and dissolves, on a phone's screen.
import { chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { findChromium } from "../../plugins/analysis/testing/chromium.ts";
import { writeGame, type Files } from "../support/game.ts";
import { buildGame } from "../support/site.ts";
import { host } from "./page/host.ts";
import { openPhone } from "./page/phone.ts";

const SLOWER = 4;
const LINES = 15;
const TRACED_LINES = 6;
const LINE_MS = 1500;
const IDLE_MS = 10_000;
const FRAME_MS = 1000 / 60;
const CAST = ["ann", "bob", "cat"];
/** Each layer's pictures, and the part of a 1500 by 2700 canvas that they fill. */
const LAYERS = {
  hair: [["long"], [250, 50, 1000, 1500]],
  body: [["plain"], [100, 150, 1300, 2550]],
  outfit: [["coat"], [50, 900, 1400, 1800]],
  cheeks: [["blush"], [450, 600, 600, 120]],
  eyes: [
    ["open", "shut", "smile"],
    [450, 420, 600, 180],
  ],
  mouth: [
    ["flat", "wide", "smile"],
    [620, 740, 260, 120],
  ],
};

// Noise, since flat colour would decode and paint sooner than real art.
const noise = (width: number, height: number) =>
  sharp({
    create: {
      width,
      height,
      channels: 3,
      background: "#888",
      noise: { type: "gaussian", mean: 128, sigma: 20 },
    },
  });

async function writeStage() {
  const files: Files = {};
  for (const name of ["day", "night"])
    files[`backgrounds/${name}.jpg`] = await noise(1920, 1080)
      .jpeg()
      .toBuffer();
  for (const who of CAST)
    for (const [layer, [names, [left, top, width, height]]] of Object.entries(
      LAYERS,
    ))
      for (const name of names)
        files[`characters/${who}/${layer}/${name}.png`] = await noise(
          width,
          height,
        )
          .ensureAlpha()
          .extend({
            left,
            top,
            right: 1500 - left - width,
            bottom: 2700 - top - height,
            background: "#0000",
          })
          .png({ compressionLevel: 1 })
          .toBuffer();
  const layers =
    "hair: long, body: plain, outfit: coat, cheeks: blush, eyes: { default: open, blink: shut }, mouth: { default: flat, talk: wide }";
  const words =
    "All three of them say this at once, and it goes on for as long as the dissolve does, or longer.";
  const lines = Array.from(
    { length: 1 + TRACED_LINES + LINES },
    (_, at) =>
      `\`bg ${at % 2 ? "day" : "night"} keep with dissolve 1200ms\` ann (${at % 2 ? "open flat" : "smile"}) & bob & cat: ${words}`,
  );
  return writeGame({
    ...files,
    "game.yaml": [
      "id: stage",
      "characters:",
      ...CAST.map((who) => `  ${who}: { layers: { ${layers} } }`),
    ],
    "start.md": [
      "`bg day` `show ann at left` `show bob` `show cat at right` Nobody speaks.",
      "`weather rain`",
      ...lines,
    ],
  });
}

/** Reads on for so many lines. Gives the gaps between frames, and the tasks of over 50 ms. */
const read = (page: Page, lines: number) =>
  page.evaluate(
    async ([lines, pause]) => {
      const tasks: number[] = [];
      const gaps: number[] = [];
      new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries())
          tasks.push(Math.round(duration));
      }).observe({ type: "longtask" });
      let [last, reading] = [await new Promise(requestAnimationFrame), true];
      requestAnimationFrame(function frame(now) {
        gaps.push(now - last);
        last = now;
        if (reading) requestAnimationFrame(frame);
      });
      for (let line = 0; line < lines; line++) {
        await reader.step();
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
      reading = false;
      return { gaps, tasks };
    },
    [lines, LINE_MS],
  );

const server = await host(await buildGame(await writeStage()));
const browser = await chromium.launch({ executablePath: findChromium() });
const processes = await browser.newBrowserCDPSession();
async function cpuSeconds() {
  const { processInfo } = await processes.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

const phone = await openPhone(browser, server.url);
await phone.page.goto(server.url);
await phone.page.evaluate(() => reader.start());
await phone.page
  .locator("[data-figure=cat] [data-blink]")
  .waitFor({ state: "attached" });
await phone.page.waitForTimeout(3000);
// Before the throttle, which works by keeping a thread busy.
const before = await cpuSeconds();
await phone.page.waitForTimeout(IDLE_MS);
const idle = ((await cpuSeconds()) - before) / (IDLE_MS / 1000);

await read(phone.page, 1);

// The main thread's own processor time, which other work on the machine does not stretch.
await browser.startTracing(phone.page, {
  categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"],
});
const { gaps: traced } = await read(phone.page, TRACED_LINES);
const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
const { pid, tid } = traceEvents.find(
  ({ name }) => name === "FireAnimationFrame",
);
const work: number[] = traceEvents
  .filter((it) => it.name === "RunTask" && it.pid === pid && it.tid === tid)
  .map(({ tdur = 0 }) => (SLOWER * tdur) / 1000);

await phone.slowCpu(SLOWER);
const { gaps, tasks } = await read(phone.page, LINES);
const due = gaps.reduce(
  (sum, gap) => sum + Math.max(1, Math.round(gap / FRAME_MS)),
  0,
);
console.table({
  "Idle and blinking: all of the browser, % of one core": +(idle * 100).toFixed(
    1,
  ),
  "CPU 4x slower: frames due": due,
  "CPU 4x slower: frames dropped, %": +((1 - gaps.length / due) * 100).toFixed(
    1,
  ),
  "CPU 4x slower: long tasks": tasks.length,
  "Main thread's processor time x4: longest task, ms": Math.round(
    Math.max(...work),
  ),
  "Main thread's processor time x4: for each frame, ms": +(
    work.reduce((sum, ms) => sum + ms) / traced.length
  ).toFixed(1),
});
await browser.close();
await server.stop();
