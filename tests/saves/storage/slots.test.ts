import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { storyOf } from "../../../plugins/compiler/project/project.ts";
import {
  openStore,
  readSettings,
  writeSettings,
} from "../../../src/saves/storage/store.ts";
import { begin as newGame } from "../../../src/story/state.ts";
import type { Value } from "../../../src/story/values.ts";
import { compile, MemoryStorage, openTab } from "../support.ts";
import { autosaving, lines, load, project, read, type Tab } from "./tabs.ts";

afterEach(() => void vi.unstubAllGlobals());

test("autosaves rotate, newest first, and an unchanged game is not saved again", () => {
  const tab = autosaving(openTab(project, new MemoryStorage()), 5);
  tab.saves.autosave(tab.game);
  expect(Object.values(lines(tab))).toEqual(["Line 5.", "Line 4.", "Line 3."]);
});

test("a continued game goes on rotating through the same three", async () => {
  const storage = new MemoryStorage();
  autosaving(openTab(project, storage), 3);
  const tab = openTab(project, storage);
  tab.game.restore((await tab.saves.load("auto-3", storyOf(project))).history);
  tab.saves.enter(tab.game);
  expect(Object.values(lines(autosaving(tab, 3)))).toEqual([
    "Line 6.",
    "Line 5.",
    "Line 4.",
  ]);
});

test("no tab's latest progress is lost to the others, and a quiet tab does not pass for the newest", () => {
  const storage = new MemoryStorage();
  const tabs = [1, 2, 3, 4].map(() => openTab(project, storage));
  tabs.forEach((tab, at) => autosaving(tab, 3 * at + 2));
  tabs[0].saves.autosave(tabs[0].game);
  expect(Object.values(lines(tabs[0]))).toEqual(
    [11, 10, 9, 8, 5, 2].map((number) => `Line ${number}.`),
  );
});

test("another tab's quick save moves to a numbered slot, and one's own is replaced", () => {
  const storage = new MemoryStorage();
  const [a, b] = [
    read(openTab(project, storage), 5),
    read(openTab(project, storage), 2),
  ];
  a.saves.save("quick", a.game);
  expect(b.saves.save("quick", b.game)).toEqual({ movedTo: "1" });
  read(b, 1).saves.save("quick", b.game);
  expect(lines(a)).toEqual({ quick: "Line 3.", 1: "Line 5." });
});

test("a game whose last state is a quick save outlasts the next game's quick save", () => {
  const tab = read(openTab(project, new MemoryStorage()), 5);
  tab.saves.save("quick", tab.game);
  tab.saves.leave(tab.game);
  tab.player.rewind(1);
  tab.saves.enter(tab.game);
  tab.saves.save("quick", tab.game);
  expect(lines(tab)).toEqual({ quick: "Line 1.", "left-1": "Line 5." });
});

test("a finished game is not set aside", () => {
  const storage = new MemoryStorage();
  autosaving(openTab(project, storage), 3).player.walk(["High"]);
  const tab = autosaving(openTab(project, storage), 4);
  expect(Object.keys(lines(tab)).sort()).toEqual([
    "auto-1",
    "auto-2",
    "auto-3",
  ]);
});

test("loading again and again keeps the longest and the latest attempts, and no more", async () => {
  const tab = read(openTab(project, new MemoryStorage()), 1);
  tab.saves.save("quick", tab.game);
  for (const length of [9, 1, 8, 2, 7, 3, 1, 1, 5, 4])
    await load(read(tab, length), "quick");
  expect(Object.values(lines(tab))).toEqual(
    [1, 5, 6, 8, 9, 10].map((number) => `Line ${number}.`),
  );
});

test("whatever tabs do, the place where each playthrough was last left can be loaded", async () => {
  const move = fc.tuple(
    fc.nat(1),
    fc.constantFrom("read", "read", "auto", "quick", "load", "start", "close"),
    fc.nat(20),
  );
  const long = compile({
    "game.yaml": "id: test\nvars: { game: 0 }",
    "start.md": ["# Top", "One.", "[Again](#top)"],
  });
  const stateIn = async (tab: Tab, name: string) =>
    (await tab.saves.load(name, storyOf(long))).history.at(-1).state;

  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 25 }), async (moves) => {
      const storage = new MemoryStorage();
      let games = 0;
      const begin = (tab = openTab(long, storage)) => {
        const vars = { game: ++games };
        tab.game.restore([{ state: newGame(long.game, { seed: 1, vars }) }]);
        tab.saves.enter(tab.game);
        return read(tab, 2);
      };
      const tabs = [begin(), begin()];
      const lastLeft = new Map<Value, number>();
      for (const [at, action, which] of moves) {
        const tab = tabs[at];
        const { vars, steps } = tab.game.state;
        const slots = tab.saves.list();
        if (action === "read") read(tab, 1 + which);
        else if (action === "auto") autosaving(tab, 4);
        else if (action === "quick") tab.saves.save("quick", tab.game);
        else if (action === "load" && slots.length > 0)
          await load(tab, slots[which % slots.length].name, long);
        else if (action === "start") {
          tab.saves.leave(tab.game);
          begin(tab);
          lastLeft.set(vars.game, steps);
        } else if (action === "close") {
          tab.saves.autosave(tab.game);
          tabs[at] = begin();
          lastLeft.set(vars.game, steps);
        }
        // A playthrough that is open again is not left.
        for (const { game } of tabs) lastLeft.delete(game.state.vars.game);
      }
      const kept = await Promise.all(
        tabs[0].saves.list().map(({ name }) => stateIn(tabs[0], name)),
      );
      for (const [game, steps] of lastLeft) {
        const ofIt = kept.filter(({ vars }) => vars.game === game);
        // Further on, if another tab went on from the same save.
        expect(Math.max(...ofIt.map((it) => it.steps))).toBeGreaterThanOrEqual(
          steps,
        );
      }
    }),
    { seed: 16, numRuns: 25 },
  );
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
  expect(tab.saves.save("1", tab.game)).toEqual({});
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
