import { expect } from "@playwright/test";
import { failsOnPurpose } from "../support/browser.ts";
import { advance, colours, settled, STILL, test } from "./harness.ts";

test("places, dresses and layers figures, and brings the speaker forward", async ({
  page,
  play,
}) => {
  await play(
    [
      "`bg red` `show mio at left` `show ren at 80%` One.",
      "`show mio coat smile` `move ren to 50%` Two.",
      "`hide ren` `show mio at 45%` `show ren at 55% behind mio` Three.",
      "Ren: Four.",
      "`show counter` Ren: Five.",
      "`bg blue keep` Six.",
      "`bg black` Seven.",
    ],
    STILL,
  );
  const next = async (...places: number[]) => {
    await settled(page);
    const seen = await colours(page, ...places);
    await advance(page);
    return seen;
  };
  await expect(page.getByRole("img", { name: "A red wall" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Mio" })).toBeVisible();
  expect(await next(25, 50, 80)).toEqual(["green", "red", "cyan"]);
  expect(await next(25, 50, 80)).toEqual(["olive", "cyan", "red"]);
  expect(await next(50, 62)).toEqual(["olive", "cyan"]);
  expect(await next(50)).toEqual(["cyan"]);
  expect(await next(50)).toEqual(["white"]);
  expect(await next(5, 50)).toEqual(["blue", "white"]);
  expect(await next(5, 50)).toEqual(["black", "black"]);
});

test("waiting, a click, skip, rewind, a load and no animation all end on one picture", async ({
  page,
  play,
}) => {
  const story = [
    "`bg red with cut` `show mio at left` `show ren at right` Ren: One.",
    "`bg tall keep with blinds 100ms` `weather snow` `wait` `move mio to 40% 100ms` `motion ren jump 100ms` `show kei smile at 90% 40% flip with drop 100ms` `move kei scale 0.5 rotate 20 opacity 50% 100ms` `camera pan from top to 30% 100ms` `camera zoom 1.5 at mio 100ms` `wait 50ms` `frame letterbox` `with cut` Mio (smile): Two `hide ren with slide 100ms` and `motion camera shake 100ms` `filter sepia` `with wipe 100ms` more.",
    "`bg black` `camera reset` Three.",
  ];
  const picture = async () => {
    await settled(page);
    const style = "#box, .scene-weather { display: none }";
    const weather = await page.locator(".scene").getAttribute("data-weather");
    return `${weather} ${(await page.screenshot({ style })).toString("base64")}`;
  };
  const rewind = (steps: number) =>
    page.evaluate((steps) => game.playthrough.rewind(steps), steps);
  const ways = {
    click: () => {
      game.advance();
      game.stage.finish();
    },
    skip: () => {
      game.set({ skipping: true });
      game.advance();
      game.set({ skipping: false });
    },
    rewind: () => {
      game.advance();
      game.advance();
      game.playthrough.rewind(2);
    },
    load: () => {
      game.advance();
      const save = JSON.stringify(game.playthrough.history.slice(-1));
      const history = game.playthrough.history;
      game.advance();
      game.playthrough.restore([history[1], ...JSON.parse(save)]);
    },
    "animations off": () => {
      game.set({ animations: false });
      game.advance();
    },
  };

  await play(story);
  const first = await picture();
  await advance(page);
  const expected = await picture();
  expect(expected).toMatch(/^snow /);
  expect(expected.slice(5) === first.slice(1)).toBe(false);
  for (const [name, way] of Object.entries(ways)) {
    await rewind(1);
    await page.evaluate(way);
    expect((await picture()) === expected, name).toBe(true);
  }

  await page.emulateMedia({ reducedMotion: "reduce" });
  await play(story);
  await advance(page);
  expect((await picture()) === expected, "reduced motion").toBe(true);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("commands start together, wait sequences them, and a cue waits for the reveal", async ({
  page,
  play,
}) => {
  await play([
    "`bg red with cut` One.",
    "`show mio with dissolve 60s` `show ren with slide 60s` `wait` `show counter` Two.",
    "Mio (smile): Three `pause` `hide mio` `ring` four.",
  ]);
  const figures = () =>
    page.evaluate(() => game.stage.screen().figures.map(({ name }) => name));
  await settled(page);
  await advance(page);
  await expect(page.locator("[data-figure]")).toHaveCount(2);
  expect(await figures()).toEqual(["mio", "ren"]);
  await page.evaluate(() => {
    for (const timeline of gsap.globalTimeline.getChildren(false))
      timeline.progress(1);
  });
  expect(await figures()).toEqual(["mio", "ren", "counter"]);

  await advance(page);
  await page.waitForFunction(() => game.waiting && !game.stage.busy());
  expect(
    await page.evaluate(() => [game.stage.screen().looks.mio.face, game.rings]),
  ).toEqual(["smile", 0]);
  expect(await figures()).toContain("mio");
  await page.evaluate(() => game.reveal.press());
  await expect.poll(figures).toEqual(["ren", "counter"]);
  await advance(page);
  expect(await page.evaluate(() => game.rings)).toBe(1);
});

test("an effect follows the setting it is tied to, and a broken transition is a cut", async ({
  page,
  play,
}) => {
  await play(
    [
      "`bg red with cut` `show mio with cut` `weather rain` One.",
      "`motion mio shake 60s` `with flash 60s` Two.",
      "`bg blue with broken 60s` Three.",
      "`show mio` `motion mio nod 60s` Four.",
    ],
    { settings: { shaking: false, flashes: false } },
  );
  await settled(page);
  await expect(page.locator(".scene-weather > *")).toHaveCount(2);
  await page.evaluate(() => game.set({ weather: false }));
  await expect(page.locator(".scene-weather > *")).toHaveCount(0);
  await advance(page);
  expect(await page.evaluate(() => game.stage.busy())).toBe(false);
  await advance(page);
  await settled(page);
  expect(await colours(page, 50)).toEqual(["blue"]);
  await advance(page);
  await expect(page.locator(".scene-pose")).toHaveAttribute(
    "style",
    /translate/,
  );
});

test("a slow or failed picture leaves the last one up, and Retry brings it", async ({
  page,
  play,
}) => {
  const requests = [];
  await play(["`bg red` One.", "`bg blue` `show mio` Two."], {
    ...STILL,
    before: (url) =>
      page.route(url("backgrounds/blue"), (route) => requests.push(route)),
  });
  const status = () => page.evaluate(() => game.stage.status());
  await settled(page);
  await advance(page);
  await expect.poll(status).toBe("loading");
  expect(await colours(page, 5, 50)).toEqual(["red", "red"]);

  failsOnPurpose(/\.avif$/);
  await requests[0].abort();
  await expect.poll(status).toBe("failed");
  expect(await colours(page, 5, 50)).toEqual(["red", "green"]);

  // The second Retry gives up a download that has stalled.
  for (const count of [2, 3]) {
    await page.evaluate(() => game.stage.retry());
    await expect.poll(() => requests.length).toBe(count);
  }
  await requests[2].continue();
  await expect.poll(status).toBe("ready");
  expect(await colours(page, 5, 50)).toEqual(["blue", "green"]);
});

test("a failed manifest is retried", async ({ page, play }) => {
  failsOnPurpose(/manifest\.json$/);
  await page.route("**/manifest.json", (route) => route.abort(), { times: 1 });
  await play(["`bg red` One.", "Two."], { ...STILL, settings: { speed: 1 } });
  await page.waitForFunction(() => game.stage.status() === "failed");
  await page.evaluate(() => game.stage.retry());
  await expect.poll(() => colours(page, 50)).toEqual(["red"]);
});

test("prepared art appears in the step that asks for it, with no network", async ({
  page,
  play,
}) => {
  await play(
    ["`bg red` One.", "`bg blue` `show mio` Mio (smile): Two."],
    STILL,
  );
  await settled(page);
  const fetched = page.waitForEvent("requestfinished");
  await page.evaluate(() =>
    game.stage.prepare(game.playthrough.story.scene("start.md").ops),
  );
  await fetched;
  await page.waitForFunction(() => {
    game.advance();
    const ready = !game.stage.busy();
    game.playthrough.rewind(1);
    return ready;
  });
  await page.context().setOffline(true);
  await advance(page);
  expect(await colours(page, 5, 50)).toEqual(["blue", "yellow"]);
});

test("toasts stack and expire, a video plays out, and a thumbnail shows the screen", async ({
  page,
  play,
}) => {
  await page.clock.install();
  await play([
    '`bg red` `show mio` `toast "Kept" until dismissed` `toast "Brief"` One.',
    "`video film`",
    "Two.",
  ]);
  const toasts = () =>
    page.evaluate(() => game.stage.toasts().map(({ text }) => text));
  expect(await toasts()).toEqual(["Kept", "Brief"]);
  await page.clock.fastForward(10_000);
  expect(await toasts()).toEqual(["Kept"]);

  failsOnPurpose(/\.webm$/);
  await page.route("**/*.webm", (route) => route.abort());
  await advance(page);
  await page.waitForFunction(() => game.stage.status() === "failed");
  await page.unroute("**/*.webm");
  await page.evaluate(() => game.stage.retry());
  await expect(page.locator("#box")).toHaveText("Two.");
  expect(await page.evaluate(() => game.stage.status())).toBe("ready");

  await page.evaluate(() => game.thumbnail());
  const box = await page
    .locator("#thumbnail [data-figure=mio] img")
    .boundingBox();
  expect([box!.x + box!.width / 2, box!.height].map(Math.round)).toEqual([
    80, 75,
  ]);
});
