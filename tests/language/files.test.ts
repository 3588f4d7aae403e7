// Files as people save them, and the limits on them.
import { readdirSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { loadProject } from "../../plugins/project/load-project.ts";
import { writeFiles, writeGame, type Files } from "../support/game.ts";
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

describe("limits", () => {
  const nested = (depth: number) =>
    Array.from(
      { length: depth },
      (_, at) => `${"  ".repeat(at)}- a\n${"  ".repeat(at)}  b`,
    );

  test("nesting is allowed to 100 levels", () => {
    expect(problems(nested(100))).toEqual([]);
    expect(problems(nested(101))).toEqual(["too-deep@201"]);
  });

  test.each([
    ["lists", nested(1000)],
    ["quotes", [">".repeat(100_000)]],
    ["bullets", [`${"- ".repeat(100_000)}a`]],
    ["blocks", [...Array(5000).fill("`if key`"), ...Array(5000).fill("`end`")]],
    ["emphasis", ["*a ".repeat(100_000)]],
    ["nested emphasis", [`${"*a ".repeat(500)}${"b* ".repeat(500)}`]],
    ["brackets", ["[".repeat(100_000)]],
    ["an expression", [`{${"(".repeat(50_000)}1${")".repeat(50_000)}}`]],
  ])("%s past them are refused", (_, story) => {
    expect(problems(story).map((it) => it.split("@")[0])).toEqual(["too-deep"]);
  });

  test("a file over 100 MiB is refused unread", async () => {
    const dir = writeGame(["Hi."]);
    truncateSync(path.join(dir, "content/start.md"), 100 * 2 ** 20 + 1);
    expect((await loadProject(dir)).diagnostics).toMatchObject([
      { code: "file-too-large" },
    ]);
  });
});

describe("a large story", () => {
  const chapter = (at: number) => [
    ...Array(1500).fill(`Mio: ${"word ".repeat(40)}${at}`),
    at < 7 ? `[on](${at + 1}.md)` : "`ending e`",
  ];
  const files = Object.fromEntries(
    Array.from({ length: 8 }, (_, at) => [
      at ? `${at}.md` : "start.md",
      chapter(at),
    ]),
  );

  test("is the same from workers, the cache, a damaged cache and memory, and follows edits", async () => {
    const dir = writeGame(files);
    const cold = await loadProject(dir);
    expect(cold.diagnostics).toEqual([]);
    const cache = path.join(dir, ".paperstage/scenes");
    writeFileSync(path.join(cache, readdirSync(cache)[0]!), "{");
    expect((await loadProject(dir)).game.hash).toBe(cold.game.hash);

    writeFiles(dir, { "3.md": "Changed.\n`ending e`" });
    const live = await loadProject(dir, { previous: cold });
    expect(live.scenes.get("2.md")!.scene).toBe(cold.scenes.get("2.md")!.scene);
    expect(transcriptOf(live).at(-2)).toBe("Changed.");
    expect((await loadProject(dir)).game.hash).toBe(live.game.hash);
    expect(readdirSync(cache)).toHaveLength(8);

    writeFiles(dir, { "game.yaml": "title: Nobody" });
    expect(transcriptOf(await loadProject(dir))[0]).toMatch(/^Mio: /);
  });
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
