import { expect, test } from "vitest";
import {
  readMetaVars,
  readSettings,
  writeSettings,
} from "../../../src/saves/storage/store.ts";
import { MemoryStorage, openTab } from "../support.ts";
import { lines, load, project, read } from "./tabs.ts";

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
  expect(tab.saves.importAll(`\ufeff${file.replaceAll("\n", "\r\n")}`)).toEqual(
    { ok: true, added: [{ from: "1", to: "2" }], settings: { textSpeed: 20 } },
  );
  expect(tab.saves.importAll(file)).toMatchObject({ ok: true, added: [] });
  expect(tab.saves.list()[0].name).toBe("1");
  expect(lines(tab)).toEqual({ 1: "Line 1.", 2: "Line 3." });
  expect(readMetaVars(tab.store)).toMatchObject({
    "meta.score": 9,
    "meta.best": 1,
    "meta.last": 1,
  });
  expect(readSettings(tab.store)).toEqual({});
});

test("on a new device, Continue and the names of saves come along", async () => {
  const tab = playedTab(new MemoryStorage());
  tab.player.rewind(5);
  tab.saves.save("2", tab.game);
  tab.saves.label(tab.saves.list()[1], "Before the fork");
  await load(tab, "1");
  const other = openTab(project, new MemoryStorage());
  other.saves.importAll(tab.saves.exportAll());
  expect(other.saves.list()[0]).toMatchObject({
    name: "1",
    label: "Before the fork",
  });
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
  expect(
    openTab(project, new MemoryStorage()).saves.importAll(text),
  ).toMatchObject({
    added: [{ from: "1", to: "1" }],
  });
});
