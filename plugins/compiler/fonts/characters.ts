// The characters that a game can show in one language.
import type { Project } from "../project/project.ts";

/** Alphabets and kana end here. Above it, the letters that a name could use are too many to ship. */
const ALPHABETS_END = 0x3100;
const BLOCK = 0x80;

/** `strings` are the interface's. */
export function charactersOf(
  project: Project,
  strings: Record<string, string>,
): string {
  const { game, gameFile, scenes, tables, config } = project;
  // Printable ASCII covers numbers, and all that the JSON below adds.
  const used = new Set(
    Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at)),
  );
  const add = (data: unknown): void => {
    for (const [character] of JSON.stringify(data).matchAll(/[^ -~]/gu))
      used.add(character);
  };
  const { author, credits, replays, chapters } = gameFile;
  // The interface's labels can be headings. Its sentences are set in the device's font.
  const labels = Object.values(strings).filter(
    (words) => !/[.。?？؟]$/.test(words),
  );
  const own = Object.keys(config.strings ?? {}).map((key) => strings[key]);
  add([game, author, credits, replays, chapters, labels, own]);
  // What joins the members of a set.
  add(new Intl.ListFormat(game.language).format(["", "", ""]));
  for (const { data } of tables.values()) add(data);
  let asks = false;
  for (const { scene } of scenes.values()) {
    add(scene);
    asks ||= scene.ops.some(({ op }) => op === "input");
  }

  // A typed name falls back to the device's fonts letter by letter, which would break joined scripts apart.
  if (asks)
    for (const start of blocksOfLetters(used))
      for (let point = start; point < start + BLOCK; point++)
        used.add(String.fromCodePoint(point));
  return [...used].sort().join("");
}

function blocksOfLetters(characters: Iterable<string>): Set<number> {
  const points = [...characters]
    .filter((character) => /\p{L}/u.test(character))
    .map((letter) => letter.codePointAt(0)!)
    .filter((point) => point < ALPHABETS_END);
  // Latin-1 has the accents of most names in Latin letters.
  return new Set([BLOCK, ...points.map((point) => point - (point % BLOCK))]);
}
