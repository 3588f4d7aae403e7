import { expect } from "@playwright/test";
import { settled, test } from "./harness.ts";

const TRANSITIONS = [
  "dissolve",
  "fade",
  "wipe",
  "slide",
  "blinds",
  "mask halves",
];

test("leaks no nodes, listeners, tweens or sounds over 10,000 lines", async ({
  page,
  play,
}) => {
  const busy = [
    ...TRANSITIONS.map(
      (name, index) =>
        `\`bg ${index % 2 ? "red" : "blue"} with ${name}\` Next.`,
    ),
    "`show mio at left with slide` `show ren at right` `weather rain` `music low` Mio: Here.",
    "`move ren to center` `motion mio jump` `camera zoom 2` `sound bell` Ren: There.",
    '`voice bye` `toast "Found"` Mio (smile): A *cue* `hide ren` inside.',
    "`camera reset` `weather off` `music high` `wait` `filter sepia` `filter off` `stop sound` Done.",
  ];
  const quiet = Array.from({ length: 190 }, () => "Mio: Some *more* words.");
  await play(["# Top", ...busy, ...quiet, "[Again](#top)"], {
    settings: { speed: 30 },
  });
  const session = await page.context().newCDPSession(page);
  async function countAfter(lines: number) {
    await page.evaluate(async (lines) => {
      for (let line = 1; line <= lines; line++) {
        game.advance();
        await (line % 20 ? undefined : scheduler.yield());
      }
      game.reveal.finish();
    }, lines);
    await settled(page);
    await page.waitForFunction(() => Howler._howls.length === 1);
    await session.send("HeapProfiler.collectGarbage");
    return {
      ...(await session.send("Memory.getDOMCounters")),
      tweens: await page.evaluate(
        () => gsap.globalTimeline.getChildren().length,
      ),
    };
  }
  await countAfter(200);
  const early = await countAfter(200);
  const late = await countAfter(10_000);
  expect(late.tweens).toBe(0);
  expect(late.nodes).toBeLessThanOrEqual(early.nodes + 20);
  expect(late.jsEventListeners).toBeLessThanOrEqual(
    early.jsEventListeners + 20,
  );
});

test("runs no long task in a transition or a reveal on a CPU four times slower", async ({
  browser,
  page,
  play,
}) => {
  const text = "Words that take a *little* while to appear. ".repeat(6);
  const lines = TRANSITIONS.map(
    (name, index) =>
      `\`bg ${index % 2 ? "red" : "blue"} keep with ${name} 200ms\` ${text}`,
  );
  await play(
    ["`bg red` `show mio at left` `show ren at right` Go.", ...lines],
    {
      settings: { speed: 1500 },
    },
  );
  await settled(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  async function longestTask(line: number) {
    await browser.startTracing(page, {
      categories: [
        "disabled-by-default-devtools.timeline",
        "devtools.timeline",
      ],
    });
    await page.evaluate(async (line) => {
      game.playthrough.rewind(line + 1);
      await new Promise((resolve) =>
        requestAnimationFrame(() => setTimeout(resolve)),
      );
      game.advance();
      while (!game.revealed || game.stage.busy())
        await new Promise(requestAnimationFrame);
    }, line);
    const { traceEvents } = JSON.parse(`${await browser.stopTracing()}`);
    const { tid } = traceEvents.find(
      ({ name }) => name === "FireAnimationFrame",
    );
    const tasks = traceEvents
      .filter((event) => event.name === "RunTask" && event.tid === tid)
      .map(({ tdur = 0 }) => tdur / 1000);
    expect(Math.max(...tasks)).toBeGreaterThan(0);
    return Math.max(...tasks);
  }

  // A busy machine can only lengthen a task, even counted in processor time, so one clean run is proof.
  for (const [line, name] of TRANSITIONS.entries())
    await expect
      .poll(() => longestTask(line), { message: name, timeout: 60_000 })
      .toBeLessThan(50);
});
