import { readFileSync, statSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { buildAssets } from "../../plugins/compiler/assets/build.ts";
import { checkProject } from "../../plugins/analysis/report/check-project.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { writeFiles, writeGame, type Files } from "../support/game.ts";
import { block, fixture, plain, svg, tone } from "./media.ts";

const build = async (dir: string) => buildAssets(await loadProject(dir));

async function findings(files: Files) {
  const { diagnostics } = await checkProject(
    await loadProject(writeGame({ ...files, "game.yaml": "id: test" })),
  );
  return diagnostics.map(
    ({ severity, code, line, message }) =>
      `${severity} ${code} ${line} ${message}`,
  );
}

test("ships only what is used, resized to the stage and named by its content", async () => {
  const dir = writeGame({
    "start.md": ["`bg pier` `show key` `show mio` `music theme` Hello."],
    "backgrounds/pier.png": await plain("red", 3840, 2400),
    "backgrounds/unused.png": await plain("blue"),
    "props/key.png": await plain("#0f08", 100, 270),
    "characters/mio/neutral.svg": block("red", 540, 1080),
    "music/theme.wav": tone(440),
  });
  const { manifest, files, diagnostics } = await build(dir);
  const shipped = (key: string) => files.get(manifest.files[key].url)!;
  expect(diagnostics).toEqual([]);
  expect(Object.keys(manifest.files)).toEqual([
    "backgrounds/pier",
    "characters/mio/neutral",
    "music/theme",
    "props/key",
  ]);
  expect(await sharp(shipped("backgrounds/pier")).metadata()).toMatchObject({
    compression: "av1",
    width: 1920,
    height: 1200,
  });
  expect(await sharp(shipped("props/key")).metadata()).toMatchObject({
    height: 270,
    hasAlpha: true,
  });
  expect(manifest.files["props/key"].height).toBe(0.25);
  expect(shipped("music/theme")).toMatch(/\.mp3$/);

  const encodedAt = statSync(shipped("props/key")).mtimeMs;
  writeFiles(dir, { "backgrounds/pier.png": await plain("green", 3840, 2400) });
  const again = (await build(dir)).manifest.files;
  expect(again["props/key"]).toEqual(manifest.files["props/key"]);
  expect(statSync(shipped("props/key")).mtimeMs).toBe(encodedAt);
  expect(again["backgrounds/pier"].url).not.toBe(
    manifest.files["backgrounds/pier"].url,
  );
});

test("ships an SVG of many plain shapes as a sharp raster picture", async () => {
  const stripes = Array.from(
    { length: 160 },
    (_, x) =>
      `<rect x="${x}" width="1" height="90" fill="${x % 2 ? "#fff" : "#000"}"/>`,
  ).join("");
  const extras = {
    many: "",
    title: "",
    words: "<text>Inn</text>",
    moving: "<style>@keyframes a { to { opacity: 0 } }</style>",
    modern: '<path d="M0 0h9v9z" fill="oklch(0.5 0.1 20)"/>',
  };
  const names = Object.keys(extras);
  const { manifest, files } = await build(
    writeGame({
      "game.yaml": "id: test\ntitleScreen: { background: title }",
      "start.md": names.map((name) => `\`bg ${name}\` Hello.\n`),
      ...Object.fromEntries(
        Object.entries(extras).map(([name, extra]) => [
          `backgrounds/${name}.svg`,
          svg(160, 90, stripes + extra),
        ]),
      ),
    }),
  );
  const url = (name: string) => manifest.files[`backgrounds/${name}`].url;
  expect(names.filter((name) => url(name).endsWith(".avif"))).toEqual(["many"]);

  const { data, info } = await sharp(files.get(url("many")))
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect(info).toMatchObject({ width: 1920, height: 1080 });
  // The first stripe ends at 12 pixels. Enlarged from 160, its edge would be grey.
  expect(data[11]).toBeLessThan(30);
  expect(data[12]).toBeGreaterThan(225);
});

test("keeps an animation moving, and more detail at a high quality", async () => {
  const grain = await sharp({
    create: {
      width: 200,
      height: 200,
      channels: 3,
      background: "gray",
      noise: { type: "gaussian", mean: 128, sigma: 9 },
    },
  })
    .png()
    .toBuffer();
  const frames = [await plain("red"), await plain("blue")];
  const dir = writeGame({
    "start.md": ["`bg grain` `show lamp` Hello."],
    "backgrounds/grain.png": grain,
    "props/lamp.gif": await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer(),
  });
  const [usual, lamp] = (await build(dir)).files.values();
  expect(await sharp(lamp).metadata()).toMatchObject({
    format: "webp",
    pages: 2,
  });

  const { size } = statSync(usual);
  writeFiles(dir, { "game.yaml": "id: test\npictureQuality: high" });
  const [high] = (await build(dir)).files.values();
  expect(statSync(high).size).toBeGreaterThan(1.5 * size);
});

test("turns a photograph upright", async () => {
  const photo = await sharp(await plain("red", 400, 200))
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const { files } = await build(
    writeGame({ "start.md": ["`bg a` Hi."], "backgrounds/a.JPG": photo }),
  );
  expect(await sharp([...files.values()][0]).metadata()).toMatchObject({
    width: 200,
    height: 400,
  });
});

test("matches composed and decomposed accents", async () => {
  const { manifest } = await build(
    writeGame({
      "start.md": ["`bg caf\u00e9` Hello."],
      "backgrounds/cafe\u0301.png": await plain("red"),
    }),
  );
  expect(Object.keys(manifest.files)).toEqual(["backgrounds/caf\u00e9"]);
});

const LFS_POINTER = "version https://git-lfs.github.com/spec/v1\nsize 12\n";
const png = await plain("red", 900, 900);
const mp3 = fixture("tone.mp3");

test.each([
  ["bg a", "backgrounds/a.png", png.subarray(0, png.length / 2)],
  ["bg a", "backgrounds/a.jpg", ""],
  ["bg a", "backgrounds/a.webp", LFS_POINTER],
  ["bg a", "backgrounds/a.svg", block("red").slice(0, -3)],
  ["bg a", "backgrounds/a.svg", '<svg width="9" height="9"></svg>'],
  ["music a", "music/a.mp3", LFS_POINTER],
  ["sound a", "sounds/a.wav", tone(440).subarray(0, 44)],
  ["sound a", "sounds/a.wav", tone(440).subarray(0, 40_000)],
  ["music a", "music/a.mp3", mp3.subarray(0, mp3.length / 2)],
  ["sound a", "sounds/a.ogg", png],
  ["video a", "videos/a.mp4", "<html>Not found</html>"],
])("names the corrupt file for `%s`: %s (%#)", async (command, file, data) => {
  expect(
    await findings({ "start.md": ["Hi.", `\`${command}\` Hi.`], [file]: data }),
  ).toEqual([
    expect.stringContaining(`error corrupt-asset 2 content/${file} cannot`),
  ]);
});

test("names a loop point or a part that is past the end of its file", async () => {
  expect(
    await findings({
      "start.md": [
        "`music a loop from 0.5s` Hi.",
        "`music a loop from 500s` Hi.",
        "Hi `sound a from 1s` there.",
      ],
      "music/a.wav": tone(440),
      "sounds/a.wav": tone(440),
    }),
  ).toEqual([
    "error past-the-end 2 content/music/a.wav is 1s long, so nothing plays from 500s.",
    "error past-the-end 3 content/sounds/a.wav is 1s long, so nothing plays from 1s.",
  ]);
});

test("strips an SVG of what its editor left, and shows the same picture", async () => {
  const drawn = `<?xml version="1.0"?>
    <!-- Generator: SECRET Studio -->
    <!--! Drawn by Mio, CC BY 4.0 -->
    <!DOCTYPE svg [<!ENTITY ink "#c03">]>
    <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="40" height="20"
      xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
      sodipodi:docname="SECRET.svg" inkscape:export-filename="/home/SECRET/a.png">
      <title>SECRET</title><desc>SECRET</desc><metadata>SECRET</metadata>
      <style>/* SECRET */ .a { fill: &ink; }</style>
      <g inkscape:label="SECRET"><rect id="r" class="a" width="10" height="20"/></g>
      <use xlink:href="#r" x="20"/><image xlink:href="file:///C:/SECRET/sketch.png"/>
    </svg>`;
  const { files } = await build(
    writeGame({ "start.md": ["`bg a` Hi."], "backgrounds/a.svg": drawn }),
  );
  const shipped = readFileSync([...files.values()][0]);
  expect(shipped.toString()).not.toContain("SECRET");
  expect(shipped.toString()).toContain("CC BY 4.0");
  expect(await sharp(shipped).raw().toBuffer()).toEqual(
    await sharp(Buffer.from(drawn)).raw().toBuffer(),
  );
});

test.each(["moving.avif", "long.gif", "bitmap.png"])(
  "ships %s, which browsers show and the build cannot encode",
  async (name) => {
    const { diagnostics, files, manifest } = await build(
      writeGame({
        "start.md": ["`bg a` Hi."],
        [`backgrounds/a.${name.split(".")[1]}`]: fixture(name),
      }),
    );
    expect(diagnostics).toEqual([]);
    expect(readFileSync([...files.values()][0])).toEqual(fixture(name));
    const { width, height } = manifest.files["backgrounds/a"];
    expect(width! / height!).toBeCloseTo(16 / 9, 1);
  },
);
