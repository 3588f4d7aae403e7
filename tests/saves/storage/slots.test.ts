import { afterEach, expect, test, vi } from "vitest";
import { storyOf } from "../../../plugins/compiler/project/project.ts";
import {
  openStore,
  readSettings,
  writeSettings,
} from "../../../src/saves/storage/store.ts";
import { MemoryStorage, openTab } from "../support.ts";
import { autosaving, lines, project, read } from "./tabs.ts";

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
