// Every transition and motion, by its pixels between its ends. Each lasts 60 s and is held still on the way.
import { expect } from "@playwright/test";
import {
  advance,
  advanceTo,
  colours,
  finish,
  freezeAt,
  settled,
  test,
} from "./harness.ts";

/** What a blend is near to, in steps of 64. */
const roughly = (seen: string[]) =>
  seen.map((it) =>
    // A listener's dimmed yellow is so near to half of red and green that either name may come.
    it
      .replace("olive", "128,128,0")
      .replace(/\d+/g, (value) => `${Math.round(Number(value) / 64) * 64}`),
  );

test("each transition of the stage is seen on its way, and leaves nothing behind", async ({
  page,
  play,
}) => {
  // From red to blue: the seconds, then the top left and the bottom right.
  const transitions = {
    dissolve: { 30: "purple purple" },
    fade: { 15: "128,0,0 128,0,0", 30: "black black", 45: "0,0,128 0,0,128" },
    "fade white": {
      15: "256,128,128 256,128,128",
      45: "128,128,256 128,128,256",
    },
    "wipe right": { 30: "blue red" },
    "wipe left": { 30: "red blue" },
    "wipe down": { 30: "blue red" },
    "wipe up": { 30: "red blue" },
    "slide left": { 30: "red blue" },
    "slide right": { 30: "blue red" },
    "slide up": { 30: "red blue" },
    "slide down": { 30: "blue red" },
    blinds: { 30: "blue red" },
    "mask halves": { 30: "blue red", 57: "blue 64,0,192" },
    flash: { 30: "64,64,256 64,64,256" },
  };
  await play(
    Object.keys(transitions).flatMap((name) => [
      "`bg red with cut` Before.",
      `\`bg blue with ${name} 60s\` After.`,
    ]),
  );
  let nodes;
  for (const [name, moments] of Object.entries(transitions)) {
    await advanceTo(page, 0);
    for (const [seconds, expected] of Object.entries(moments)) {
      await freezeAt(page, Number(seconds));
      const seen = roughly(await colours(page, [1, 5], [94, 95]));
      expect(seen.join(" "), `${name} at ${seconds} s`).toBe(expected);
    }
    await finish(page);
    const html = await page.locator(".stage").innerHTML();
    expect(html, name).toBe((nodes ??= html));
    await advance(page);
  }
});

// Mio is green, and stands from 40% to 60% across and from 17% down. The letter is white, then blue.
// A line, the seconds to hold it at, and what is at some points then.
const FIGURES: [string, number, Record<string, string>][] = [
  ["`show mio with dissolve 60s`", 30, { 50: "128,128,0", 5: "red" }],
  ["`move mio to 90% 60s`", 30, { 55: "red", 70: "green", 85: "red" }],
  ["`move mio to 50% scale 0.5 60s`", 30, { "70 30": "red", "70 45": "green" }],
  ["`move mio scale 1 opacity 0% 60s`", 30, { 50: "128,128,0" }],
  ["`move mio opacity 100% 0s` `motion mio jump`", 0.18, { "50 15": "green" }],
  ["`motion mio nod`", 0.11, { "50 17.5": "red", "50 20": "green" }],
  ["`motion mio shake`", 0.064, { 39.4: "green", 60.2: "red" }],
  ["`motion camera shake`", 0.064, { 38: "green", 60: "red" }],
  ["`motion camera jump`", 0.11, { "50 14": "green" }],
  ["`motion camera nod`", 0.11, { "50 17": "red" }],
  ["`camera zoom 3 60s`", 30, { 31: "green", 25: "red" }],
  [
    "`camera reset 0s` `hide mio with slide right 60s`",
    45,
    { 50: "red", 78: "128,128,0" },
  ],
  ["`show mio with slide 60s`", 12, { 50: "red", 15: "128,128,0" }],
  ["`hide mio with drop`", 30, { "50 30": "green", "50 70": "red" }],
  ["`show mio with drop`", 15, { "50 30": "green", "50 50": "red" }],
  ["`motion mio drop`", 15, { "50 30": "green", "50 50": "red" }],
  // A game's own transition leaves the rest of the stage alone.
  [
    "`show ren at 85% with rise 60s`",
    30,
    { "85 60": "red", "85 80": "cyan", "50 30": "green", "5 5": "red" },
  ],
  [
    "`hide ren with rise 60s`",
    15,
    { "85 35": "red", "85 50": "cyan", "50 30": "green" },
  ],
  [
    "`show letter at 20% 30% with cut` `move letter rotate 180 60s`",
    30,
    { "20 20": "white", "20 40": "blue" },
  ],
  [
    "`hide all with dissolve 60s`",
    30,
    { 50: "128,128,0", "25 30": "256,128,128" },
  ],
];

test("each entrance, exit, move and motion is seen on its way", async ({
  page,
  play,
}) => {
  await play([
    "`bg red with cut` One.",
    ...FIGURES.map(([line]) => `${line} Next.`),
  ]);
  for (const [line, seconds, points] of FIGURES) {
    await advanceTo(page, seconds);
    const places = Object.keys(points).map((it) => it.split(" ").map(Number));
    expect
      .soft(roughly(await colours(page, ...places)), line)
      .toEqual(Object.values(points));
    await finish(page);
  }
  expect(await page.locator(".scene-figure").count()).toBe(0);
});

test("a loop goes on without holding the story, comes back with a load, and rests without animations", async ({
  page,
  play,
}) => {
  await play([
    "`bg red with cut` `show mio with cut` One.",
    "`motion mio swing` Two.",
    "Three.",
    "`motion mio off` Four.",
  ]);
  await advanceTo(page, 30);
  expect(await colours(page, 50, 70)).toEqual(["red", "green"]);
  // The second lap starts from where the first ended.
  await freezeAt(page, 135);
  expect(await colours(page, 30, 60)).toEqual(["green", "red"]);
  await advance(page);
  await advance(page);
  await settled(page);
  expect(await colours(page, 30, 50)).toEqual(["red", "green"]);

  await page.evaluate(() =>
    game.playthrough.restore(
      JSON.parse(JSON.stringify(game.playthrough.history.slice(-2, -1))),
    ),
  );
  await freezeAt(page, 60);
  expect(await colours(page, 50, 90)).toEqual(["red", "green"]);
  await page.evaluate(() => game.set({ animations: false }));
  expect(await colours(page, 50, 90)).toEqual(["green", "red"]);
});

test("a pan crosses a tall or a wide picture, also on an upright screen", async ({
  page,
  play,
}) => {
  await play([
    "One.",
    "`bg tall with cut` `camera pan from bottom to top 60s` Two.",
    "`camera pan to 50% 60s` Three.",
    "`bg wide with cut` `camera pan from left to right 60s` Four.",
  ]);
  await page.setViewportSize({ width: 240, height: 480 });
  await advanceTo(page, 0);
  const ends = () => colours(page, [2, 2], [98, 80]);
  expect(await ends()).toEqual(["blue", "blue"]);
  await freezeAt(page, 20);
  expect(await ends()).toEqual(["green", "blue"]);
  await finish(page);
  expect(await ends()).toEqual(["red", "red"]);
  await advanceTo(page, 30);
  expect(await ends()).toEqual(["red", "green"]);
  await finish(page);

  await page.setViewportSize({ width: 640, height: 360 });
  await advanceTo(page, 20);
  expect(await ends()).toEqual(["red", "green"]);
  await finish(page);
  expect(await ends()).toEqual(["blue", "blue"]);
});
