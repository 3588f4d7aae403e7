import { compile, play, type Sources } from "../support/story.ts";

export const YAML = `
id: test
characters:
  mio: Mio
  ren: Ren
vars:
  n: 0
  word: ""
  rate: 1.5
  found: false
  bag: [key, map]
  place: { default: cafe, values: [cafe, old pier] }
  deck: { type: list, default: [ace, two, ace] }
  scores: { type: list, of: integer }
  love: { type: map, default: { mio: 0, ren: 0 } }
functions:
  tier(points): 'points > 5 ? "close" : "cold"'
  fact(n): "n <= 1 ? 1 : n * fact(n - 1)"
`;

type Files = Exclude<Sources, string[]>;

export const story = (start: string[], more: Files = {}): Files => ({
  "game.yaml": YAML,
  "start.md": start,
  ...more,
});

/** What is shown, without the implicit ending. */
export const lines = (sources: Sources, route?: string[], seed = 1) =>
  play(sources, route, { seed }).filter((line) => line !== "= end");

/** Each error as `code@line: message hint`. */
export const errors = (sources: Sources) =>
  compile(sources)
    .diagnostics.filter(({ severity }) => severity === "error")
    .map(
      ({ code, line, message, hint }) => `${code}@${line}: ${message} ${hint}`,
    )
    .join("\n");
