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
import { block, fixture, plain, scale, svg, tone } from "./media.ts";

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
  ren: { name: Ren }
styles:
  angry: { color: "rgb(200, 0, 0)" }
descriptions:
  backgrounds/red: A red wall
`;

const CONFIG = `export default {
  transitions: { flash() {}, broken() {} },
  commands: [{ name: "ring" }],
};`;

const HTML = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<style>
  main { position: fixed; inset: 0; }
  #box { position: absolute; bottom: 0; width: 300px; height: 60px; font: 16px/1.5 serif; }
  #thumbnail { position: absolute; top: 0; left: 0; width: 160px; height: 90px; }
</style>
<link rel="stylesheet" href="page.css"><main></main><div id="thumbnail"></div>
<script type="module" src="page.js"></script>`;

async function writeMedia() {
  const halves =
    '<rect width="50%" height="100%" fill="#fff"/><rect x="50%" width="50%" height="100%"/>';
  return writeFiles(newFolder(), {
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
            ? 'export const site = { base: "" }'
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
};

/** What is on screen at these percentages of the width, half-way down: a colour's name, or its numbers. */
export async function colours(page: Page, ...places: number[]) {
  const { data, info } = await sharp(await page.screenshot())
    .raw()
    .toBuffer({ resolveWithObject: true });
  return places.map((x) => {
    const pixel = (info.height / 2 + x / 100) * info.width;
    const at = Math.floor(pixel) * info.channels;
    const rgb = [...data.subarray(at, at + 3)];
    const near = ([, known]: [string, number[]]) =>
      known.every((value, index) => Math.abs(value - rgb[index]) < 12);
    return Object.entries(COLOURS).find(near)?.[0] ?? rgb.join();
  });
}
