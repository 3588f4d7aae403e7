// The same logic in a table, in a translation, under `meta`, and in a story that arrives in pieces.
import { expect, test } from "vitest";
import { projectFromSources } from "../../plugins/compiler/load/from-sources.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { addTable } from "../../plugins/compiler/tables/compile.ts";
import { checkTables } from "../../plugins/compiler/tables/check-tables.ts";
import { inLanguage } from "../../plugins/compiler/translate/in-language.ts";
import { DataFiles } from "../../plugins/site/astro/files/data-files.ts";
import { packStory } from "../../plugins/site/astro/files/pack-story.ts";
import { usedExtensions } from "../../plugins/site/astro/files/used-extensions.ts";
import { FetchedStory } from "../../src/delivery/fetched-story.ts";
import { prefetch } from "../../src/delivery/prefetch.ts";
import { mergeValue } from "../../src/saves/storage/merge-value.ts";
import { begin } from "../../src/story/state.ts";
import { ADVANCE, stepLoading } from "../../src/story/step.ts";
import { compile, transcriptOf } from "../support/story.ts";
import { sitAt } from "../table/sitting.ts";
import { translatedGame } from "../translate/translator.ts";
import { story, YAML } from "./support.ts";

test("a table has the same values, functions and loops", () => {
  const manifest = `
paths: { pile: {} }
parts: { moon: {} }
counters: { oil: { default: 3 } }
setup:
  - shuffle deck
  - for: card in deck
    do: love[card] += 3
  - while: oil > 1
    do: [oil -= 1, rate /= 2]
  - for: who in ["ace", "two"]
    do: [say: "{upper(who)} {tier(love[who])} {rate} {round(rate * 4) + oil}"]
`;
  const file = "tables/cards.yaml";
  const sources = {
    "game.yaml": YAML,
    "start.md": "`play cards`",
    [file]: manifest,
  };
  const project = projectFromSources(sources, {}, (it) => addTable(it, file));
  expect([...project.diagnostics, ...checkTables(project)]).toEqual([]);
  expect(sitAt(project).said).toEqual([
    "ACE close 0.375 3",
    "TWO cold 0.375 3",
  ]);
});

test("a translation has its own decimal mark, and may use the loop's item and any function", async () => {
  const dir = await translatedGame(
    story(["`for card in deck` {card} at {rate}"]),
    { "{card} at {rate}": "{capitalize(card)} à {rate}, {fixed(fact(3), 1)}" },
  );
  const [first] = transcriptOf(inLanguage(await loadProject(dir), "fr"));
  expect(first).toBe("Ace à 1,5, 6,0");
});

test("a map under `meta` is merged key by key", () => {
  const { vars } = compile({
    "game.yaml":
      "meta: { runs: { type: map }, best: { type: map, merge: min } }",
    "start.md": "Hi.",
  }).game;
  const [stored, before] = [
    { a: 5, b: 1, c: 1 },
    { a: 1, c: 1 },
  ];
  expect(mergeValue(vars["meta.runs"], stored, { a: 2, d: 1 }, before)).toEqual(
    { a: 5, b: 1, d: 1 },
  );
  expect(mergeValue(vars["meta.best"], stored, { a: 0, b: 2 }, before)).toEqual(
    { a: 0, b: 1, c: 1 },
  );
});

function publish(sources: Parameters<typeof compile>[0]) {
  const project = compile(sources);
  const files = new DataFiles();
  const page = JSON.stringify(packStory(project, files));
  const fetched: string[] = [];
  const story = new FetchedStory(JSON.parse(page), {
    async fetchJson(url: string) {
      fetched.push(files.texts.get(url)!);
      return JSON.parse(fetched.at(-1)!);
    },
  });
  const used = usedExtensions(project, [...files.texts.values()]);
  return { page, story, fetched, used };
}

test("a draw from 2,000 events fetches one chunk of them, and none is in the page", async () => {
  const events = Array.from({ length: 200 }, (_, file) => [
    `events/e${file}.md`,
    ["---", "vars: { seen: 0 }", "---"].concat(
      ...Array.from({ length: 10 }, (_, at) => [
        `# E${at}`,
        `\`event town if seen < 1 and n < ${at + 1}\``,
        `\`seen += 1\` Event ${"words ".repeat(40)}`,
      ]),
    ),
  ]);
  const {
    page,
    story: fetchedStory,
    fetched,
  } = publish(
    story(
      ["Morning.", "`draw town`", "`ending x`"],
      Object.fromEntries(events),
    ),
  );
  expect(page).not.toContain("events/");
  const withScenes = () =>
    fetched.filter((text) => text.includes("Event words")).length;

  const first = await stepLoading(
    fetchedStory,
    begin(fetchedStory.game, { seed: 1 }),
    ADVANCE,
  );
  await prefetch(fetchedStory, first.state);
  expect(fetchedStory.pool("town")).toHaveLength(2000);
  const before = withScenes();
  const second = await stepLoading(fetchedStory, first.state, ADVANCE);
  expect(second.state.at.file).toMatch(/^events\//);
  // start.md shares a chunk with some.
  expect([before <= 1, withScenes() - before <= 1]).toEqual([true, true]);
});

test.each([
  [["`n = abs(n)` Hi {n}.", 'A text that says ["call","text.upper"].'], [], []],
  [
    ["Hi.", "{upper(word)}", "`call into n` [A](#a)", "# A", "`return 1`"],
    [],
    ["return", "text"],
  ],
  [['`for c in ["a"]` {c}', "{0.5}"], ["list"], ["decimal"]],
])("the page of %j has %j at once, and %j later", (start, first, later) => {
  const sources = { "game.yaml": "vars: { n: 0, word: a }", "start.md": start };
  expect(publish(sources).used).toEqual({ first, later });
});
