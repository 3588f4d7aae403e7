import { afterEach, describe, expect, test, vi } from "vitest";
import { storyOf } from "../../plugins/project/project.ts";
import { hasMark, markOf, uniteShards } from "../../src/saves/read-marks.ts";
import {
  openStore,
  readMetaVars,
  readSettings,
  writeSettings,
} from "../../src/saves/store.ts";
import { compile, MemoryStorage, openTab } from "./support.ts";

const META = `id: test
meta:
  cleared: false
  score: 0
  best: { default: 99, merge: min }
  last: { default: 0, merge: latest }
  found: []`;
const project = compile({
  "game.yaml": META,
  "start.md": [
    ...Array.from({ length: 12 }, (_, n) => `Line ${n + 1}.`),
    "- High",
    '  `meta.cleared = true` `meta.score = 9` `meta.best = 9` `meta.last = 9` `add "a" to meta.found`',
    "  `ending high`",
    "- Low",
    '  `meta.cleared = false` `meta.score = 1` `meta.best = 1` `meta.last = 1` `add "b" to meta.found`',
    "  `ending low`",
  ],
});

type Tab = ReturnType<typeof openTab>;
const lines = ({ saves }: Tab) =>
  Object.fromEntries(
    saves.list().map(({ name, preview }) => [name, preview?.text]),
  );
function read(tab: Tab, count: number, then?: () => void) {
  for (; count > 0; count--) {
    tab.player.advance();
    then?.();
  }
  return tab;
}
const autosaving = (tab: Tab, count: number) =>
  read(tab, count, () => tab.saves.autosave(tab.game));

afterEach(() => void vi.unstubAllGlobals());

describe("slots", () => {
  test("autosaves rotate, newest first, and an unchanged game is not saved again", () => {
    const tab = autosaving(openTab(project, new MemoryStorage()), 5);
    tab.saves.autosave(tab.game);
    expect(Object.values(lines(tab))).toEqual([
      "Line 5.",
      "Line 4.",
      "Line 3.",
    ]);
  });

  test("a continued game goes on rotating through the same three", async () => {
    const storage = new MemoryStorage();
    autosaving(openTab(project, storage), 3);
    const tab = openTab(project, storage);
    tab.game.restore(
      (await tab.saves.load("auto-3", storyOf(project))).history,
    );
    expect(Object.values(lines(autosaving(tab, 3)))).toEqual([
      "Line 6.",
      "Line 5.",
      "Line 4.",
    ]);
  });

  test("no tab's latest progress is lost to the others, and a quiet tab does not pass for the newest", () => {
    const storage = new MemoryStorage();
    const tabs = [1, 2, 3, 4].map(() => openTab(project, storage));
    tabs.forEach((tab, at) => autosaving(tab, 3 * at + 1));
    tabs[0].saves.autosave(tabs[0].game);
    expect(Object.values(lines(tabs[0]))).toEqual([
      "Line 10.",
      "Line 7.",
      "Line 4.",
      "Line 1.",
    ]);
  });

  test("another tab's quick save is moved aside", () => {
    const storage = new MemoryStorage();
    const [a, b] = [
      read(openTab(project, storage), 5),
      read(openTab(project, storage), 2),
    ];
    a.saves.save("quick", a.game);
    b.saves.save("quick", b.game);
    expect(lines(a)).toEqual({ quick: "Line 2.", "auto-1": "Line 5." });
  });

  test("a refused save is kept through loads, autosaves and quick saves", async () => {
    const storage = new MemoryStorage();
    storage.setItem("paperstage:test:slot:auto-1", '{"format":9}');
    storage.setItem("paperstage:test:slot:quick", "garbage");
    const tab = autosaving(openTab(project, storage), 6);
    tab.saves.save("quick", tab.game);
    expect(await tab.saves.load("auto-1", storyOf(project))).toMatchObject({
      reason: "newer-format",
    });
    expect([...storage.items.values()]).toEqual(
      expect.arrayContaining(['{"format":9}', "garbage"]),
    );
    expect(await tab.saves.load("quick", storyOf(project))).toMatchObject({
      outcome: "resumed",
    });
  });

  test("in a full store the old slot stays, the new save can be exported, and freed room is used", () => {
    const storage = new MemoryStorage();
    const tab = read(openTab(project, storage), 1);
    tab.saves.save("1", tab.game);
    tab.saves.save("2", tab.game);
    const onFault = (tab.store.onFault = vi.fn());
    storage.quota = storage.used;
    expect(read(tab, 8).saves.save("1", tab.game)).toBe(false);
    expect(onFault.mock.calls).toEqual([["full"]]);
    expect(lines(tab)).toEqual({
      unsaved: "Line 9.",
      1: "Line 1.",
      2: "Line 1.",
    });

    const elsewhere = openTab(project, new MemoryStorage());
    elsewhere.saves.importAll(tab.saves.exportAll());
    expect(lines(elsewhere)).toEqual({
      3: "Line 9.",
      1: "Line 1.",
      2: "Line 1.",
    });

    tab.saves.remove("2");
    expect(tab.saves.save("1", tab.game)).toBe(true);
    expect([tab.store.fault, tab.store.unwritten.size]).toEqual([undefined, 0]);
  });

  test("a prepared load is used only for the same save, and a failed one is tried again", async () => {
    const tab = read(openTab(project, new MemoryStorage()), 2);
    const load = vi.fn().mockRejectedValueOnce(new Error("offline"));
    const story = { ...storyOf(project), load };
    const loadedSteps = async () =>
      (await tab.saves.load("1", story)).history.at(-1).state.steps;
    tab.saves.save("1", tab.game);
    tab.saves.prepare(story);
    expect(await loadedSteps()).toBe(2);

    tab.saves.prepare(story);
    load.mockClear();
    expect([await loadedSteps(), load.mock.calls.length]).toEqual([2, 0]);
    read(tab, 1).saves.save("1", tab.game);
    expect(await loadedSteps()).toBe(3);
  });

  test("games with no id go by their folder", () => {
    const storage = new MemoryStorage();
    const at = (pathname: string) => {
      vi.stubGlobal("location", { pathname });
      return openStore("", () => storage);
    };
    writeSettings(at("/a/"), { x: 1 });
    expect(readSettings(at("/a/index.html"))).toEqual({ x: 1 });
    expect([at("/").keys(), at("/a/b/").keys()]).toEqual([[], []]);
  });
});

describe("meta", () => {
  test.each([
    [["High", "Low"], 1],
    [["Low", "High"], 9],
  ])("merges from two tabs: %s", (order, last) => {
    const storage = new MemoryStorage();
    const tabs = [openTab(project, storage), openTab(project, storage)];
    tabs.forEach(({ player }, at) => player.walk([order[at]]));
    const vars = readMetaVars(tabs[0].store);
    expect(vars).toMatchObject({
      "meta.cleared": true,
      "meta.score": 9,
      "meta.best": 1,
      "meta.last": last,
    });
    expect(vars["meta.found"].toSorted()).toEqual(["a", "b"]);
    expect(tabs[0].saves.meta.seen("endings").sort()).toEqual(["high", "low"]);
  });

  test("a line is read once it is left, and neither a rewind nor a load changes meta", async () => {
    const storage = new MemoryStorage();
    const tab = read(openTab(project, storage), 1);
    const { id } = tab.player.state.messages[0];
    expect(tab.saves.meta.has(id)).toBe(false);
    read(tab, 9).saves.save("1", tab.game);
    tab.player.rewind(1);
    expect(tab.saves.meta.has(id)).toBe(true);

    const before = new Map(storage.items);
    const patched = compile({
      "game.yaml": META,
      "start.md": [
        "`meta.score = 5`",
        "New.",
        ...Array.from({ length: 12 }, (_, n) => `Line ${n + 1}.`),
      ],
    });
    tab.game.restore(
      (await tab.saves.load("1", storyOf(patched))).history,
      storyOf(patched),
    );
    expect(storage.items).toEqual(before);
  });

  test("a write that lost a race is put back, once", () => {
    const events = new EventTarget();
    vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
    const storage = new MemoryStorage();
    const tab = openTab(project, storage);
    tab.player.walk(["High"]);
    const key = "paperstage:test:seen";
    const overwrite = (newValue: string) => {
      const oldValue = storage.getItem(key);
      storage.setItem(key, newValue);
      events.dispatchEvent(
        Object.assign(new Event("storage"), { key, oldValue, newValue }),
      );
      return storage.getItem(key);
    };
    expect(overwrite('{"$format":1,"endings":["low"]}')).toContain(
      '["low","high"]',
    );
    expect(overwrite('{"$format":1,"endings":["high","low"]}')).toContain(
      '["high","low"]',
    );
  });

  test("halves of two marks do not make a third", () => {
    const shard = uniteShards(markOf("00aaabbb"), markOf("00cccddd"));
    expect(
      ["00aaabbb", "00cccddd", "00bbbccc", "01aaabbb"].map((id) =>
        hasMark(shard, id),
      ),
    ).toEqual([true, true, false, false]);
  });
});

describe("import", () => {
  const source = read(openTab(project, new MemoryStorage()), 3);
  source.saves.save("1", source.game);
  source.player.walk(["High"]);
  writeSettings(source.store, { textSpeed: 20 });
  const file = source.saves.exportAll();
  const changed = (change: (file) => void) => {
    const copy = JSON.parse(file);
    change(copy);
    return JSON.stringify(copy);
  };
  const playedTab = (storage: MemoryStorage) => {
    const tab = read(openTab(project, storage), 1);
    tab.saves.save("1", tab.game);
    tab.player.walk(["Low"]);
    return tab;
  };

  test("adds to what is there, overwrites no slot, and twice is once", () => {
    const tab = playedTab(new MemoryStorage());
    expect(
      tab.saves.importAll(`\ufeff${file.replaceAll("\n", "\r\n")}`),
    ).toEqual({ ok: true, slots: 1 });
    expect(tab.saves.importAll(file)).toEqual({ ok: true, slots: 0 });
    expect(lines(tab)).toEqual({ 1: "Line 1.", 2: "Line 3." });
    expect(readMetaVars(tab.store)).toMatchObject({
      "meta.score": 9,
      "meta.best": 1,
      "meta.last": 1,
    });
    expect(readSettings(tab.store)).toEqual({ textSpeed: 20 });
  });

  test.each([
    ["unreadable", ""],
    ["unreadable", "[]"],
    ["unreadable", file.slice(0, -40)],
    [
      "unreadable",
      changed(
        (it) =>
          (it.entries["slot:2"] = it.entries["slot:1"].replace(
            /"sum":\d/,
            '"sum":-1',
          )),
      ),
    ],
    ["unreadable", changed((it) => (it.entries["read:0"] = "1,x"))],
    [
      "unreadable",
      changed((it) => (it.entries.seen = '{"$format":1,"endings":7}')),
    ],
    ["unreadable", changed((it) => (it.entries["../other"] = "{}"))],
    ["other-game", changed((it) => (it.game = "other"))],
    ["newer-format", changed((it) => (it.paperstage = 2))],
    ["too-large", " ".repeat(10_000_001)],
    ["full", file],
  ])("%#: a file that is %s changes nothing", (reason, text) => {
    const storage = new MemoryStorage();
    const tab = playedTab(storage);
    const before = new Map(storage.items);
    storage.quota = storage.used + (reason === "full" ? 200 : 1e6);
    expect(tab.saves.importAll(text)).toEqual({ ok: false, reason });
    expect(storage.items).toEqual(before);
    expect([tab.store.fault, tab.store.unwritten.size]).toEqual([undefined, 0]);
  });

  test("a damaged slot goes along without spoiling the export", () => {
    const storage = new MemoryStorage();
    storage.setItem("paperstage:test:slot:5", "garbage");
    const text = playedTab(storage).saves.exportAll();
    expect(text).toContain("garbage");
    expect(openTab(project, new MemoryStorage()).saves.importAll(text)).toEqual(
      { ok: true, slots: 1 },
    );
  });
});
