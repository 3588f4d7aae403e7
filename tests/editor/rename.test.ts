import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { checkScenarios } from "../../plugins/analysis/testing/scenarios.ts";
import { checkLanguages } from "../../plugins/compiler/languages/check-languages.ts";
import { updateTakes } from "../../plugins/compiler/languages/update-takes.ts";
import { entriesOf } from "../../plugins/compiler/ids/side-file.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { diskReader } from "../../plugins/compiler/project/content-reader.ts";
import { walkFiles } from "../../plugins/compiler/project/list-files.ts";
import { inLanguage } from "../../plugins/compiler/translate/in-language.ts";
import { planRename, withDrafts } from "../../plugins/editor/rename/plan.ts";
import { writePlan } from "../../plugins/editor/rename/write.ts";
import { migrateMeta } from "../../src/saves/storage/migrate-meta.ts";
import { playTo, resume, saveOf, start } from "../saves/support.ts";
import { tone } from "../stage/media.ts";
import { writeFiles, writeGame } from "../support/game.ts";
import { paperstage, ROOT } from "../support/site.ts";
import { transcriptOf } from "../support/story.ts";
import { idOf, read, translatedGame } from "../translate/translator.ts";

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
const GAME = {
  "game.yaml": [
    "id: test # kept",
    "characters:",
    "  mio: { name: Mio, face: smile, vars: { trust: 0 } }",
    '  me: "Captain {player}"',
    "vars:",
    "  player: Sam",
    "  coins: 3",
    "  friend: { one: characters, default: me }",
    "  bag: { of: items }",
    "meta: { found: { of: items } }",
    "items: { key: A key }",
    "glossary: { tide: { name: Tide } }",
    "achievements: { rich: Rich }",
    "functions:",
    "  twice(): coins * 2",
    "  less(coins): coins - 1",
    "meters: { coins: Purse }",
    "descriptions: { backgrounds/pier: A pier. }",
    'replays: [{ title: Day, at: "day.md#noon" }]',
  ],
  "start.md": [
    "![The pier.](backgrounds/pier.svg)",
    '`input player "Name?"`',
    '`coins += 4` `mio.trust = 2` `friend = "mio"` `add "key" to bag`',
    '`show mio smile` `achieve rich` `add "key" to meta.found`',
    "Mio: 😀 You have {coins} coins.",
    "`call hour = 12` [Day](day.md#noon)",
    "`play shop`",
    "`ending last`",
  ],
  "day.md": [
    "---\nvars: { hour: 0 }\n---",
    "# Noon",
    "MIO (smile): It is {hour}, and low [tide](term:tide).",
    'Me: {twice()} {less(coins)} {mio.trust} {visits("#noon")} {friend == "mio"} {bag.has("key")}',
    "# Noon",
    "`bg pier` [On](#noon-2)",
    "# Noon",
    "Bye.",
  ],
  "cut.md": "---\ndraft: true\n---\nMio: {coins}\n\n[Back](day.md#noon)\n",
  "tables/shop.yaml": [
    "background: pier",
    "prompt: Spend coins? You have {coins}.",
    "outcomes: { coins: }",
    "paths: { deck: }",
    "parts: { moon: { name: Moon } }",
    "abilities:",
    "  buy: { on: activated, text: Buy, cost: { coins: 1 }, do: [mio.trust += coins, finish coins] }",
  ],
  "../tests/scenarios/rich.yaml":
    "at: day.md#noon\nvars: { coins: 9, hour: 1, mio.trust: 1, bag: [key], friend: mio }\n",
  "backgrounds/pier.svg": SVG,
  "characters/mio/smile.svg": SVG,
  "characters/mio/side/smile.svg": SVG,
};

const snapshot = (dir: string) =>
  walkFiles(dir).map((file) => [
    file,
    fs.readFileSync(`${dir}/${file}`, "hex"),
  ]);

async function rename(dir: string, kind, name: string, to: string) {
  const game = await loadProject(dir);
  const plan = await planRename(game, diskReader(dir), { kind, name, to });
  await writePlan(dir, plan);
  return loadProject(dir);
}

const idsOf = ({ scenes }) =>
  [...scenes.values()]
    .flatMap(({ scene }) => entriesOf(scene).map(({ id }) => id))
    .sort();
const ROUTE = ["Noor", "coins"];

const RENAMES = [
  ["variable", "coins", "gold", "start.md", "You have {gold} coins."],
  ["variable", "mio.trust", "faith", "game.yaml", "vars: { faith: 0 }"],
  ["variable", "day.md:hour", "time", "start.md", "`call time = 12`"],
  ["variable", "player", "hero", "game.yaml", '"Captain {hero}"'],
  ["character", "mio", "mia", "day.md", "MIA (smile): It is"],
  ["section", "day.md#noon", "High noon", "day.md", "[On](#noon-1)"],
  ["scene", "day.md", "act 2/day", "cut.md", "(act%202/day.md#noon)"],
  ["scene", "start.md", "one/go.md", "one/go.md", "(../backgrounds/pier.svg)"],
  ["asset", "backgrounds/pier", "jetty", "tables/shop.yaml", ": jetty"],
  ["asset", "characters/mio/smile", "grin", "game.yaml", "face: grin"],
  ["item", "key", "fob", "day.md", 'bag.has("fob")'],
  ["term", "tide", "ebb", "day.md", "[tide](term:ebb)"],
  ["achievement", "rich", "flush", "start.md", "`achieve flush`"],
];

test.each(RENAMES)(
  "after the %s %s becomes %s, the game plays the same and a save goes on",
  async (kind, name, to, file, text) => {
    const dir = writeGame(GAME);
    const before = await loadProject(dir);
    const save = saveOf(playTo(start(before), "It is 12", ["Noor"]));
    const { rest } = await resume(save, before);

    const after = await rename(dir, kind, name, to);
    expect(read(dir, file)).toContain(text);
    expect(read(dir, "game.yaml")).toMatch(/^id: test # kept\n/);
    expect(transcriptOf(after, ROUTE)).toEqual(transcriptOf(before, ROUTE));
    expect(idsOf(after)).toEqual(idsOf(before));
    expect(checkScenarios(after)).toEqual([]);
    const { diagnostics } = await withDrafts(after, diskReader(dir));
    expect(diagnostics.filter((it) => it.severity === "error")).toEqual([]);

    const loaded = await resume(save, after);
    expect(loaded.lost).toEqual([]);
    expect(loaded.rest).toEqual(rest);
    expect(rest[1]).toBe("Captain Noor: 14 6 2 1 true true");
  },
);

test("translations and recordings still ship after each kind of rename", async () => {
  const dir = await translatedGame(GAME, {
    "😀 You have {coins} coins.": "  😀 {coins} coins `if coins > 1` !! `end`",
    "It is {hour}, and low [tide](term:tide).": "{hour} h, [marée](term:tide).",
    "Spend coins? You have {coins}.": "Des coins ? {coins}",
    "Captain {player}": "Capitaine {player}",
    "The pier.": "La jetée.",
    "A pier.": "Une jetée.",
    "A key": "Une clé",
    Mio: "Miô",
    Purse: "Bourse",
    Day: "Jour",
  });
  const said = (await loadProject(dir)).scenes.get("start.md")!.scene.ops;
  const { id } = said.find(({ op }) => op === "say");
  writeFiles(dir, {
    [`voice/en/${id}.wav`]: tone(200, 0.05),
    [`voice/fr/${id}.wav`]: tone(300, 0.05),
    [`voice/mio/${await idOf(dir, "Bye.")}.wav`]: tone(400, 0.05),
  });
  await updateTakes(await loadProject(dir));
  const shipped = async (project) => {
    const { languages, diagnostics } = await checkLanguages(project);
    const french = transcriptOf(inLanguage(project, "fr"), ROUTE);
    return { languages, french, codes: diagnostics.map(({ code }) => code) };
  };
  const before = await shipped(await loadProject(dir));
  expect(before.french).toContain("Miô> 😀 7 coins !!");
  expect(read(dir, "voice/en.takes")).toContain("mio\\n😀 You have {coins}");

  const moved = {
    "day.md": "act 2/day.md",
    "characters/mio": "characters/mia",
  };
  for (const [kind, name, to] of RENAMES) {
    const now = name.replace(/^characters\/mio/, (it) => moved[it]);
    const after = await rename(dir, kind, now, to);
    expect(await shipped(after), name).toEqual(before);
  }
  expect(read(dir, "locales/fr/act 2/day.po")).toContain("{time} h");
});

test("stored meta follows items, terms and achievements", async () => {
  const dir = writeGame(GAME);
  await rename(dir, "item", "key", "fob");
  await rename(dir, "term", "tide", "ebb");
  const { game } = await rename(dir, "achievement", "rich", "flush");
  const stored = {
    vars: '{"meta.found":["key"]}',
    seen: '{"terms":["tide"],"achievements":["rich"]}',
  };
  const { vars, seen } = migrateMeta([], (key) => stored[key], { game });
  expect(JSON.parse(vars)["meta.found"]).toEqual(["fob"]);
  expect(JSON.parse(seen).terms).toContain("ebb");
  expect(JSON.parse(seen).achievements).toContain("flush");
});

test("a file keeps its line ends, its byte-order mark and its accents", async () => {
  const dir = writeGame({
    "game.yaml": "vars:\r\n  n: 0\r\nrenames: []\r\n",
    "start.md": "\ufeffCafe\u0301.\r\n😀 {n}\r\nEnd {n}",
  });
  await rename(dir, "variable", "n", "count");
  expect(read(dir, "start.md")).toBe(
    "\ufeffCafe\u0301.\r\n😀 {count}\r\nEnd {count}",
  );
  await rename(dir, "variable", "count", "sum");
  expect(read(dir, "game.yaml")).toBe(
    "vars:\r\n  sum: 0\r\nrenames: [{ variable: n, to: count }, { variable: count, to: sum }]\r\n",
  );
});

test.each([
  ["variable", "coins", "player", /already a `player`/],
  ["variable", "coins", "hour", /would break content\/day.md/],
  ["variable", "coins", "two words", /cannot be its name/],
  ["character", "me", "Note", /would change what content\/more.md means/],
  ["asset", "backgrounds/calm", "still", /would break content\/more.md/],
  ["asset", "tables/shop/moon", "orb", /by its name alone/],
  ["scene", "day.md", "../day.md", /cannot be its name/],
  ["scene", "day.md", "cut.md", /already a `cut.md`/],
])("the %s %s cannot become %s", async (kind, name, to, why) => {
  const dir = writeGame({
    ...GAME,
    "more.md":
      "---\nvars: { sky: { values: [calm] } }\n---\nNote: `bg {sky}` hi",
    "backgrounds/calm.svg": SVG,
    "tables/shop/moon.svg": SVG,
  });
  const files = snapshot(dir);
  await expect(rename(dir, kind, name, to)).rejects.toThrow(why);
  expect(snapshot(dir)).toEqual(files);
});

test("the command changes all or nothing", async () => {
  const dir = writeGame({ ...GAME, "hud.tsx": 'exposed("coins"); f("coins")' });
  fs.mkdirSync(path.join(dir, "content/night.md"));
  const files = snapshot(dir);
  await expect(paperstage("rename", "day.md", "night.md", dir)).rejects.toThrow(
    /night.md is in the way/,
  );
  expect(snapshot(dir)).toEqual(files);

  const { stdout } = await paperstage("rename", "coins", "gold", dir);
  expect(stdout).toContain('content/hud.tsx:1 still has "coins"');
  expect(read(dir, "hud.tsx")).toBe('exposed("gold"); f("coins")');
});

test.each([
  ["variable", "minutes", "sands.mdx"],
  ["variable", "duel", "duel.md"],
  ["variable", "past", "tables/reading.yaml"],
  ["character", "ida", "locales/ja/game.po"],
])("the sample's %s %s is renamed in %s", async (kind, name, file) => {
  const request = { kind, name, to: "zebra" };
  const game = await loadProject(ROOT);
  const { texts } = await planRename(game, diskReader(ROOT), request);
  expect(texts.get(`content/${file}`)).toContain("zebra");
});
