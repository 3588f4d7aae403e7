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
    // Music is no Howl, so none is left once the effects and voices have ended.
    await page.waitForFunction(() => Howler._howls.length === 0);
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
