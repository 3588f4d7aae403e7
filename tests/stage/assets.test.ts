import { readFileSync, statSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { buildAssets } from "../../plugins/assets/build.ts";
import { checkProject } from "../../plugins/check/check-project.ts";
import { loadProject } from "../../plugins/project/load-project.ts";
import { writeFiles, writeGame, type Files } from "../support/game.ts";
import { block, fixture, plain, tone } from "./media.ts";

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
    format: "webp",
    width: 1920,
    height: 1200,
  });
  expect(await sharp(shipped("props/key")).metadata()).toMatchObject({
    height: 270,
    hasAlpha: true,
  });
  expect(manifest.files["props/key"].height).toBe(0.25);
  expect(readFileSync(shipped("music/theme"))).toEqual(tone(440));

  const encodedAt = statSync(shipped("props/key")).mtimeMs;
  writeFiles(dir, { "backgrounds/pier.png": await plain("green", 3840, 2400) });
  const again = (await build(dir)).manifest.files;
  expect(again["props/key"]).toEqual(manifest.files["props/key"]);
  expect(statSync(shipped("props/key")).mtimeMs).toBe(encodedAt);
  expect(again["backgrounds/pier"].url).not.toBe(
    manifest.files["backgrounds/pier"].url,
  );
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

test.each([
  ["bg a", "backgrounds/a.png", png.subarray(0, png.length / 2)],
  ["bg a", "backgrounds/a.jpg", ""],
  ["bg a", "backgrounds/a.webp", LFS_POINTER],
  ["bg a", "backgrounds/a.svg", block("red").slice(0, -3)],
  ["bg a", "backgrounds/a.svg", '<svg width="9" height="9"></svg>'],
  ["music a", "music/a.mp3", LFS_POINTER],
  ["sound a", "sounds/a.wav", tone(440).subarray(0, 44)],
  ["sound a", "sounds/a.ogg", png],
  ["video a", "videos/a.mp4", "<html>Not found</html>"],
])("names the corrupt file for `%s`: %s (%#)", async (command, file, data) => {
  expect(
    await findings({ "start.md": ["Hi.", `\`${command}\` Hi.`], [file]: data }),
  ).toEqual([
    expect.stringContaining(`error corrupt-asset 2 content/${file} cannot`),
  ]);
});

test("warns of audio that Safari cannot play, whatever the file is called", async () => {
  expect(
    await findings({
      "start.md": ["`sound a` `sound b` `sound c` `video film` Hi."],
      "sounds/a.ogg": fixture("tone.ogg"),
      "sounds/b.mp3": fixture("tone.ogg"),
      "sounds/c.wav": tone(440),
      "videos/film.webm": fixture("film.webm"),
    }),
  ).toEqual([
    expect.stringContaining("warning safari-audio 1 content/sounds/a.ogg"),
    expect.stringContaining("warning safari-audio 1 content/sounds/b.mp3"),
  ]);
});
