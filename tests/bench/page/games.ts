// The games that the page is measured with.
import { writeGame, type Files } from "../../support/game.ts";
import { ROOT } from "../../support/site.ts";
import { asMarkdown, storyOf } from "../../support/long-story.ts";

const FLAGS = 200;

/** Each scene flips one of the flags, and has two lines that are said once. */
function withFlags(files: Files): Files {
  const flags = Array.from({ length: FLAGS }, (_, at) => `flag${at}: false`);
  const flagged = (block: string) =>
    block
      .replace("vars: { ", `vars: { ${flags.join(", ")}, `)
      .replace(/^# s(\d+)$/m, (heading, scene) => {
        const flag = `flag${scene % FLAGS}`;
        return `${heading}\n\n\`${flag} = not ${flag}\`\n\n\`once\` Here at last.\n\n\`once\` Scene ${scene}.`;
      });
  return Object.fromEntries(
    Object.entries(files).map(([name, blocks]) => [
      name,
      (blocks as string[]).map(flagged),
    ]),
  );
}

const long = () => asMarkdown(storyOf(1e6));

export const SAMPLE_ANSWERS = {
  "start.md": "Wren",
  "reading.md": "fair",
  "sands.mdx": "fold",
  "duel.md": "won",
};

export interface Game {
  /** Gives the game's folder. */
  write(): string;
  /** The same game after an edit. */
  patch?(): string;
  /** How far to read before the actions are timed. */
  lines?: number;
}

export const GAMES: Record<string, Game> = {
  short: { write: () => writeGame(asMarkdown(storyOf(1e4))) },
  long: {
    write: () => writeGame(long()),
    patch() {
      const files = long();
      (files["start.md"] as string[]).unshift("A line from a patch.", "");
      return writeGame(files);
    },
    lines: 50_000,
  },
  "one-file": {
    write: () => writeGame(asMarkdown(storyOf(1e6), { perFile: Infinity })),
    lines: 50_000,
  },
  flags: { write: () => writeGame(withFlags(long())), lines: 50_000 },
  cjk: {
    write: () => writeGame(asMarkdown(storyOf(1e6, { cjk: true }))),
    lines: 50_000,
  },
  sample: { write: () => ROOT, lines: 10 },
};
