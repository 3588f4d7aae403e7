// node tests/bench/commands.ts [SHAPE...]: every command on stories of unusual shapes and sizes, each from a cold cache.
import { rmSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { newFolder, writeFiles, type Files } from "../support/game.ts";
import { BIN, timed } from "./measure.ts";
import { addTranslations } from "./translations.ts";
import { asMarkdown, storyOf } from "../support/long-story.ts";
import { asRenpy } from "./other-engines.ts";

const MILLION = 1e6;

async function withImages(count: number): Promise<Files> {
  const files = asMarkdown(storyOf(count * 320), { backgrounds: count });
  for (let at = 0; at < count; at++) {
    const background = { r: at % 256, g: at >> 4, b: 90 };
    const picture = sharp({
      create: { width: 640, height: 360, channels: 3, background },
    });
    files[`backgrounds/${at}.png`] = await picture.png().toBuffer();
  }
  return files;
}

interface Shape {
  story(): Files | Promise<Files>;
  renpy?(): Files;
  /** Whether it is translated into nine more languages first. */
  translated?: true;
}

const usual = (
  words: number,
  options?: Parameters<typeof storyOf>[1],
  perFile?: number,
): Shape => ({
  story: () => asMarkdown(storyOf(words, options), { perFile }),
  renpy: () => asRenpy(storyOf(words, options), perFile),
});

const SHAPES: Record<string, Shape> = {
  "10k": usual(10_000),
  "100k": usual(100_000),
  "1M": usual(MILLION),
  "5000-files": usual(MILLION, { linesPerScene: 16 }, 1),
  "one-file": usual(MILLION, {}, Infinity),
  cjk: usual(MILLION, { cjk: true }),
  marked: { story: () => asMarkdown(storyOf(MILLION, { marked: 1 })) },
  nested: { story: () => asMarkdown(storyOf(100_000), { depth: 40 }) },
  "2000-images": { story: () => withImages(2000) },
  "10-languages": {
    story: () => asMarkdown(storyOf(100_000)),
    translated: true,
  },
};

const asked = process.argv.slice(2);
const table: Record<string, Record<string, string>> = {};
for (const name of asked.length > 0 ? asked : Object.keys(SHAPES)) {
  const { story, renpy, translated } = SHAPES[name];
  const dir = writeFiles(newFolder(), await story());
  if (translated) addTranslations(dir);
  const row: Record<string, string> = (table[name] = {});
  const time = (command: string, ...args: string[]) => {
    rmSync(path.join(dir, ".paperstage"), { recursive: true, force: true });
    const { seconds, megabytes } = timed(BIN, command, ...args);
    row[command] = `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`;
  };
  time("build", dir);
  time("check", dir);
  time("play", dir, "--json", ...Array(6000).fill("--choose=#1"));
  time("map", dir, "--out", path.join(dir, "map.html"));
  time("ids", dir);
  time("translate", dir, "--lang=pt");
  if (renpy)
    time(
      "import",
      "renpy",
      path.join(writeFiles(newFolder(), renpy()), "content"),
      newFolder(),
    );
  rmSync(dir, { recursive: true });
  console.error(name, JSON.stringify(row));
}
console.table(table);
