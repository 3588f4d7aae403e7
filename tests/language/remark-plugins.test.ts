import { readdirSync } from "node:fs";
import path from "node:path";
import type { Root } from "mdast";
import smartypants from "remark-smartypants";
import type { PluggableList } from "unified";
import { expect, test } from "vitest";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { sourceTexts } from "../../plugins/compiler/translate/source-texts.ts";
import { writeFiles, writeGame, type Files } from "../support/game.ts";
import { compile, problems, transcriptOf } from "../support/story.ts";

const STORY = [
  "# Mio's -- room",
  'Mio (as "Dr. O\'Neil..."): "Well..." -- it\'s {player}\'s, \\"mine\\".',
  '`once` `toast "It\'s"` "So."',
  '- "Go..."',
  "  [on](#mios----room)",
];

const withPlugins = (story: string[], ...remarkPlugins: PluggableList) =>
  compile(story, { remarkPlugins });

test("a plugin changes the words, and leaves commands and escapes alone", () => {
  const project = withPlugins(STORY, smartypants);
  expect(project.diagnostics).toEqual([]);
  expect(transcriptOf(project)).toEqual([
    'Dr. O’Neil…> “Well…” — it’s Sam’s, "mine".',
    "“So.”",
    "? “Go…”",
  ]);
});

test("ids, sections and what translators get are the same with a plugin as without", () => {
  const [plain, smart] = [compile(STORY), withPlugins(STORY, smartypants)].map(
    (project) => [
      JSON.stringify(project.scenes.get("start.md")!.scene).match(
        /"(id|name)":"[^"]*"/g,
      ),
      sourceTexts(project, "start.md").filter(({ kind }) => kind !== "quoted"),
    ],
  );
  expect(plain[0]).toHaveLength(7);
  expect(smart).toEqual(plain);
});

test("a plugin may add lines, which need no position", () => {
  const line = (value: string) => ({
    type: "paragraph" as const,
    children: [{ type: "text" as const, value }],
  });
  const greet = () => (tree: Root) => {
    tree.children.unshift(line("Mio: One."), line("Two."));
  };
  expect(transcriptOf(withPlugins(["Three."], greet))).toEqual([
    "Mio> One.",
    "Two.",
    "Three.",
    "= end",
  ]);
});

test("a node that a story cannot show is an error at its line", () => {
  const strike = () => (tree: Root) => {
    Object.assign(tree.children[1], { type: "table" });
  };
  expect(problems(["One.", "Two."], { remarkPlugins: [strike] })).toEqual([
    "remark-plugin@2",
  ]);
});

test.each([
  ['throw new Error("No network.")', 1, "No network."],
  ['file.fail("Too rude.", tree.children[1])', 2, "Too rude."],
])("a plugin that does %s gives one error", async (code, line, words) => {
  const dir = writeGame({
    "start.md": ["One.", "Two."],
    "../paperstage.config.ts": `export default { remarkPlugins: [() => async (tree, file) => { ${code}; }] };`,
  });
  expect((await loadProject(dir)).diagnostics).toMatchObject([
    {
      code: "remark-plugin",
      severity: "error",
      line,
      message: expect.stringContaining(words),
    },
  ]);
});

const sign = (mark: string): Files => ({
  "../sign.ts": `
    import { setImmediate } from "node:timers/promises";
    const MARK = "${mark}";
    export default ({ by }: { by: string }) => async (tree: any) => {
      await setImmediate();
      tree.children[0].children[0].value += " " + by + MARK;
    };`,
});
const config = (by: string): Files => ({
  "../paperstage.config.ts": `
    import sign from "./sign.ts";
    export default { remarkPlugins: [[sign, { by: "${by}" }]] };`,
});

test("an async plugin with options runs in the workers, and the cache follows its code and its options", async () => {
  const chapters = Array.from({ length: 8 }, (_, at) => [
    at ? `${at}.md` : "start.md",
    [
      "Hi",
      ...Array(200).fill("word ".repeat(300).trim()),
      at < 7 ? `[on](${at + 1}.md)` : "`ending e`",
    ],
  ]);
  const dir = writeGame({
    ...Object.fromEntries(chapters),
    ...sign("!"),
    ...config("A"),
  });
  const greetings = async () =>
    transcriptOf(await loadProject(dir)).filter((line) =>
      line.startsWith("Hi"),
    );

  expect(await greetings()).toEqual(Array(8).fill("Hi A!"));
  expect(readdirSync(path.join(dir, ".paperstage/scenes"))).toHaveLength(8);
  expect(await greetings()).toEqual(Array(8).fill("Hi A!"));
  writeFiles(dir, sign("?"));
  expect(await greetings()).toEqual(Array(8).fill("Hi A?"));
  writeFiles(dir, config("B"));
  expect(await greetings()).toEqual(Array(8).fill("Hi B?"));
});

test("the cache keeps no verdict of a command's check", async () => {
  const dir = writeGame({
    "start.md": ["`roll 5`", ...Array(200).fill("word ".repeat(300).trim())],
    "../paperstage.config.ts": `
      const most = Number(process.env.MOST_DICE);
      const check = ({ dice }) => (dice > most ? "Too many." : undefined);
      export default { commands: [{ name: "roll", params: { dice: { type: "integer" } }, check }] };`,
  });
  const messagesWith = async (most: string) => {
    process.env.MOST_DICE = most;
    return (await loadProject(dir)).diagnostics.map(({ message }) => message);
  };
  expect(await messagesWith("9")).toEqual([]);
  expect(await messagesWith("3")).toEqual(["Too many."]);
  expect(await messagesWith("9")).toEqual([]);
});
