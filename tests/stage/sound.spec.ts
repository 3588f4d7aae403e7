import { expect, type Page } from "@playwright/test";
import { failsOnPurpose } from "../support/browser.ts";
import { advance, PITCH, test } from "./harness.ts";
import { hears, watchDecoding } from "./listening.ts";

const setVolumes = (page: Page, changes: object) =>
  page.evaluate((changes) => {
    const full = { master: 1, music: 1, sound: 1, voice: 1 };
    game.set({ volumes: { ...full, ...changes } });
  }, changes);

test("each kind of sound is on its bus, and all of it stops at the title", async ({
  page,
  play,
}) => {
  await play([
    "`music low volume 80%` `ambience rain fade 0s` `ambience wind fade 0s volume 40%` `sound bell` `voice hello` One.",
    "`stop ambience rain fade 50ms` `stop sound` Two.",
    "`sound bell` `voice hello` `music high` `audio-filter radio` Three.",
  ]);
  await hears(page, { low: 0.8, rain: 1, wind: 0.4, bell: 1, hello: 1 });
  await setVolumes(page, { music: 0.5, sound: 0, voice: 0.2 });
  await hears(page, { low: 0.4, hello: 0.2 });
  await setVolumes(page, { master: 0.5 });
  await advance(page);
  await hears(page, { low: 0.4, wind: 0.2 });

  await advance(page);
  await page.evaluate(() => {
    const music = { name: "low", volume: 1 };
    game.stage.show({ figures: [], looks: {}, ambience: [], music });
  });
  await hears(page, { low: 0.5 });
});

test("music crossfades, the same track plays on, and mute wins over a fade", async ({
  page,
  play,
}) => {
  await play([
    "`music low` One.",
    "`music low` Two.",
    "`music high fade 60s` Three.",
  ]);
  await hears(page, { low: 1 });
  const requests = await page.evaluate(() => {
    const asked = [];
    const { fetch } = window;
    window.fetch = (...args) => (asked.push(args[0]), fetch(...args));
    game.advance();
    return asked;
  });
  expect(requests).toEqual([]);

  await advance(page);
  await page.waitForFunction(
    ({ low, high }) =>
      level(low) > 0.5 && level(low) < 0.995 && level(high) > 0.005,
    PITCH,
  );
  await setVolumes(page, { muted: true });
  await hears(page, {});
  await setVolumes(page, { music: 0 });
  await page.evaluate(() => game.playthrough.rewind(1));
  await hears(page, {});
  await setVolumes(page, {});
  await hears(page, { low: 1 });
});

test("filters shape all of the sound", async ({ page, play }) => {
  await play([
    "`music low` `voice hello` `audio-filter muffled` One.",
    "`audio-filter radio` `voice hello` Two.",
    "`audio-filter off` Three.",
    "`stop music fade 0s` `audio-filter echo` `voice bye` Four.",
  ]);
  const until = (test: (pitch: typeof PITCH) => boolean) =>
    page.waitForFunction(test, PITCH);
  await until(({ low, hello }) => level(low) > 0.9 && level(hello) < 0.15);
  await advance(page);
  await until(({ low, hello }) => level(low) < 0.15 && level(hello) > 0.9);
  await advance(page);
  await hears(page, { low: 1 });
  await advance(page);
  await until(({ bye }) => {
    const loudness = level(bye);
    return !game.stage.speaking() && loudness > 0.005 && loudness < 0.1;
  });
});

test("a voice can be sustained and replayed, and skipping leaves it out", async ({
  page,
  play,
}) => {
  await play(
    [
      "`voice hello` One.",
      "Two.",
      "`voice bye` Three.",
      "`voice hello` `sound bell` `music low` Four.",
    ],
    { settings: { voiceSustain: true } },
  );
  await advance(page);
  await hears(page, { hello: 1 });
  await advance(page);
  await page.waitForFunction(() => !game.stage.speaking());
  await page.evaluate(() => game.stage.playVoice("hello"));
  await hears(page, { hello: 1 });
  await page.evaluate(() => game.set({ skipping: true }));
  await advance(page);
  await hears(page, { low: 1 });
});

test("a long track is decoded a few seconds at a time, and no stopped track stays in memory", async ({
  page,
  play,
}) => {
  const decoded = await watchDecoding(page);
  await play([
    "`music long` One.",
    "`music low fade 50ms` Two.",
    "`stop music fade 50ms` Three.",
  ]);
  await setVolumes(page, { master: 0.5, music: 0.8 });
  await hears(page, { long: 0.4 });
  expect(Math.max(...(await decoded()))).toBeLessThan(6);
  await advance(page);
  await hears(page, { low: 0.4 });
  await advance(page);
  await expect.poll(decoded).toEqual([]);
});

test("the next music is decoded once the stage is still, and starts with no network", async ({
  page,
  play,
}) => {
  const decoded = await watchDecoding(page);
  await play(["`bg blue with dissolve 60s` One.", "`music high` Two."]);
  await page.waitForFunction(() => game.stage.manifest());
  await page.evaluate(async () => {
    game.stage.prepare(game.playthrough.story.scene("start.md").ops);
    for (let frame = 0; frame < 10; frame++)
      await new Promise(requestAnimationFrame);
  });
  expect(await decoded()).toEqual([]);

  await page.evaluate(() => game.stage.finish());
  await expect.poll(decoded).toHaveLength(1);
  await page.context().setOffline(true);
  await advance(page);
  await hears(page, { high: 1 });
});

test("music that fails to download offers Retry", async ({ page, play }) => {
  failsOnPurpose(/^503 /);
  await play(["`music low` One."], {
    before: (url) =>
      page.route(url("music/low"), (route) => route.fulfill({ status: 503 }), {
        times: 1,
      }),
  });
  await page.waitForFunction(() => game.stage.status() === "failed");
  await page.evaluate(() => game.stage.retry());
  await hears(page, { low: 1 });
  expect(await page.evaluate(() => game.stage.status())).toBe("ready");
});

test("a voice plays on through `join`", async ({ page, play }) => {
  await play(["`voice hello` One,", "`join` two.", "Three."]);
  await hears(page, { hello: 1 });
  await advance(page);
  expect(await page.evaluate(() => game.stage.speaking())).toBe(true);
  await advance(page);
  await hears(page, {});
});

test("a game whose sound is on asks to play through an iPhone's silent switch", async ({
  page,
  play,
}) => {
  await page.addInitScript(() => (navigator.audioSession = { type: "auto" }));
  const type = () => page.evaluate(() => navigator.audioSession.type);
  await play(["`music low` One."]);
  await expect.poll(type).toBe("playback");
  await setVolumes(page, { muted: true });
  expect(await type()).toBe("ambient");
});

test("sound pauses with the tab, resumes with it, and recovers from a failed download", async ({
  page,
  play,
}) => {
  failsOnPurpose(/^503 /);
  await play(
    ["`music long` `ambience rain fade 0s` `sound bell` One.", "Two."],
    {
      before: (url) =>
        page.route(
          url("sounds/rain"),
          (route) => route.fulfill({ status: 503 }),
          {
            times: 1,
          },
        ),
    },
  );
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await hears(page, { long: 1, bell: 1 });
  await advance(page);
  await hears(page, { long: 1, rain: 1, bell: 1 });
  await hide(true);
  await page.waitForFunction(() => Howler.ctx.state === "suspended");
  await hide(false);
  await hears(page, { long: 1, rain: 1, bell: 1 });
});

test("sound waits for the first gesture", async ({ page, play }) => {
  await watchDecoding(page);
  // Playwright's own calls count as gestures, so the page is opened again and left alone until the click.
  await play(["`music long` `ambience rain fade 0s` One."]);
  const json = await page.evaluate(() => JSON.stringify(window.given));
  await page.addInitScript((json) => {
    addEventListener("load", () => {
      start(JSON.parse(json));
      const timer = setInterval(() => {
        if (decodedSounds.length < 2) return;
        clearInterval(timer);
        console.log(`before the gesture: ${Howler.ctx.state}`);
      }, 20);
    });
  }, json);
  const told = page.waitForEvent("console", (message) =>
    message.text().startsWith("before the gesture"),
  );
  await page.goto(page.url().replace("127.0.0.1", "localhost"));
  expect((await told).text()).toBe("before the gesture: suspended");
  await page.mouse.click(10, 10);
  await hears(page, { long: 1, rain: 1 });
});

test("a character's typing sounds while her text is revealed, unless a voice does", async ({
  page,
  play,
}) => {
  await play(
    ["Ren: One.", "Mio: Two.", "Ren: Three.", "`voice hello` Ren: Four."],
    {
      settings: { revealing: true },
    },
  );
  await hears(page, { wind: 1 });
  await advance(page);
  await hears(page, {});
  await advance(page);
  await hears(page, { wind: 1 });
  await page.evaluate(() => game.set({ revealing: false }));
  await hears(page, {});
  await page.evaluate(() => game.set({ revealing: true }));
  await advance(page);
  await hears(page, { hello: 1 });
});
