import { afterEach, expect, test, vi } from "vitest";
import { storyOf } from "../../../plugins/compiler/project/project.ts";
import {
  markOf,
  readMarks,
  uniteShards,
} from "../../../src/saves/storage/read-marks.ts";
import { readMetaVars } from "../../../src/saves/storage/store.ts";
import { compile, MemoryStorage, openTab } from "../support.ts";
import { META, project, read } from "./tabs.ts";

afterEach(() => void vi.unstubAllGlobals());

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
    ["00aaabbb", "00cccddd", "00bbbccc", "01aaabbb"].map(
      readMarks({ read: () => shard }),
    ),
  ).toEqual([true, true, false, false]);
});
