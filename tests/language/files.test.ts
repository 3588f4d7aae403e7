// Files as people save them.
import { describe, expect, test } from "vitest";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { writeGame, type Files } from "../support/game.ts";
import { compile, play, problems, transcriptOf } from "../support/story.ts";

const GAME = `title: Café
characters:
  zoé: { name: Zoé }
vars:
  clé: false
`;
const START = `---
vars:
  n: 1
---

# Le café

Zoé : Un\\
deux.

- \`needs not clé "Déjà"\` Entrer

  \`clé = true\` \`toast "Trouvée"\`

  > Page {n}.

[suite](rue.md#été)
`;
const CLEAN = {
  "game.yaml": GAME,
  "start.md": START,
  "rue.md": "# Été\n\n`ending fin`\n",
};

const mapTexts = (change: (text: string) => string | Uint8Array): Files =>
  Object.fromEntries(
    Object.entries(CLEAN).map(([name, text]) => [name, change(text)]),
  );
const load = (files: Files) => loadProject(writeGame(files));

describe("the same story, with the same ids", () => {
  const { "start.md": start, "rue.md": rue } = CLEAN;
  test.each<[string, Files]>([
    ["a byte-order mark", mapTexts((text) => `\uFEFF${text}`)],
    ["CRLF", mapTexts((text) => text.replaceAll("\n", "\r\n"))],
    ["CR", mapTexts((text) => text.replaceAll("\n", "\r"))],
    ["decomposed accents", mapTexts((text) => text.normalize("NFD"))],
    ["trailing spaces", mapTexts((text) => text.replaceAll("\n", "  \n"))],
    ["no final newline", mapTexts((text) => text.trimEnd())],
    [
      "no-break spaces",
      mapTexts((text) =>
        text.replace(/(?<=^ *|^#|:|>|=|not|^Zoé) | (?==)/gm, "\u00a0"),
      ),
    ],
    ["tabs", { ...CLEAN, "start.md": start.replace(/^ {2}(?!n)/gm, "\t") }],
    [
      "curly quotes",
      { ...CLEAN, "start.md": start.replace(/"(.*?)"/g, "“$1”") },
    ],
    [".MD", { "game.yaml": GAME, "start.MD": start, "rue.Md": rue }],
    [
      "an editor's litter",
      { ...CLEAN, "._start.md": "\0", ".trash/x.md": "`no`" },
    ],
  ])("%s", async (_, files) => {
    const [clean, variant] = await Promise.all([load(CLEAN), load(files)]);
    expect(variant.diagnostics).toEqual([]);
    expect(transcriptOf(variant, ["Entrer"])).toEqual([
      "Zoé> Un\ndeux.",
      "? Entrer",
      "Page 1.",
      "= fin",
    ]);
    expect(variant.game.hash).toBe(clean.game.hash);
  });
});

test.each<[string, Files, string]>([
  ["not-utf8", { "rue.md": Buffer.from("# Été", "latin1") }, "rue.md"],
  ["not-utf8", { "rue.md": Buffer.from("# Ete", "utf16le") }, "rue.md"],
  ["not-utf8", { "game.yaml": Buffer.from(GAME, "latin1") }, "game.yaml"],
  ["bad-yaml", { "game.yaml": GAME.replaceAll("  ", "\t") }, "game.yaml"],
  [
    "curly-quotes",
    { "game.yaml": GAME.replace("Café", "“Café”") },
    "game.yaml",
  ],
  ["duplicate-file", { "rue.MD": CLEAN["rue.md"] }, "rue.md"],
])(
  "%s names its file, and nothing follows from it",
  async (code, files, name) => {
    const { diagnostics } = await load({ ...CLEAN, ...files });
    expect(new Set(diagnostics.map((it) => `${it.code} ${it.file}`))).toEqual(
      new Set([`${code} content/${name}`]),
    );
  },
);

test("a key that is written twice is named at its second line", () => {
  const yaml = ["vars:", "  key: false", "  n: 0", '  "key": true'];
  expect(problems({ "game.yaml": yaml, "start.md": "Hi." })).toEqual([
    "bad-yaml@4",
  ]);
});

test("YAML that was pasted with its code fence gets one error", () => {
  const yaml = ["```yaml", "title: Pier", "vars:", "  n: 0", "```"];
  expect(problems({ "game.yaml": yaml, "start.md": "Hi." })).toEqual([
    "bad-yaml@1",
  ]);
});

test("a file's name matches with its accents composed or not", async () => {
  const nfd = (name: string) => name.normalize("NFD");
  const project = await load({
    "start.md": "[x](été.md)",
    [nfd("été.md")]: "`bg café` Hi\n`ending e`",
    [nfd("backgrounds/café.png")]: "",
  });
  expect(project.diagnostics).toEqual([]);
});

test("game.yaml is optional", () => {
  expect(play({ "game.yaml": "", "start.md": "Hi." })).toEqual([
    "Hi.",
    "= end",
  ]);
});

test.each([
  ["Mrs. O'Neil", "Mrs. O’Neil"],
  ["R2_D2", "R2\\_D2"],
  ["Straße", "STRASSE"],
  ["مريم", "\u200fمريم\u200f"],
])("%s can be typed as %s", (name, typed) => {
  const story = {
    "game.yaml": `characters: { old-hand: { name: "${name}" } }`,
    "start.md": [`${typed}: a`, "old-hand: b"],
  };
  expect(play(story)).toEqual([`${name}> a`, `${name}> b`, "= end"]);
});

test("marks that nobody sees do not hide Markdown", () => {
  const story = ["\u200b", "\ufeff# A", "#\u3000B", "\u200f- x", "  y"];
  expect(play(story, ["x"])).toEqual(["? x", "y", "= end"]);
});

test.each([
  ["vars:\n  a:1", "a space after the colon"],
  ["vars: { a:1 }", "a space after the colon"],
  ["variables: { a: 1 }", "`vars`"],
  ["vars:\nscore: 1", "indent it"],
  ["characters:\n  me:\n    name: {player}", "quotes"],
  ["characters: { a-b: { vars: { n: 0 } } }", "`a_b`"],
])("the hint for %j names %s", (yaml, words) => {
  const { diagnostics } = compile({ "game.yaml": yaml, "start.md": "Hi." });
  expect(diagnostics[0]!.hint).toContain(words);
});

test("a bad byte is reported where it is", async () => {
  const bytes = Buffer.concat([
    Buffer.from("# Été\r\n\r\nUn été au caf"),
    Buffer.from([0xe9]),
  ]);
  const { diagnostics } = await load({ "start.md": bytes });
  expect(diagnostics).toMatchObject([
    { code: "not-utf8", line: 3, column: 14 },
  ]);
});
