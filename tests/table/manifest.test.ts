import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { z } from "zod";
import { checkTables } from "../../plugins/compiler/tables/check-tables.ts";
import { tableSchema } from "../../plugins/compiler/tables/schema.ts";
import { compileTable } from "../../plugins/compiler/tables/compile.ts";
import { gameWith, sampleManifest, sitAt } from "./sitting.ts";

const BASE = "paths: { deck: {}, hand: { each: true } }\nparts: { ace: {} }\n";
const found = (manifest) => {
  const project = gameWith(manifest);
  return project.diagnostics.length > 0
    ? project.diagnostics
    : checkTables(project);
};

test.each([
  [
    "setup:\n  - shuffle deck\n  - shuffle dekc",
    "unknown-table-name",
    5,
    /`deck`/,
  ],
  ["setup: shufle deck", "bad-effect", 3, /`shuffle`/],
  ["setup: say hello", "bad-effect", 3, /colon/],
  ['setup: move "ace" to hand', "bad-effect", 3, /find/],
  ["setup: move self to hand", "unknown-table-name", 3, /`self`/],
  ["setup: turn = 2", "bad-effect", 3, /cannot be assigned/],
  [
    "setup: finish wnn\noutcomes: { won: {} }",
    "unknown-table-name",
    3,
    /`won`/,
  ],
  ["setup: n = deck", "wrong-type", 3, /set/],
  ['setup: n = total("deck", "power")', "unknown-value", 3, /power/],
  ["setup:\n  - if: key\n    then: n = 1", "unknown-key", 5, /then/],
  ["setup:\n  - { target: Which, do: n = 1 }", "bad-effect", 4, /needs `from`/],
  ["setup:\n  - { if: key }", "empty-ability", 4, /nothing/],
  ["setup: { say: 'Hi {plaer}' }", "unknown-variable", 3, /`player`/],
  ["setup: { say: 'Hi {player' }", "bad-expression", 3, /never closed/],
  ["abilities:\n  a: { on: playd, do: n = 1 }", "bad-setting", 4, /played/],
  ["abilities:\n  a: { on: played, do: }", "empty-ability", 4, /`do`/],
  ["abilities:\n  a: { on: played, do: [] }", "empty-ability", 4, /empty/],
  [
    "abilities:\n  a: { on: played, do: n += 0 }",
    "empty-ability",
    4,
    /nothing/,
  ],
  ["abilities:\n  a: { on: constant }", "empty-ability", 4, /boost/],
  [
    "abilities:\n  a: { on: turn-end, do: move it to deck }",
    "unknown-table-name",
    4,
    /`it`/,
  ],
  [
    "abilities:\n  a: { on: activated, if: 'random(1, 2, \"x\") == 1', do: n = 1 }",
    "bad-table",
    4,
    /effect/,
  ],
  ["counters:\n  a: { value: b }\n  b: { value: a }", "bad-table", 4, /above/],
  ["counters: { coins: {} }\nsetup: coins += 1", "ambiguous-name", 4, /coins/],
  ["counters: { constructor: {} }", "bad-setting", 3, /reserved/],
  ["players: { cat: { computer: true } }", "bad-table", 3, /computer/],
  ["phases:\n  - { name: a, who: yuo }", "unknown-table-name", 4, /`you`/],
  [
    "rules:\n  - move: deck\n    to:\n      - hand\n      - hnd",
    "unknown-table-name",
    7,
    /`hand`/,
  ],
  ["outcomes: { won: {}, lost: {} }", "bad-table", 3, /finish won/],
  ["layout:\n  - deck\n  - you.hand hand", "bad-layout", 5, /you\.hand/],
  ["back: nope", "missing-asset", 3, /content\/tables\/cards/],
  [
    "phases:\n  - { name: a }\nabilities: { b: { on: activated, do: finish done } }",
    "table-fault",
    1,
    /without waiting/,
  ],
  [
    "rules: []\nphases:\n  - { name: a, who: each, pass: false }\n  - { name: b, do: finish done }",
    "table-stuck",
    5,
    /no legal move/,
  ],
  [
    "abilities: { b: { on: activated, if: deck.size > 1, do: finish done } }",
    "table-stuck",
    1,
    /No random game ended/,
  ],
  [
    "outcomes:\n  won:\n  lost:\nsetup: finish won",
    "outcome-not-met",
    5,
    /`lost`/,
  ],
])("%j is %s at line %i", (text, code, line, words) => {
  const [first, ...others] = found(BASE + text);
  expect(first).toMatchObject({
    code,
    line,
    file: "content/tables/cards.yaml",
  });
  expect(`${first.message} ${first.hint}`).toMatch(words);
  expect(others).toEqual([]);
});

test("the random player tries the story variables that a table reads", () => {
  const outcomes = "outcomes: { won: {}, lost: {} }\n";
  const finish = `setup: 'finish key and coins > 6 ? "won" : "lost"'`;
  expect(found(BASE + outcomes + finish)).toEqual([]);
});

test.each(["reading", "duel"])("the sample's %s is clean", (name) => {
  expect(found(sampleManifest(name))).toEqual([]);
});

test("any one entry spoilt gives diagnostics or a table, never a crash", () => {
  const manifest = parse(sampleManifest("duel"));
  const entries = (node) =>
    typeof node === "object" && node
      ? Object.keys(node).flatMap((key) => [[node, key], ...entries(node[key])])
      : [];
  const spoilers = [undefined, null, "", "nope", [], {}, 0, "constructor"];
  entries(manifest).forEach(([node, key], at) => {
    if (at % 3 > 0) return;
    const kept = node[key];
    node[key] = spoilers[at % spoilers.length];
    const project = gameWith(stringify(manifest));
    node[key] = kept;
    for (const { line, hint } of project.diagnostics)
      expect([line > 0, hint.length > 0]).toEqual([true, true]);
    if (project.diagnostics.length === 0)
      expect(sitAt(project).legal.length, key).toBeGreaterThan(0);
  });
});

test("effects nested too deeply are refused at once", () => {
  const nested = (depth) =>
    `${BASE}setup: ${"{ if: key, do: ".repeat(depth)}n = 1${" }".repeat(depth)}`;
  expect(found(nested(90))).toEqual([]);
  expect(found(`${BASE}setup: &a { if: key, do: *a }`)[0].code).toBe(
    "too-deep",
  );
  for (const depth of [101, 700, 5000])
    expect(found(nested(depth))[0].code).toMatch(/too-deep|bad-yaml/);
});

test("a translation changes only the words", () => {
  const project = gameWith(`${BASE}setup: { say: "Hello, {player}." }`);
  const written = project.tables.get("cards");
  const { table, compilation } = compileTable(
    project,
    written.path,
    written.source,
    new Map([
      ["setup.0.say", "{player}、こんにちは。"],
      ["parts.ace.name", "{エース"],
    ]),
  );
  expect(compilation.sources).toContainEqual({
    key: "setup.0.say",
    source: "Hello, {player}.",
    line: 3,
  });
  const source = written.data;
  expect({ ...table.data, texts: source.texts }).toEqual(source);
  expect(table.data.texts["parts.ace.name"]).toBe("Ace");
  expect([...compilation.mistranslations.keys()]).toEqual(["parts.ace.name"]);
  project.tables.set("cards", table);
  expect(sitAt(project).said).toEqual(["Sam、こんにちは。"]);
});

test("the manual's table is clean after each of its steps", () => {
  const page = readFileSync(
    new URL("../../docs/tables.md", import.meta.url),
    "utf8",
  );
  const steps = [...page.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) =>
    parse(text),
  );
  expect(steps).toHaveLength(3);
  const manifest = {};
  for (const step of steps)
    expect(found(stringify(Object.assign(manifest, step)))).toEqual([]);
  delete manifest.phases[1].until;
  expect(found(stringify(manifest))[0].code).toBe("table-stuck");
});

// `npx vitest run tests/table --update` writes it afresh.
test("the JSON schema is the validating schema's", async () => {
  const schema = z.toJSONSchema(tableSchema, {
    io: "input",
    target: "draft-7",
  });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
    "../../schemas/table.schema.json",
  );
});
