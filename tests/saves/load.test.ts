import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { storyOf } from "../../plugins/project/project.ts";
import { capture } from "../../src/saves/capture.ts";
import { decode, encode } from "../../src/saves/codec.ts";
import type { Migration } from "../../src/saves/config.ts";
import { carry, loadText } from "../../src/saves/load.ts";
import { readMetaVars, readSettings } from "../../src/saves/store.ts";
import type { Story } from "../../src/story/story.ts";
import { plainText } from "../../src/story/text.ts";
import { longStory, readLines } from "./long-story.ts";
import { patchTrial, patchTrials } from "./patch-trial.ts";
import {
  compile,
  MemoryStorage,
  openTab,
  playTo,
  resume,
  saveOf,
  start,
} from "./support.ts";

test("random patches never misplace a save in silence", async () => {
  const { exists, right, silentlyWrong } = await patchTrials(1, 300);
  expect(silentlyWrong).toEqual([]);
  expect(right / exists).toBeGreaterThanOrEqual(0.99);
});

test("a new look-alike beside a choice that was answered once costs no lap", async () => {
  for (const seed of [101_905, 103_461])
    expect((await patchTrial(seed)).right).toBe(true);
});

describe("a long game", () => {
  const files = longStory(11_000);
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

  test("a fix a thousand lines back reaches the save", async () => {
    const number = Number(/\d+/.exec(player.state.at.file)![0]);
    const file = `chapter-${number - 4}.md`;
    const patched = {
      ...files,
      [file]: files[file].toSpliced(1, 0, "`coins += 1000`"),
    };
    const loaded = await resume(text, compile(patched));
    expect(loaded.player.state.vars.coins).toBe(
      Number(player.state.vars.coins) + 1000,
    );
  });

  test("a failed download is an error to retry, never a step down", async () => {
    for (const version of [
      project,
      compile({ ...files, "extra.md": "New." }),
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
    const tab = openTab(compile(longStory(84_000)), storage);
    readLines(tab.player, Infinity);
    for (let slot = 1; slot <= 24; slot++)
      tab.saves.save(String(slot), tab.game);
    expect(tab.player.state.steps).toBeGreaterThan(85_000);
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

test("a game is carried into other words with its backlog", async () => {
  const project = compile(["One.", "- Go", "  Two.", "- Stay"]);
  const source = storyOf(project);
  const scene = JSON.parse(
    JSON.stringify(source.scene("start.md"))
      .replace("One.", "Un.")
      .replace("Two.", "Deux."),
  );
  const player = playTo(start(project), "Two.", ["Go"]);
  const loaded = await carry(player.playthrough, {
    ...source,
    scene: () => scene,
  });
  expect(
    "history" in loaded &&
      loaded.history.map(({ state }) => state.messages[0]?.text),
  ).toEqual([undefined, "Un.", "Un.", "Deux."]);
});

describe("versions", () => {
  const version = (saveVersion: number, name: string, ...lines: string[]) =>
    compile({
      "game.yaml": `id: test\nsaveVersion: ${saveVersion}\nvars: { ${name}: 3 }`,
      "start.md": [...lines, "Left: {" + name + "}."],
    });
  const text = saveOf(
    playTo(start(version(1, "coins", "`coins -= 1`")), "Left"),
  );
  const rename: Migration = ({ vars }) => void (vars.gold = vars.coins);
  const inflate: Migration = ({ vars }) =>
    void (vars.gold = Number(vars.gold) * 10);
  const migrations = { 3: inflate, 2: rename };

  test("migrations run in order, on the base and on the snapshot", async () => {
    expect(
      await resume(text, version(3, "gold", "`gold -= 10`"), { migrations }),
    ).toMatchObject({ outcome: "resumed", by: "replay", rest: ["Left: 20."] });
    expect(
      await resume(text, version(3, "gold", "- A", "  B.", "- C", ""), {
        migrations,
      }),
    ).toMatchObject({ by: "relocation", rest: ["Left: 20."] });
  });

  test.each([
    ["no-migration", { 3: inflate }],
    ["migration-failed", { ...migrations, 3: () => JSON.parse("{") }],
    [
      "migration-failed",
      { ...migrations, 3: (save) => void (save.screen = null) },
    ],
  ])("%s names both versions", async (reason, migrations) => {
    expect(
      await loadText(text, storyOf(version(3, "gold")), { migrations }),
    ).toMatchObject({ outcome: "refused", reason, saved: 1, current: 3 });
  });

  test("a newer save, format or another game is refused", async () => {
    const story = storyOf(version(1, "coins"));
    const refusal = (changes: object) =>
      loadText(JSON.stringify({ ...JSON.parse(text), ...changes }), story);
    expect(await refusal({ saveVersion: 2 })).toMatchObject({
      reason: "newer",
      saved: 2,
      current: 1,
    });
    expect(await refusal({ format: 7, data: [] })).toMatchObject({
      reason: "newer-format",
      saved: 7,
      current: 1,
    });
    expect(await refusal({ game: "other" })).toMatchObject({
      reason: "other-game",
    });
    expect(await refusal({ size: 1e12 })).toMatchObject({
      reason: "unreadable",
    });
  });
});

describe("bad saves", () => {
  const lines = [
    "# A",
    "`once` Hello *you*.",
    "`n = random(1, 6)`",
    "- Go",
    "  `call` [b](#b)",
    "- Stay",
    "",
    "`ending x`",
    "# B",
    "`queue` [c](#c)",
    "Inside.",
    "`return`",
    "# C",
    "Late.",
  ];
  const project = compile(lines);
  const player = playTo(start(project), "Inside.", ["Go"]);
  const text = saveOf(player);

  test("damage to the data is noticed", async () => {
    const from = text.indexOf('"data"') + 8;
    for (let at = from; at < text.length - 8; at += 7) {
      const flipped =
        text.slice(0, at) + (text[at] === "A" ? "B" : "A") + text.slice(at + 1);
      expect(await loadText(text.slice(0, at), storyOf(project))).toMatchObject(
        { reason: "unreadable" },
      );
      // A flip may hit a part of the code table that nothing uses.
      expect([
        { outcome: "refused", reason: "unreadable" },
        decode(text, project.game),
      ]).toContainEqual(decode(flipped, project.game));
    }
  });

  test("a link cannot be smuggled into a message", () => {
    const save = JSON.parse(JSON.stringify(capture(player.playthrough)));
    save.snapshot.state.messages[0].text = [
      { type: "link", url: "javascript:1", children: ["x"] },
    ];
    expect(decode(encode(save), project.game)).toMatchObject({
      reason: "unreadable",
    });
  });

  test("no value anywhere in a save makes a load throw", async () => {
    const stories = [project, compile(["New.", ...lines])].map(storyOf);
    const json = JSON.stringify(capture(player.playthrough));
    const slots = (value: object): [object, string][] =>
      Object.entries(value).flatMap(([key, part]) => [
        [value, key],
        ...(part && typeof part === "object" ? slots(part) : []),
      ]);
    const junk = fc.constantFrom(
      undefined,
      null,
      -1,
      0,
      3,
      1e15,
      "",
      "start.md",
      "constructor",
      "start",
      "choice",
      "table",
      [],
      {},
      true,
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.nat(), junk), { minLength: 1, maxLength: 2 }),
        async (changes) => {
          const save = JSON.parse(json);
          const all = slots(save);
          for (const [at, value] of changes)
            Reflect.set(...all[at % all.length], structuredClone(value));
          for (const story of stories)
            expect(await loadText(encode(save), story)).toHaveProperty(
              "outcome",
            );
        },
      ),
      { seed: 1, numRuns: 600 },
    );
  });
});

// Never change or remove a folder there. A new format adds one.
describe.each(readdirSync(path.join(import.meta.dirname, "fixtures")))(
  "what %s stored",
  (folder) => {
    const read = (name: string) =>
      readFileSync(
        path.join(import.meta.dirname, "fixtures", folder, name),
        "utf8",
      );
    const { sources, slots, picked } = JSON.parse(read("game.json"));
    const project = compile(sources);
    const moved = compile({
      ...sources,
      "start.md": sources["start.md"]
        .replace("# Pier", "# Jetty\nA new line.")
        .replaceAll("#pier", "#jetty"),
    });

    test("opens from storage and from an export, in its own story and a patched one", async () => {
      const storage = new MemoryStorage();
      storage.items = new Map(Object.entries(JSON.parse(read("storage.json"))));
      const importer = openTab(project, new MemoryStorage());
      expect(importer.saves.importAll(read("export.json"))).toMatchObject({
        ok: true,
      });

      for (const { saves, store } of [openTab(project, storage), importer]) {
        expect(saves.meta.has(picked)).toBe(true);
        expect(saves.meta.seen("endings")).toEqual(["home"]);
        expect(readMetaVars(store)).toEqual({ "meta.cleared": true });
        expect(readSettings(store)).toEqual({ textSpeed: 80 });
        for (const [name, { vars, line }] of Object.entries(slots)) {
          for (const version of [project, moved]) {
            const loaded = await saves.load(name, storyOf(version));
            expect(loaded.outcome).toBe("resumed");
            expect(loaded.by).not.toBe("relocation");
            expect(loaded.history.at(-1).state.vars).toEqual(vars);
            expect(
              plainText(loaded.history.at(-1).state.messages.at(-1).text),
            ).toBe(line);
          }
        }
      }
    });
  },
);
