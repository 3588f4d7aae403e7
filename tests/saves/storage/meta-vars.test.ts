import { afterEach, describe, expect, test, vi } from "vitest";
import type { Migration } from "../../../src/saves/config.ts";
import { readMetaVars } from "../../../src/saves/storage/store.ts";
import { compile, MemoryStorage, openTab } from "../support.ts";
import { load, read, type Tab } from "./tabs.ts";

afterEach(() => void vi.unstubAllGlobals());

const META =
  "meta: { cursed: false, first: true, lives: 3, coins: 0, bag: [] }";
const WRITES = {
  curse: "meta.cursed = true",
  cure: "meta.cursed = false",
  again: "meta.first = false",
  die: "meta.lives -= 1",
  heal: "meta.lives += 1",
  earn: "meta.coins += 10",
  spend: "meta.coins -= 4",
  key: 'add "key" to meta.bag',
  map: 'add "map" to meta.bag',
  use: 'remove "key" from meta.bag',
};
const hub = (yaml = META) =>
  compile({
    "game.yaml": `id: test\n${yaml}`,
    "start.md": [
      "# Hub",
      ...Object.entries(WRITES).flatMap(([name, write]) => [
        `- ${name}`,
        `  \`${write}\``,
      ]),
      "",
      "[Again](#hub)",
    ],
  });
const project = hub();

/** Words are options of the hub, or what a player does around them. */
async function play(script: string, storage = new MemoryStorage()) {
  let seed = 0;
  const open = () => read(openTab(project, storage, {}, ++seed), 1);
  let [tab, other] = [open(), open()];
  for (const word of script.split(" ")) {
    if (word === "NEW") tab = open();
    else if (word === "TAB") [tab, other] = [other, tab];
    else if (word === "SAVE") tab.saves.save("1", tab.game);
    else if (word === "LOAD") await load(tab, "1", project);
    else if (word === "BACK") tab.player.rewind(tab.game.state.steps - 1);
    else tab.player.choose(word);
  }
  return tab;
}
const stored = ({ store }: Tab, name: string) =>
  readMetaVars(store)[`meta.${name}`];

test.each([
  // A write takes effect.
  ["curse cure", "cursed", false],
  ["curse NEW cure", "cursed", false],
  ["curse cure NEW curse", "cursed", true],
  ["again", "first", false],
  ["die NEW die", "lives", 1],
  ["earn spend NEW spend", "coins", 2],
  ["key map NEW use", "bag", ["map"]],
  ["curse BACK curse cure", "cursed", false],
  ["curse cure BACK BACK curse cure", "cursed", false],
  ["key use BACK BACK key", "bag", ["key"]],
  ["SAVE die LOAD die die", "lives", 1],
  ["die heal die", "lives", 2],
  // No unlock is undone.
  ["SAVE curse LOAD cure", "cursed", true],
  ["curse TAB cure", "cursed", true],
  ["earn SAVE earn LOAD spend", "coins", 20],
  ["earn earn TAB earn", "coins", 20],
  ["key SAVE map LOAD use", "bag", ["map"]],
  ["curse NEW cure curse BACK BACK cure", "cursed", true],
  ["key SAVE use NEW key LOAD use", "bag", ["key"]],
  // No decrement is applied twice, or given back.
  ["die BACK die", "lives", 2],
  ["SAVE die die LOAD die", "lives", 1],
  ["die TAB die", "lives", 2],
  ["die heal BACK BACK die", "lives", 3],
  ["SAVE die NEW heal LOAD die", "lives", 3],
])("%s leaves %s at %j", async (script, name, value) => {
  expect(stored(await play(script), name)).toEqual(value);
});

test("a tab puts back an unlock that lost a race, and leaves alone a write made in the knowledge of it", async () => {
  const events = new EventTarget();
  const storage = new MemoryStorage();
  const key = "paperstage:test:vars";
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  const tab = await play("curse", storage);
  async function elsewhere(script: string, items: Map<string, string>) {
    const copy = Object.assign(new MemoryStorage(), { items: new Map(items) });
    vi.unstubAllGlobals();
    await play(script, copy);
    const [oldValue, newValue] = [storage.getItem(key), copy.getItem(key)!];
    storage.setItem(key, newValue);
    events.dispatchEvent(
      Object.assign(new Event("storage"), { key, oldValue, newValue }),
    );
    return readMetaVars(tab.store);
  }
  expect(await elsewhere("earn", new Map())).toEqual({
    "meta.cursed": true,
    "meta.coins": 10,
  });
  expect(await elsewhere("cure", storage.items)).toEqual({
    "meta.cursed": false,
    "meta.coins": 10,
  });
});

describe("a migration", () => {
  const next = compile({
    "game.yaml":
      "id: test\nsaveVersion: 2\nmeta: { gold: 0, lives: 30, bag: [] }",
    "start.md": "Hello.",
  });
  const rename: Migration = ({ vars, seen }) => {
    vars["meta.gold"] = Number(vars["meta.coins"]) * 10;
    delete vars["meta.coins"];
    vars["meta.lives"] = Number(vars["meta.lives"]) * 10;
    if (seen) seen.endings = seen.endings.map((id) => id.toUpperCase());
  };
  const update = (storage: MemoryStorage, migration = rename) =>
    openTab(next, storage, { migrations: { 2: migration } });
  async function played(script: string) {
    const storage = new MemoryStorage();
    storage.setItem("paperstage:test:seen", '{"endings":["home"]}');
    return { storage, tab: await play(script, storage) };
  }

  test("reaches stored meta once, and makes nothing of a value that was never stored", async () => {
    const { storage } = await played("earn key");
    update(storage);
    const { store, saves } = update(storage);
    expect(readMetaVars(store)).toEqual({
      "meta.gold": 100,
      "meta.bag": ["key"],
    });
    expect(saves.meta.seen("endings")).toEqual(["HOME"]);
  });

  test("reaches an older export, and not what a new player stores", async () => {
    const { tab } = await played("earn die SAVE");
    const storage = new MemoryStorage();
    update(storage).saves.importAll(tab.saves.exportAll());
    expect(readMetaVars(update(storage).store)).toEqual({
      "meta.gold": 100,
      "meta.lives": 20,
    });
  });

  test("that throws leaves meta for the release that mends it", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const { storage } = await played("earn");
    const broken = update(storage, (old) => {
      rename(old);
      throw new Error("Oops");
    });
    expect(logged).toHaveBeenCalledOnce();
    expect(stored(broken, "coins")).toBe(10);
    expect(stored(update(storage), "gold")).toBe(100);
  });
});
