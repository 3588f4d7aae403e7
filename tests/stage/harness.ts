import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import sharp from "sharp";
import { build } from "vite";
import solid from "vite-plugin-solid";
import { buildAssets } from "../../plugins/compiler/assets/build.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { test as base, expect } from "../support/browser.ts";
import { newFolder, writeFiles } from "../support/game.ts";
import { serve, type Server } from "../support/site.ts";
import { block, fixture, patch, plain, scale, svg, tone } from "./media.ts";

export const PITCH = {
  low: 220,
  high: 3000,
  long: 660,
  rain: 900,
  wind: 1200,
  bell: 1500,
  hello: 1800,
  bye: 2100,
};

const GAME = `
id: stage
characters:
  mio: { name: Mio }
  ren: { name: Ren, typing: wind }
  kei:
    name: Kei
    layers:
      body: green
      eyes: { default: open, blink: closed }
      mouth: { default: flat, talk: open }
      cheeks: none
    portrait: [25%, 10%, 50%, 40%]
motions:
  drop: { steps: [{ y: -80% }, { y: 0%, time: 60s, ease: linear }] }
  swing: { loop: true, steps: [{ x: 40%, time: 60s, ease: linear }, { x: -40%, time: 60s, ease: linear }] }
styles:
  angry: { color: "rgb(200, 0, 0)" }
descriptions:
  backgrounds/red: A red wall
`;

const CONFIG = `export default {
  transitions: { flash() {}, rise() {}, broken() {} },
  commands: [{ name: "ring" }],
};`;

const HTML = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<style>
  main { position: fixed; inset: 0; }
  #box { position: absolute; bottom: 0; width: 300px; height: 60px; font: 16px/1.5 serif; }
  #thumbnail { position: absolute; top: 0; left: 0; width: 160px; height: 90px; }
  .portrait { width: 90px; }
</style>
<link rel="stylesheet" href="page.css"><main></main><div id="thumbnail"></div>
<script type="module" src="page.js"></script>`;

async function writeMedia() {
  const halves =
    '<rect width="50%" height="100%" fill="#fff"/><rect x="50%" width="50%" height="100%"/>';
  // Kei is 25% of the stage's width, with eyes 25% down the stage, cheeks at 40% and a mouth at 50%.
  const layer = (color: string, top: number, height = 80) =>
    patch(color, [480, 1080], [140, top - height / 2, 200, height]);
  const thirds = (across: boolean) =>
    ["#f00", "#0f0", "#00f"]
      .map((fill, at) =>
        across
          ? `<rect x="${at * 1920}" width="1920" height="1080" fill="${fill}"/>`
          : `<rect y="${at * 1080}" width="1920" height="1080" fill="${fill}"/>`,
      )
      .join("");
  return writeFiles(newFolder(), {
    "characters/kei/body/green.png": await patch(
      "#0f0",
      [480, 1080],
      [40, 100, 400, 980],
    ),
    "characters/kei/eyes/open.png": await layer("#fff", 270),
    "characters/kei/eyes/closed.png": await layer("#000", 270, 40),
    "characters/kei/eyes/smile.png": await layer("#ff0", 270),
    "characters/kei/mouth/flat.png": await layer("#00f", 540),
    "characters/kei/mouth/open.png": await layer("#f0f", 540),
    "characters/kei/mouth/smile.png": await layer("#0ff", 540),
    "characters/kei/cheeks/blush.png": await layer("#808", 432),
    "backgrounds/wide.svg": svg(5760, 1080, thirds(true)),
    "backgrounds/tall.svg": svg(1920, 3240, thirds(false)),
    "backgrounds/halves.png": await sharp(Buffer.from(svg(2, 1, halves)))
      .png()
      .toBuffer(),
    "cgs/kiss.svg": svg(
      1920,
      1080,
      halves.replace("/>", '/><g fill="#f0f">') + "</g>",
    ),
    "props/letter.svg": svg(
      400,
      400,
      halves.replace("/>", '/><g fill="#00f">') + "</g>",
    ),
    "particles/petals.png": await plain("#fff", 80, 80),
    "../paperstage.config.ts": CONFIG,
    "backgrounds/red.png": await plain("#f00"),
    "backgrounds/blue.png": await plain("#00f"),
    "characters/mio/neutral.svg": block("#0f0"),
    "characters/mio/smile.svg": block("#ff0"),
    "characters/mio/coat/neutral.svg": block("#080"),
    "characters/mio/coat/smile.svg": block("#880"),
    "characters/ren/neutral.svg": block("#0ff"),
    "props/counter.svg": block("#fff", 1000, 700),
    "masks/halves.svg": svg(320, 180, halves),
    "music/low.wav": tone(PITCH.low),
    "music/high.wav": tone(PITCH.high),
    "music/long.wav": tone(PITCH.long, 30, 8000),
    "music/long.intro.wav": tone(PITCH.high, 0.1),
    "music/steady.intro.wav": tone(PITCH.low, 0.3),
    "music/steady.wav": tone(PITCH.low, 0.2),
    "music/scale.wav": scale([PITCH.rain, 4.8], [PITCH.low, 0.5]),
    "sounds/scale.wav": scale(
      [PITCH.rain, 1],
      [PITCH.bell, 0.3],
      [PITCH.wind, 1],
    ),
    "sounds/rain.wav": tone(PITCH.rain),
    "sounds/wind.wav": tone(PITCH.wind),
    "sounds/bell.wav": tone(PITCH.bell, 20, 8000),
    "voice/hello.wav": tone(PITCH.hello, 20, 8000),
    "voice/bye.wav": tone(PITCH.bye, 0.3),
    "videos/film.webm": fixture("film.webm"),
  });
}

async function buildPage(site: string) {
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    plugins: [
      solid({ dev: false }),
      {
        name: "site",
        resolveId: (id) => (id === "virtual:paperstage/site" ? id : null),
        load: (id) =>
          id === "virtual:paperstage/site"
            ? 'export const site = { base: "", settings: { resolution: [1920, 1080] } }'
            : null,
      },
    ],
    build: {
      outDir: site,
      minify: false,
      lib: {
        entry: path.join(import.meta.dirname, "page.tsx"),
        formats: ["es"],
        fileName: "page",
      },
    },
  });
  writeFileSync(path.join(site, "index.html"), HTML);
  mkdirSync(path.join(site, "assets"));
}

interface Setup {
  settings?: object;
  /** More lines of game.yaml. */
  yaml?: string;
  /** Runs before the page opens, with the address of each asset by its key. */
  before?(url: (key: string) => string): unknown;
}

interface Fixtures {
  /** Compiles these lines, and plays up to the first rest. */
  play(lines: string[], setup?: Setup): Promise<void>;
}

export const test = base.extend<
  Fixtures,
  { studio: { dir: string; site: string; server: Server } }
>({
  viewport: { width: 640, height: 360 },
  studio: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const site = newFolder();
      await buildPage(site);
      const server = await serve(site);
      await use({ dir: await writeMedia(), site, server });
      await server.stop();
    },
    { scope: "worker" },
  ],
  async play({ page, studio: { dir, site, server } }, use) {
    const errors: string[] = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    await use(async (lines, { settings, yaml = "", before } = {}) => {
      writeFiles(dir, { "game.yaml": GAME + yaml, "start.md": lines });
      const project = await loadProject(dir);
      const { manifest, files, diagnostics } = await buildAssets(project);
      const all = [...project.diagnostics, ...diagnostics];
      expect(all.filter(({ severity }) => severity === "error")).toEqual([]);
      for (const [url, file] of files) copyFileSync(file, path.join(site, url));
      writeFileSync(path.join(site, "manifest.json"), JSON.stringify(manifest));

      await before?.((key) => server.url + manifest.files[key].url);
      await page.goto(server.url);
      const { game, gameFile } = project;
      const scenes = { "start.md": project.scenes.get("start.md")!.scene };
      const json = JSON.stringify({ game, gameFile, scenes, settings });
      await page.evaluate((json) => start(JSON.parse(json)), json);
    });
    expect(errors.filter((text) => !text.includes("is broken"))).toEqual([]);
  },
});

export const advance = (page: Page) => page.evaluate(() => game.advance());

export const settled = (page: Page) =>
  page.waitForFunction(() => game.revealed && !game.stage.busy());

/** Takes a step, and holds its animations still so many seconds in. */
export async function advanceTo(page: Page, seconds: number) {
  await settled(page);
  await advance(page);
  await page.waitForFunction(() => gsap.globalTimeline.getChildren().length);
  await freezeAt(page, seconds);
}

export const freezeAt = (page: Page, seconds: number) =>
  page.evaluate((seconds) => freezeAt(seconds), seconds);

export async function finish(page: Page) {
  await page.evaluate(() => game.stage.finish());
  await settled(page);
}

export const STILL = { settings: { animations: false } };

const COLOURS = {
  black: [0, 0, 0],
  white: [255, 255, 255],
  red: [255, 0, 0],
  blue: [0, 0, 255],
  purple: [128, 0, 128],
  magenta: [255, 0, 255],
  green: [0, 255, 0],
  yellow: [255, 255, 0],
  olive: [136, 136, 0],
  cyan: [0, 255, 255],
  grey: [128, 128, 128],
};

/** What is on screen at these percentages of the width and height, by default half-way down: a colour's name, or its numbers. */
export async function colours(page: Page, ...places: (number | number[])[]) {
  const { data, info } = await sharp(await page.screenshot())
    .raw()
    .toBuffer({ resolveWithObject: true });
  return places.map((place) => {
    const [x, y = 50] = [place].flat();
    const row = Math.floor((info.height * y) / 100);
    const at = Math.floor((row + x / 100) * info.width) * info.channels;
    const rgb = [...data.subarray(at, at + 3)];
    const near = ([, known]: [string, number[]]) =>
      known.every((value, index) => Math.abs(value - rgb[index]) < 12);
    return Object.entries(COLOURS).find(near)?.[0] ?? rgb.join();
  });
}
