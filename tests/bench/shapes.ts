// The games that the commands and the dev server are timed on.
import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { newFolder, writeFiles, type Files } from "../support/game.ts";
import { asMarkdown, storyOf } from "../support/long-story.ts";
import { dailyGame } from "./daily-game.ts";
import { asRenpy } from "./other-engines.ts";
import { addTranslations } from "./translations.ts";

const MILLION = 1e6;

interface Shape {
  story(): Files;
  renpy?(): Files;
  /** Whether it is translated into nine more languages first. */
  translated?: true;
  /** Whether it has more files than itch.io takes, so that `pack` refuses it. */
  tooLargeToPack?: true;
}

const usual = (
  words: number,
  options?: Parameters<typeof storyOf>[1],
  perFile?: number,
): Shape => ({
  story: () => asMarkdown(storyOf(words, options), { perFile }),
  renpy: () => asRenpy(storyOf(words, options), perFile),
});

export const SHAPES: Record<string, Shape | undefined> = {
  "10k": usual(10_000),
  "100k": usual(100_000),
  "1M": usual(MILLION),
  "30-days": { story: () => dailyGame(30) },
  "300-days": { story: () => dailyGame(300), tooLargeToPack: true },
  "5000-files": usual(MILLION, { linesPerScene: 16 }, 1),
  "one-file": usual(MILLION, {}, Infinity),
  cjk: usual(MILLION, { cjk: true }),
  marked: { story: () => asMarkdown(storyOf(MILLION, { marked: 1 })) },
  nested: { story: () => asMarkdown(storyOf(100_000), { depth: 40 }) },
  "10-languages": {
    story: () => asMarkdown(storyOf(100_000)),
    translated: true,
  },
};

/** A new folder with the game of that shape, or with a copy of the game in that folder. */
export function gameOf(name: string) {
  const [dir, shape] = [newFolder(), SHAPES[name]];
  const content = path.join(name, "content");
  if (shape) writeFiles(dir, shape.story());
  else if (existsSync(content))
    cpSync(content, path.join(dir, "content"), { recursive: true });
  else
    throw new Error(`Name a game's folder, or one of: ${Object.keys(SHAPES)}`);
  if (shape?.translated) addTranslations(dir);
  return dir;
}
