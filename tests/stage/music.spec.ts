// Loops and parts, sample by sample.
import { expect, type Page } from "@playwright/test";
import { advance, PITCH, test } from "./harness.ts";
import { hears, notesOf, record, roughness } from "./listening.ts";

/** A filter opens the audio device, so that the recording can start before the sound. */
async function afterSilence(page: Page, play, ...lines: string[]) {
  await play([
    "`audio-filter radio` One.",
    "`audio-filter off` Two.",
    ...lines,
  ]);
  await page.waitForFunction(() => Howler.ctx?.state === "running");
  await advance(page);
}

test("an intro runs into its loop, and the loop into itself, without a gap", async ({
  page,
  play,
}) => {
  await afterSilence(page, play, "`music steady` Three.");
  const tape = await record(page, 1.2);
  expect(notesOf(tape)).toEqual(["low 1.2"]);
  expect(roughness(tape, PITCH.low, 0.28)).toBeLessThan(0.1);
});

test("a track of several pieces repeats from its loop point without a gap", async ({
  page,
  play,
}) => {
  await afterSilence(page, play, "`music scale loop from 4.9s` Three.");
  const tape = await record(page, 6.3);
  expect(notesOf(tape)).toEqual(["rain 4.8", "low 1.5"]);
  expect(roughness(tape, PITCH.low, 4.85)).toBeLessThan(0.1);
});

test("tracks follow each other, and one that plays once ends in silence", async ({
  page,
  play,
}) => {
  await afterSilence(
    page,
    play,
    "`music steady` `music high after once` Three.",
    "Four.",
  );
  expect(notesOf(await record(page, 3))).toEqual([
    // The intro, and as many whole passes as the next track took to arrive.
    expect.stringMatching(/^low \d\.[13579]$/),
    "high 1.0",
    expect.stringContaining("silence"),
  ]);
  await advance(page);
  await page.evaluate(() =>
    game.playthrough.rewind(game.playthrough.state.steps - 1),
  );
  expect(await page.evaluate(() => game.stage.screen().music)).toEqual({
    name: "high",
    volume: 1,
    once: true,
  });
  await hears(page, {});
});

test("a loop that is playing ends its pass for the next track", async ({
  page,
  play,
}) => {
  await play(["`music low` One.", "`music high after` Two."]);
  await hears(page, { low: 1 });
  expect(notesOf(await record(page, 2.2)).join()).toMatch(
    /^(low \S+,)?high \S+$/,
  );
});

test("a part of a sound plays alone", async ({ page, play }) => {
  await afterSilence(page, play, "`sound scale from 1s to 1.3s` Three.");
  expect(notesOf(await record(page, 0.6))).toEqual(["bell 0.3", "silence 0.3"]);
});
