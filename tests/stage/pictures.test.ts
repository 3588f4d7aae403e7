// The sizes at which the build ships layers, characters and pixel art.
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { buildAssets } from "../../plugins/compiler/assets/build.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { findSprite } from "../../src/stage/sprites.ts";
import { writeGame } from "../support/game.ts";
import { patch, plain } from "./media.ts";

async function built(files: object) {
  const result = await buildAssets(await loadProject(writeGame(files)));
  const bytes = (key: string) =>
    readFileSync(result.files.get(result.manifest.files[key].url)!);
  const size = async (key: string) => {
    const { width, height } = await sharp(bytes(key)).metadata();
    return [width, height];
  };
  return { ...result, bytes, size };
}

test("trims layers, ships those that can show, and names one of another size", async () => {
  const layer = (height = 2160) =>
    patch("#f00", [1000, height], [400, 600, 100, 40]);
  const { manifest, diagnostics, size } = await built({
    "game.yaml":
      "id: test\ncharacters:\n  mio: { layers: { body: base, mouth: { default: flat, talk: open } } }",
    "start.md": ["`show mio` One.", "Mio (grin): Two."],
    "characters/mio/body/base.png": await plain("#0f0", 1000, 2160),
    "characters/mio/mouth/flat.png": await layer(),
    "characters/mio/mouth/open.png": await layer(),
    "characters/mio/mouth/grin.png": await layer(700),
    "characters/mio/mouth/unused.png": await layer(),
  });
  expect(Object.keys(manifest.files)).toHaveLength(4);
  expect(await size("characters/mio/mouth/flat")).toEqual([56, 26]);
  for (const name of ["flat", "grin"]) {
    const { left, top } = manifest.files[`characters/mio/mouth/${name}`];
    expect([left, top].map((it) => Math.round(it * 1080))).toEqual([197, 297]);
  }
  expect(diagnostics).toMatchObject([
    {
      code: "layer-size",
      severity: "warning",
      line: 2,
      hint: expect.stringContaining("1000x2160"),
    },
  ]);

  // A save from before the character had layers.
  const { layers } = findSprite(manifest, "mio", {
    outfit: "",
    face: "grin",
  });
  expect(layers.slice(0, 2).map(({ art }) => art)).toEqual([
    manifest.files["characters/mio/body/base"],
    manifest.files["characters/mio/mouth/grin"],
  ]);
});

test("gives all of a character's pictures one scale", async () => {
  const { manifest, size } = await built({
    "start.md": ["`show mio` One.", "`show mio cheer` Two."],
    "characters/mio/neutral.png": await plain("#0f0", 1500, 2700),
    "characters/mio/cheer.png": await plain("#ff0", 1500, 3100),
  });
  const { "characters/mio/neutral": neutral, "characters/mio/cheer": cheer } =
    manifest.files;
  expect([cheer.height, cheer.width]).toEqual([1, neutral.width]);
  expect(await size("characters/mio/neutral")).toEqual([523, 941]);
});

test("keeps every pixel of pixel art", async () => {
  const raw = { width: 400, height: 300, channels: 3 };
  const pixels = Buffer.from(
    Array.from({ length: 400 * 300 * 3 }, (_, at) => (at * at) % 251),
  );
  const { bytes } = await built({
    "game.yaml": "id: test\npixelArt: true\nresolution: [160, 144]",
    "start.md": "`bg pier` One.",
    "backgrounds/pier.png": await sharp(pixels, { raw }).png().toBuffer(),
  });
  expect(
    (await sharp(bytes("backgrounds/pier")).raw().toBuffer()).equals(pixels),
  ).toBe(true);
});
