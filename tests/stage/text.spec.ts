import { expect, type Page } from "@playwright/test";
import { advance, test } from "./harness.ts";

/** Reveals the next line, and gives what was visible and where each character stood, at every change. */
const watchReveal = (page: Page) =>
  page.evaluate(async () => {
    const box = document.querySelector("#box")!;
    const frames = [];
    function look() {
      const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
      const frame = { shown: "", places: [] };
      for (let node; (node = walker.nextNode());) {
        const { visibility } = getComputedStyle(node.parentElement);
        if (visibility === "visible") frame.shown += node.data;
        for (const { index, segment } of new Intl.Segmenter().segment(
          node.data,
        )) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + segment.length);
          const { x, y } = range.getBoundingClientRect();
          const scroller = box.firstElementChild;
          if (segment.trim())
            frame.places.push([
              x + scroller.scrollLeft,
              y + scroller.scrollTop,
            ]);
        }
      }
      if (frame.shown !== frames.at(-1)?.shown) frames.push(frame);
    }
    game.advance();
    for (look(); !game.revealed; look())
      await new Promise(requestAnimationFrame);
    return frames;
  });

const SAMPLES = {
  Latin:
    "Cafe\u0301 AVA office 👩‍👩‍👧 🇯🇵 *over* the **extraordinarily** long line.",
  Arabic: "مرحبا بالعالم، هذه جملة طويلة تكفي لتملأ سطرين كاملين من النص.",
  Japanese:
    "「{漢字|かんじ}の読み方は、ちょっと難しいですね。」と彼女は言った。",
  Hindi: "नमस्ते दुनिया, यह एक क्षत्रिय की लंबी कहानी है।",
};

test("reveals whole graphemes, and moves nothing", async ({ page, play }) => {
  await play(["Start.", ...Object.values(SAMPLES)], {
    settings: { speed: 90 },
  });
  for (const script of Object.keys(SAMPLES)) {
    const frames = await watchReveal(page);
    const whole = frames.at(-1);
    const ends = [...new Intl.Segmenter().segment(whole.shown)].map(
      ({ index }) => index,
    );
    expect(frames.length, script).toBeGreaterThan(2);
    for (const { shown, places } of frames.slice(0, -1)) {
      expect(whole.shown.startsWith(shown), script).toBe(true);
      expect(ends, script).toContain(shown.length);
      const drift = places.flatMap(([x, y], index) => [
        Math.abs(x - whole.places[index][0]),
        Math.abs(y - whole.places[index][1]),
      ]);
      expect(Math.max(...drift), `${script}: ${shown}`).toBeLessThan(1.1);
      if (script === "Arabic")
        expect(whole.shown.slice(shown.length - 1)).not.toMatch(/^\p{L}\p{L}/u);
      if (shown.includes("漢")) expect(shown).toContain("漢字かんじ");
    }
    // The full stop ends an Arabic line on its left.
    const [letter, stop] = whole.places.slice(-2);
    expect(stop[0] < letter[0], script).toBe(script === "Arabic");
  }
});

test("heeds pauses, speeds and styles", async ({ page, play }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await play(
    [
      "abcd`pause 1s`efghijklmn`speed 0.1`opq`pause`rst `style angry`loud`style` calm",
    ],
    { settings: { speed: 100 } },
  );
  const after = async (ms: number) => {
    await page.clock.runFor(ms);
    return page.evaluate(() => document.querySelector("#box").innerText.trim());
  };
  expect(await after(900)).toBe("abcd");
  expect(await after(250)).toBe("abcdefghijklmno");
  expect(await after(5000)).toBe("abcdefghijklmnopq");
  await page.evaluate(() => (game.reveal.press(), game.reveal.press()));
  expect(await after(0)).toBe("abcdefghijklmnopqrst loud calm");
  await expect(page.getByText("loud")).toHaveCSS("color", "rgb(200, 0, 0)");
  await expect(page.getByText("calm")).toHaveCSS("color", "rgb(0, 0, 0)");
});

test("a long message scrolls with its reveal inside its box, also in vertical lines", async ({
  page,
  play,
}) => {
  await play(
    [
      `${"word ".repeat(300)}${"x".repeat(200)} *end*`,
      "",
      `> ${"長い文章です。".repeat(60)}*終*`,
    ],
    { yaml: "vertical: true", settings: { speed: 5000 } },
  );
  for (const mode of ["horizontal-tb", "vertical-rl"]) {
    await page.waitForFunction(() => game.revealed);
    const passage = page.locator("[data-message]");
    await expect(passage).toHaveCSS("writing-mode", mode);
    const { width, height } = (await passage.boundingBox())!;
    expect([width, height]).toEqual([300, 60]);
    await expect(passage.locator("em")).toBeInViewport({ ratio: 0.9 });
    await advance(page);
  }
});
