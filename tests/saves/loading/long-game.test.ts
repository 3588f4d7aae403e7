import { describe, expect, test } from "vitest";
import { storyOf } from "../../../plugins/compiler/project/project.ts";
import { decode } from "../../../src/saves/codec.ts";
import { loadText } from "../../../src/saves/load/load.ts";
import { type Story } from "../../../src/story/story.ts";
import { longStory } from "../../support/long-story.ts";
import {
  compile,
  MemoryStorage,
  openTab,
  readLines,
  resume,
  saveOf,
  start,
} from "../support.ts";
import { type State } from "../../../src/story/state.ts";
import { countsOf } from "../../../src/story/tally.ts";

describe("a long game", () => {
  const files = longStory(135_000);
  const project = compile(files);
  const player = readLines(start(project), 10_000);
  const text = saveOf(player);

  test("a slot stays within 8 kB at every point of 10,000 lines", () => {
    const reader = start(project);
    for (let lines = 0; lines < 10_000; lines += 125)
      expect(
        Buffer.byteLength(saveOf(readLines(reader, 125))),
      ).toBeLessThanOrEqual(8000);
  });

  test("the same story gives the same state and backlog, from the last two files alone", async () => {
    const story = storyOf(project);
    const touched = new Set<string>();
    const loaded = await loadText(text, {
      ...story,
      scene: (file) => (touched.add(file), story.scene(file)),
    });
    expect(loaded).toMatchObject({
      by: "snapshot",
      history: player.bookmark(),
    });
    expect(touched.size).toBeLessThanOrEqual(2);
  });

  test("loading and saving again keeps the whole trace", async () => {
    const again = saveOf((await resume(text, project)).player);
    expect(decode(again, project.game)).toEqual(decode(text, project.game));
  });

  test("a fix to a count that is older than the trace is left out, rather than given in part", async () => {
    const fixed = Object.entries(files).map(([file, text]) => [
      file,
      text.replaceAll("coins += 1", "coins += 2"),
    ]);
    const loaded = await resume(text, compile(Object.fromEntries(fixed)));
    expect(loaded.player.state.vars).toEqual(player.state.vars);
    expect(loaded.changed).toEqual([]);
  });

  test("a failed download is an error to retry, never a step down", async () => {
    for (const version of [
      project,
      compile({ ...files, "start.md": `New.\n\n${files["start.md"]}` }),
    ]) {
      const whole = storyOf(version);
      const arrived = new Set<string>();
      let failures = 0;
      let online = false;
      const story: Story = {
        ...whole,
        scene: (file) => (arrived.has(file) ? whole.scene(file) : undefined),
        async load(need) {
          if (!("file" in need) || arrived.has(need.file)) return;
          if ((online = !online)) throw new Error("offline");
          arrived.add(need.file);
        },
      };
      let loaded;
      while (
        !(loaded = await loadText(text, story).catch(() => void failures++))
      );
      expect(failures).toBeGreaterThan(0);
      expect(loaded).toMatchObject({
        outcome: "resumed",
        by: version === project ? "snapshot" : "replay",
      });
    }
  });

  test("24 slots and the read marks of a million words fit in 1 MB", () => {
    const storage = new MemoryStorage();
    const tab = openTab(compile(longStory(1e6)), storage);
    readLines(tab.player, Infinity);
    for (let slot = 1; slot <= 24; slot++)
      tab.saves.save(String(slot), tab.game);
    expect(tab.player.state.steps).toBeGreaterThan(80_000);
    // Browsers count UTF-16 or UTF-8.
    expect(2 * storage.used).toBeLessThan(1e6);
    expect(Buffer.byteLength([...storage.items].flat().join(""))).toBeLessThan(
      1e6,
    );
  });
});

test("the lap of a loop with no choice outlasts loads, rewinds and a moving base", async () => {
  const loop = (...lines: string[]) =>
    compile([
      "# Loop",
      "`n += 1`",
      ...lines,
      "Tick.",
      "Tock {n}.",
      "[again](#loop)",
    ]);
  let player = start(loop());
  for (let round = 0; round < 6; round++) {
    readLines(player, 1203).rewind(player.state.steps - 50);
    player = (await resume(saveOf(player), loop())).player;
    const loaded = await resume(saveOf(player), loop("New."));
    expect(loaded).toMatchObject({ outcome: "resumed", by: "replay" });
  }
});

test("a mark costs a save under 20 bytes", async () => {
  const project = compile(
    Array.from({ length: 5000 }, (_, n) => `\`once\` Line ${n}.`),
  );
  const player = readLines(start(project), 5000);
  const text = saveOf(player);
  expect(text.length).toBeLessThan(20 * 5000);
  expect((await resume(text, project)).player.state).toEqual(player.state);
});

describe("a game with many marks", () => {
  const project = compile(
    Array.from(
      { length: 400 },
      (_, n) => `# s${n}\n\`once\` Line {visits("#s${n}")} of ${n}.`,
    ),
  );
  const marksOf = ({ marks }: State) => Object.fromEntries(countsOf(marks));

  test("saves from any point of it load in any order, also after a rewind", async () => {
    const player = start(project);
    const saves = [40, 300, -150, 20, 180].map((lines) => {
      if (lines < 0) player.rewind(player.state.steps + lines);
      else readLines(player, lines);
      return { text: saveOf(player), history: player.bookmark() };
    });
    for (const { text, history } of [...saves.toReversed(), ...saves]) {
      const loaded = await resume(text, project);
      expect(loaded.history.length).toBeGreaterThan(40);
      for (const at of [-1, -40])
        expect(marksOf(loaded.history.at(at)!.state)).toEqual(
          marksOf(history.at(at)!.state),
        );
    }
  });

  test("a later save holds the same pages, and damage to one is noticed", () => {
    const player = start(project);
    const [early, late] = [200, 190].map((lines) =>
      JSON.parse(saveOf(readLines(player, lines))),
    );
    expect(early.pages.length).toBeGreaterThan(5);
    expect(late.pages.slice(0, early.pages.length)).toEqual(early.pages);
    const damaged = JSON.stringify({ ...late, pages: late.pages.slice(1) });
    expect(decode(damaged, project.game)).toMatchObject({
      reason: "unreadable",
    });
  });
});
