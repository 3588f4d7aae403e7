// One seeded story, and the ways in which a writer might lay it out.
import { seeded } from "./seeded.ts";

export const CAST = ["Ada", "Ben", "Cleo", "Dev"];
export const COUNTERS = ["trust", "courage", "coins"];
const SYLLABLES =
  "a an be co da el fi go hu in jo ka le mo ne or pa qui ro st th un ve wa".split(
    " ",
  );

export interface Scene {
  lines: { who?: string; text: string; needs?: string }[];
  options: { text: string; adds: string; to: number }[];
}

/** Ink shows these as typed, but both engines fill in the value. */
const MARKUP = ["*$&*", "**$&**", "$& {coins}", "$& `pause 400ms`"];
const PUNCTUATION = ["$&,", "$&,", "$&'s", '"$&"', "$&?", "$&!", "$&…", "($&)"];

/**
 * Scenes of 20 to 30 lines, of which the share `marked` has markup and punctuation at random places.
 * The first option of each leads to the next, and the last scene has none.
 */
export function storyOf(
  words: number,
  { cjk = false, linesPerScene = 25, marked = 0 } = {},
): Scene[] {
  const random = seeded(1);
  const word = cjk
    ? () =>
        String.fromCharCode(
          0x4e00 + random.int(0, 2999),
          0x3042 + random.int(0, 79),
        )
    : () =>
        Array.from({ length: random.int(1, 3) }, () =>
          random.pick(SYLLABLES),
        ).join("");
  const sentence = (length: number) => {
    words -= length;
    return (
      Array.from({ length }, word).join(cjk ? "" : " ") + (cjk ? "。" : ".")
    );
  };
  const markUp = (text: string) => {
    if (marked === 0 || !random.chance(marked)) return text;
    const words = text.split(" ");
    const sprinkle = (forms: string[], count: number) => {
      while (count-- > 0) {
        const at = random.int(1, words.length - 1);
        words[at] = words[at].replace(/^\w+/, random.pick(forms));
      }
    };
    sprinkle(PUNCTUATION, random.int(0, 3));
    sprinkle(MARKUP, random.int(1, 2));
    return words.join(" ");
  };
  const scenes: Scene[] = [];
  while (words > 0) {
    const lines = Array.from(
      { length: Math.round((linesPerScene * random.int(8, 12)) / 10) },
      (_, at) => ({
        who: random.chance(0.75) ? random.pick(CAST) : undefined,
        text: markUp(sentence(random.int(6, 18))),
        needs:
          at === 3
            ? `${random.pick(COUNTERS)} >= ${random.int(1, 5)}`
            : undefined,
      }),
    );
    const options = Array.from({ length: random.int(2, 3) }, (_, at) => ({
      text: sentence(random.int(3, 6)),
      adds: random.pick(COUNTERS),
      to: scenes.length + 1 + at,
    }));
    scenes.push({ lines, options });
  }
  for (const option of scenes.flatMap(({ options }) => options))
    option.to = Math.min(option.to, scenes.length - 1);
  scenes.at(-1)!.options = [];
  return scenes;
}

/** `depth` nests each scene's lines under that many options. `backgrounds` are the names `0`, `1`, … or else a colour. */
export function asMarkdown(
  story: Scene[],
  { perFile = 10, depth = 0, backgrounds = 0 } = {},
) {
  const fileOf = (scene: number) =>
    scene < perFile ? "start.md" : `part-${Math.floor(scene / perFile)}.md`;
  const files: Record<string, string[]> = {
    "game.yaml": [
      "id: bench",
      `characters: { ${CAST.map((name) => `${name.toLowerCase()}: ${name}`).join(", ")} }`,
      `vars: { ${COUNTERS.map((name) => `${name}: 0`).join(", ")} }`,
    ],
  };
  story.forEach(({ lines, options }, at) => {
    const indent = (level: number) => "  ".repeat(level);
    const blocks = [
      `# s${at}`,
      `\`bg ${backgrounds ? at % backgrounds : "navy"}\``,
      ...Array.from(
        { length: depth },
        (_, level) => `${indent(level)}- Down to ${level}`,
      ),
      ...lines.map(
        ({ who, text, needs }) =>
          `${indent(depth)}${needs ? `\`if ${needs}\` ` : ""}${who ? `${who}: ` : ""}${text}`,
      ),
      ...(depth > 0 ? ["Up again."] : []),
      ...options.map(
        ({ text, adds, to }) =>
          `- ${text}\n  \`${adds} += 1\`\n  [on](${fileOf(to)}#s${to})`,
      ),
      ...(options.length > 0 ? [] : ["`ending last`"]),
    ];
    (files[fileOf(at)] ??= []).push(`${blocks.join("\n\n")}\n`);
  });
  return files;
}

/** The text of each file of a game with this many words. Its scenes are the sections `s0`, `s1`, … */
export function longStory(words: number, perFile?: number) {
  const files = Object.entries(asMarkdown(storyOf(words), { perFile }));
  return Object.fromEntries(
    files.map(([name, blocks]) => [name, blocks.join("\n")]),
  );
}
