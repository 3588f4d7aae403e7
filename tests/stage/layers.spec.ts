// Kei has a green body, with white eyes 25% down the stage, cheeks at 40% and a blue mouth at 50%.
import { expect, type Page } from "@playwright/test";
import {
  advance,
  advanceTo,
  colours,
  finish,
  settled,
  STILL,
  test,
} from "./harness.ts";

const face = async (page: Page) =>
  (await colours(page, [50, 25], [50, 40], [50, 51], [50, 80])).join(" ");

test("a figure is one picture in a fade, a change of face, at half opacity and when dimmed", async ({
  page,
  play,
}) => {
  await play([
    "`bg black with cut` One.",
    "`show kei with dissolve 60s` Two.",
    "`show kei smile blush` Three.",
    "`show kei -blush opacity 50% with cut` Four.",
    "`show kei opacity 100% with cut` `show ren at 90% with cut` Ren: Five.",
  ]);
  // The body's green would show through a layer that faded by itself.
  await advanceTo(page, 30);
  expect(await face(page)).toMatch(/^grey \d,12\d,\d \d,\d,12\d \d,12\d,\d$/);
  await finish(page);
  expect(await face(page)).toBe("white green blue green");
  await advanceTo(page, 0.08);
  expect(await face(page)).toMatch(
    /^25\d,25\d,1[23]\d [67]\d,12\d,[67]\d \d,12\d,25\d green$/,
  );
  await finish(page);
  expect(await face(page)).toBe("yellow purple cyan green");
  await advance(page);
  await settled(page);
  expect(await colours(page, [50, 51])).toEqual([
    expect.stringMatching(/^\d,12\d,12\d$/),
  ]);
  await advance(page);
  await settled(page);
  expect(await colours(page, [50, 51])).toEqual([
    expect.stringMatching(/^\d,22\d,22\d$/),
  ]);
});

test("no layer shows before the others have come, on the stage or in a portrait", async ({
  page,
  play,
}) => {
  const held = Promise.withResolvers();
  await play(["`bg black` `show kei` One.", "`show kei smile` Two."], {
    ...STILL,
    before: (url) =>
      page.route(url("characters/kei/mouth/smile"), (route) =>
        held.promise.then(() => route.continue()),
      ),
  });
  const portrait = async () => (await colours(page, [7, 9], [7, 17])).join(" ");
  await settled(page);
  await page.evaluate(() => game.portrait("kei"));
  await expect.poll(portrait).toBe("green white");
  await advance(page);
  await page.waitForFunction(() => game.stage.status() === "loading");
  expect([await face(page), await portrait()]).toEqual([
    "white green blue green",
    "green white",
  ]);
  held.resolve();
  await expect.poll(() => face(page)).toBe("yellow green cyan green");
  await expect.poll(portrait).toBe("green yellow");
});

test("eyes blink, and a mouth moves with the reveal or the voice and with nothing else", async ({
  page,
  play,
}) => {
  await page.clock.install();
  await play([
    "`bg black with cut` `show kei with cut` One.",
    "Kei & Ren: Two.",
    "`voice hello` Kei: Three.",
  ]);
  await settled(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  /** Runs the clock until the face is in this pose, for at most six seconds. */
  async function reaches(pose: string) {
    for (let ms = 0; ms < 6000; ms += 80) {
      if (await page.locator(`[data-figure=kei] ${pose}`).count()) return true;
      await page.clock.runFor(80);
    }
    return false;
  }
  expect(await reaches("[data-blink]")).toBe(true);
  expect(await face(page)).toBe("black green blue green");
  // The open eye is larger than the closed one, and must not show around it.
  expect(await colours(page, [50, 22])).toEqual(["green"]);

  const mouth = async () => (await colours(page, [50, 49]))[0];
  await page.evaluate(() => game.set({ revealing: true }));
  expect(await mouth()).toBe("blue");
  await advance(page);
  expect(await reaches("[data-talk]")).toBe(true);
  expect(await mouth()).toBe("magenta");
  expect(await reaches(".scene-art:not([data-talk])")).toBe(true);
  expect(await mouth()).toBe("blue");
  await page.evaluate(() => game.set({ revealing: false }));
  expect(await reaches("[data-talk]")).toBe(false);

  await page.mouse.click(1, 1);
  await advance(page);
  expect(await reaches("[data-talk]")).toBe(true);
  await page.evaluate(() => game.set({ animations: false }));
  expect(await mouth()).toBe("blue");
});

test("code can ask where a figure is, and whether a point is on its shape", async ({
  page,
  play,
}) => {
  await play(
    ["`bg wide` `show ren at 56%` `show kei rotate 90 at 50% 50%` One."],
    STILL,
  );
  await settled(page);
  const found = await page.evaluate(() => {
    const { element } = game.stage;
    const { picture, figures } = layoutOf(element);
    return {
      picture: [picture.left, picture.width].map(Math.round),
      kei: [figures.kei.left, figures.kei.width].map(Math.round),
      // Turned on its side, Kei has an empty margin along the top and at the right.
      at: [
        [320, 180],
        [320, 104],
        [490, 180],
        [150, 180],
      ].map(([x, y]) => figureAt(element, x, y) ?? "none"),
    };
  });
  expect(found).toEqual({
    picture: [-640, 1920],
    kei: [140, 360],
    at: ["kei", "ren", "none", "kei"],
  });
});
