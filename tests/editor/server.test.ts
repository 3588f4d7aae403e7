import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { verbsOf } from "../../plugins/compiler/scene/commands/command.ts";
import { ENTRIES } from "../../plugins/editor/assist/manual.ts";
import { newFolder, writeFiles, writeGame } from "../support/game.ts";
import { seeded } from "../support/seeded.ts";
import { ROOT } from "../support/site.ts";
import { startClient } from "./client.ts";

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="36"/>';
const YAML = `characters:
  mio: { name: Mio }
  ida: { layers: { eyes: open } }
vars:
  coins: { default: 3, min: 0, max: 9 }
  mood: { values: [calm, tense] }
  bag: { of: items }
items: { key: A key }
`;
const dir = writeGame({
  "game.yaml": YAML,
  "start.md": "[On](day.md)",
  "day.md": "# Noon\n\nMio: {coins}\n\n`ending last`\n",
  "backgrounds/pier.svg": SVG,
  "characters/mio/smile.svg": SVG,
  "characters/ida/eyes/open.svg": SVG,
  "../paperstage.config.js": 'console.log("Noise"); export default {};',
});
let client;
beforeAll(async () => void (client = await startClient(dir)));
afterAll(async () => {
  expect(client.errors).toEqual([]);
  expect(await client.stop()).toBe(0);
});

const at = (method: string, text: string, params = {}, name = "start.md") =>
  client.ask(method, name, { position: client.write(name, text), ...params });
const has = (code: string) => (all) => all.some((it) => it.code === code);
const textAt = (range, name = "start.md") =>
  client.documents.get(name).getText(range);

test("unsaved text has its mistakes at their ranges, after emoji, loose accents and CRLF", async () => {
  client.write(
    "start.md",
    "Hi.\r\n😀 e\u0301 {coinz} `bg peir` ok\r\n[On](day.md#non)\r\n",
  );
  const all = await client.diagnostics("start.md");
  expect(
    all.map(({ code, range }) => `${code} ${textAt(range)}`).sort(),
  ).toEqual([
    "missing-asset `bg peir`",
    "unknown-target [On](day.md#non)",
    "unknown-variable {coinz}",
  ]);
  client.write("start.md", "[On](day.md#noon)");
  expect(await client.diagnostics("start.md")).toEqual([]);
});

test("an edit shows in the files that it breaks", async () => {
  client.write("game.yaml", YAML.replace("coins", "gold"));
  await client.diagnostics("day.md", has("unknown-variable"));
  client.write("game.yaml", YAML);
  await client.diagnostics("day.md", (all) => all.length === 0);
});

test.each([
  ["{coins + coinz}", "Change to coins", "{coins + coins}"],
  ["`shwo mio`", "Change to show", "`show mio`"],
  ["Moi: Hello.", "Change to Mio", "Mio: Hello."],
  ['`mood = "tens"`', "Change to tense", '`mood = "tense"`'],
  ["[On](day.md#non)", "Change to #noon", "[On](day.md#noon)"],
  ["[On](dai.md#noon)", "Change to day.md", "[On](day.md#noon)"],
  ["- A\r\nB", "Add a blank line before it", "- A\r\n\r\nB"],
  ["`if brave` Hi", "Declare the variable brave", "items }\n  brave: false\n"],
  [
    "`mio.luck += 1`",
    "Declare the variable mio.luck",
    "Mio, vars: { luck: 0 } }",
  ],
  [
    "Guard: Halt there!",
    "Declare the character Guard",
    "  guard: { name: Guard }\nvars",
  ],
  [
    "[On](day.md#late-night)",
    "Create the section #late-night in day.md",
    "last`\n\n# Late night\n",
  ],
])("%j has the fix: %s", async (text, title, fixed) => {
  client.write("start.md", text);
  const [{ range }] = await client.diagnostics("start.md", (all) =>
    /^(unknown|missing)/.test(all[0]?.code),
  );
  const actions = await client.ask("codeAction", "start.md", {
    range,
    context: { diagnostics: [] },
  });
  expect(actions.map((it) => it.title)).toContain(title);
  const [{ textDocument, edits }] = actions.find((it) => it.title === title)
    .edit.documentChanges;
  const { uri } = textDocument;
  const before = uri.endsWith("start.md")
    ? text
    : readFileSync(new URL(uri), "utf8");
  expect(
    TextDocument.applyEdits(TextDocument.create("", "", 0, before), edits),
  ).toContain(fixed);
});

test.each([
  ["`sh‸", "show"],
  ["😀 `bg ‸`", "pier"],
  ["`bg pier ‸`", "with"],
  ["`bg pier with ‸`", "dissolve"],
  ["`show ‸", "mio"],
  ["`show mio ‸", "smile"],
  ["`show mio smile at ‸", "left"],
  ["`show ida ey‸", "eyes:open"],
  ["- `once` M‸", "Mio"],
  ["Mio (‸", "smile"],
  ["It is {co‸", "coins"],
  ['`if mood == "‸', "tense"],
  ["`mood = ‸", '"calm"'],
  ['`add "‸" to bag`', "key"],
  ["[On](‸", "day.md#noon"],
  ["[On](day.md#‸)", "day.md#noon"],
  ["# Here\n[On](#‸", "#here"],
  ["---\ndr‸\n---", "draft"],
])("%j completes to %s", async (text, label) => {
  const labels = (await at("completion", text)).items.map((it) => it.label);
  expect(labels).toContain(label);
  expect(labels).not.toContain("(look)");
});

test.each([
  ["tit‸", "title"],
  ["characters:\n  mio:\n    co‸", "color"],
  ["characters:\n  mio: { name: Mio, ‸ }", "face"],
  ["characters:\n  mio: { face: ‸ }", "smile"],
  ["titleScreen:\n  background: ‸", "pier"],
  ["fit: ‸", "contain"],
  ["expose: [‸]", "coins"],
  ["entries:\n  - ‸", "day.md#noon"],
])("in game.yaml, %j completes to %s", async (text, label) => {
  const rest = YAML.slice(YAML.indexOf("vars"));
  const { items } = await at("completion", `${rest}${text}`, {}, "game.yaml");
  client.write("game.yaml", YAML);
  expect(items.map((it) => it.label)).toContain(label);
});

test("after a save, dead text is dimmed, and hovers tell what the checker found", async () => {
  const story = [
    "- Pay\n\n  `coins -= 2`\n\n  Paid.\n- Keep",
    "`if coins > 5`\n\nNever.\n\nNor this.\n\n`end`",
    "`bg pier` [On](day.md)",
  ].join("\n\n");
  client.write("start.md", story);
  client.save("start.md");
  const all = await client.diagnostics("start.md", has("unreachable-text"));
  const dead = all.find(({ tags }) => tags?.includes(1));
  expect(textAt(dead.range)).toBe("Never.\n\nNor this.");

  const hover = async (word: string) =>
    (await at("hover", `New line.\n\n${story.replace(word, `‸${word}`)}`))
      .contents.value;
  expect(await hover("coins")).toMatch(/whole number[^]*always from 1 to 3/);
  expect(await hover("Paid")).toContain('"Pay"');
  expect(await hover("pier")).toMatch(/data:image\/webp;base64,[^]*64 × 36/);
  expect(await hover("bg")).toMatch(/bg NAME[^]*sets the background/);
  const moved = (await client.diagnostics("start.md")).find(({ tags }) => tags);
  expect(textAt(moved.range)).toBe("Never.\n\nNor this.");
});

test("the manual has an entry for every command, and for no other", () => {
  expect([...ENTRIES.keys()].sort()).toEqual(verbsOf({ commands: [] }).sort());
});

test("names lead to their definitions and uses", async () => {
  const places = (all) =>
    all.map(
      ({ uri, range }) =>
        `${path.basename(uri)}:${range.start.line}:${range.start.character}`,
    );
  expect(places(await at("definition", "[On](day.md#no‸on)"))).toEqual([
    "day.md:0:2",
  ]);
  expect(places(await at("definition", "`bg pi‸er`"))).toEqual([
    "pier.svg:0:0",
  ]);
  const context = { includeDeclaration: true };
  expect(
    places(await at("references", "😀 {‸coins}", { context })).sort(),
  ).toEqual(["day.md:2:6", "game.yaml:4:2", "start.md:0:4"]);
});

test("the outline counts words, and speakers and commands have colours", async () => {
  const [one] = await at(
    "documentSymbol",
    "# One\n`show mio` Mio: A b.\n## Two\nC.",
  );
  expect([one.name, one.detail, one.children[0].detail]).toEqual([
    "One",
    "3 words",
    "1 word",
  ]);
  const { data } = await client.ask("semanticTokens/full", "start.md");
  expect(data).toEqual([1, 1, 4, 1, 0, 0, 5, 3, 0, 0, 0, 5, 3, 0, 0]);
});

test("a rename edits and moves files, or says why not", async () => {
  const story = "`show m‸io` [On](day.md)";
  const { documentChanges } = await at("rename", story, { newName: "mia" });
  expect(documentChanges.at(-1).newUri).toBe(
    client.uriOf("characters/mia/smile.svg"),
  );
  await expect(at("rename", story, { newName: "ida" })).rejects.toThrow(
    /already/,
  );

  const files = [
    { oldUri: client.uriOf("day.md"), newUri: client.uriOf("two.md") },
  ];
  const edit = await client.connection.sendRequest(
    "workspace/willRenameFiles",
    { files },
  );
  expect(JSON.stringify(edit)).toContain("{ file: day.md, to: two.md }");
  const { svg } = await client.connection.sendRequest("paperstage/map", {
    uri: files[0].oldUri,
  });
  expect(svg).toContain('data-file="day.md"');
});

test("Markdown that belongs to no game gets no answers", async () => {
  const blog = writeFiles(newFolder(), { "post.md": "" });
  const name = path.relative(`${dir}/content`, `${blog}/content/post.md`);
  expect(await at("completion", "`sh‸", {}, name)).toBeNull();
});

/** In characters. With `STRETCH=Infinity` and no time limit, each file is typed whole. */
const STRETCH = Number(process.env.STRETCH ?? 250);

test("the sample can be typed in, character by character", async () => {
  const copy = newFolder();
  for (const name of ["content", "paperstage.config.ts"])
    cpSync(`${ROOT}/${name}`, `${copy}/${name}`, { recursive: true });
  const typist = await startClient(copy);
  const random = seeded(1);
  const methods = [
    "completion",
    "completion",
    "hover",
    "documentSymbol",
    "semanticTokens/full",
    "codeAction",
  ];
  for (const name of ["start.md", "sands.mdx", "game.yaml"]) {
    const text = readFileSync(`${copy}/content/${name}`, "utf8");
    // All but a stretch of a long file is there already.
    const from = random.int(0, Math.max(text.length - STRETCH, 0));
    const stretch = text.slice(from, from + STRETCH);
    typist.write(name, text.slice(0, from) + text.slice(from + STRETCH));
    let offset = from;
    for (const letter of stretch) {
      typist.type(name, letter, offset);
      const position = typist.documents
        .get(name)
        .positionAt((offset += letter.length));
      const range = { start: position, end: position };
      await typist.ask(random.pick(methods), name, {
        position,
        range,
        context: {},
      });
    }
    expect(typist.documents.get(name).getText()).toBe(text);
    typist.save(name);
    await typist.diagnostics(name, (all) => all.every((it) => it.severity > 1));
  }
  expect(typist.errors).toEqual([]);
  await typist.stop();
});
