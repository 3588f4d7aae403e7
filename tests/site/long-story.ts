import { hash } from "../../src/story/hash.ts";

const LINES = 20;
const WORDS = 15;

/** Made-up words, which compress worse than prose does. */
const word = (seed: string) =>
  (hash(seed) % 9000)
    .toString(24)
    .replace(/\d/g, (digit) => "aeiouaeiou"[+digit]);

/** The files of a branching story with this many words. Section `sN` opens with "Scene N". */
export function longStory(words: number, sectionsPerFile = 10) {
  const sections = Math.ceil(words / (LINES * WORDS));
  const fileOf = (section: number) => {
    const chapter = Math.floor(section / sectionsPerFile);
    return chapter ? `chapter-${chapter}.md` : "start.md";
  };
  const link = (section: number) => {
    const to = Math.min(section, sections - 1);
    return `[On](${fileOf(to)}#s${to})`;
  };

  const files: Record<string, string> = {
    "game.yaml": "id: long\ncharacters: { mio: Mio }\nvars: { n: 0 }",
  };
  for (let section = 0; section < sections; section++) {
    const lines = Array.from({ length: LINES }, (_, line) => {
      const text = Array.from({ length: WORDS }, (_, at) =>
        word(`${section} ${line} ${at}`),
      );
      const start =
        line === 0 ? `Scene ${section}` : line % 7 ? "Mio:" : "`if n > 2`";
      return `${start} ${text.join(" ")}.`;
    });
    const end =
      section === sections - 1
        ? "`ending last`"
        : `- Stay\n  \`n += 1\`\n  ${link(section + 1)}\n- Leave\n  ${link(section + 9)}`;
    files[fileOf(section)] ??= "";
    files[fileOf(section)] +=
      `# s${section}\n\n${lines.join("\n\n")}\n\n${end}\n\n`;
  }
  return files;
}
