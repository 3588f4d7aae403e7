import { expect, type Page } from "@playwright/test";
import { failsOnPurpose } from "../support/browser.ts";
import { advance, PITCH, test } from "./harness.ts";

type Levels = Partial<Record<keyof typeof PITCH, number>>;

/** Waits until these are the only sounds in the output, at these volumes. */
const hears = (page: Page, expected: Levels) =>
  expect
    .poll(
      () =>
        page.evaluate(
          (pitches) =>
            Object.fromEntries(
              Object.entries(pitches)
                .map(([name, hertz]) => [name, +level(hertz).toFixed(1)])
                .filter(([, level]) => level),
            ),
          PITCH,
        ),
      { intervals: [40] },
    )
    .toEqual(expected);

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
  const same = await page.evaluate(() => {
    const [before] = Howler._howls;
    game.advance();
    return Howler._howls.length === 1 && Howler._howls[0] === before;
  });
  expect(same).toBe(true);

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

test("an intro runs into its loop, and the loop into itself, without a gap", async ({
  page,
  play,
}) => {
  await play([
    "`audio-filter radio` One.",
    "`audio-filter off` Two.",
    "`music level` Three.",
  ]);
  await page.waitForFunction(() => Howler.ctx?.state === "running");
  await advance(page);
  const samples = await page.evaluate(async () => {
    const recorder = `registerProcessor("tape", class extends AudioWorkletProcessor {
      process([[channel]]) { this.port.postMessage(channel ?? []); return true }
    })`;
    const { ctx, masterGain } = Howler;
    await ctx.audioWorklet.addModule(`data:text/javascript,${recorder}`);
    const tape = masterGain.connect(new AudioWorkletNode(ctx, "tape"));
    const heard = [];
    game.advance();
    return new Promise((resolve) => {
      tape.port.onmessage = ({ data }) => {
        heard.push(...data.filter((sample) => heard.length || sample > 0.1));
        if (heard.length > ctx.sampleRate * 1.1) resolve(heard);
      };
    });
  });
  const near = (level: number) => (sample: number) =>
    Math.abs(sample - level) < 0.03;
  const loopStart = samples.findIndex(near(0.4));
  expect(samples.slice(loopStart - 5000, loopStart - 9).every(near(0.2))).toBe(
    true,
  );
  // Resampling may ring for a few samples at each end of a file.
  expect(samples.slice(loopStart).length).toBeGreaterThan(20_000);
  expect(
    samples.slice(loopStart).filter((it) => !near(0.4)(it)).length,
  ).toBeLessThan(20);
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

test("a long track streams through its bus, and no stopped track stays in memory", async ({
  page,
  play,
}) => {
  await play([
    "`music long` One.",
    "`music low fade 50ms` Two.",
    "`music long fade 50ms` Three.",
    "`stop music fade 50ms` Four.",
  ]);
  const decoded = () =>
    page.evaluate(() => Howler._howls.map((howl) => howl._webAudio));
  await setVolumes(page, { master: 0.5, music: 0.8 });
  await hears(page, { long: 0.4 });
  // The second is its intro.
  expect(await decoded()).toEqual([false, true]);
  await advance(page);
  await expect.poll(decoded).toEqual([true]);
  await advance(page);
  await hears(page, { long: 0.4 });
  await advance(page);
  await expect.poll(decoded).toEqual([]);
});

test("the next music is decoded once the stage is still, and starts with no network", async ({
  page,
  play,
}) => {
  await play(["`bg blue with dissolve 60s` One.", "`music high` Two."]);
  const decoded = () =>
    page.evaluate(() => Howler._howls.map((howl) => howl.state()));
  await page.waitForFunction(() => game.stage.manifest());
  await page.evaluate(async () => {
    game.stage.prepare(game.playthrough.story.scene("start.md").ops);
    for (let frame = 0; frame < 10; frame++)
      await new Promise(requestAnimationFrame);
  });
  expect(await decoded()).toEqual([]);

  await page.evaluate(() => game.stage.finish());
  await expect.poll(decoded).toEqual(["loaded"]);
  await page.context().setOffline(true);
  await advance(page);
  await hears(page, { high: 1 });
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
  // Playwright's own calls count as gestures, so the page is opened again and left alone until the click.
  await play(["`music long` `ambience rain fade 0s` One."]);
  const json = await page.evaluate(() => JSON.stringify(window.given));
  await page.addInitScript((json) => {
    addEventListener("load", () => {
      start(JSON.parse(json));
      const timer = setInterval(() => {
        const howls = Howler._howls;
        if (howls.filter((it) => it.state() === "loaded").length < 2) return;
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
