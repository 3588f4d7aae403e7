// What becomes of translations when the writer edits the story.
import { existsSync, renameSync, rmSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { writeIds } from "../../plugins/compiler/ids/write-ids.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { writeFiles, writeGame } from "../support/game.ts";
import { paperstage } from "../support/site.ts";
import { check, FRENCH, PLAYED, played, START, STORY } from "./pier.ts";
import {
  edit,
  entries,
  extract,
  idOf,
  read,
  translatedGame,
} from "./translator.ts";

const toReview = async (dir: string) =>
  (await check(dir)).diagnostics
    .filter(({ code }) => code === "review-translation")
    .map(
      ({ file, line }) =>
        read(dir, file.slice("content/".length)).split("\n")[line - 1],
    );

test("a reworded text shows the source, and is listed, until its translation is reviewed", async () => {
  const dir = await translatedGame(STORY, FRENCH);
  edit(dir, "start.md", "leaves at ten", "leaves at eleven");
  edit(dir, "start.md", "the brass key", "a brass key");
  await writeIds(await loadProject(dir));
  const listed = [
    'msgstr "Le dernier bac part à dix heures."',
    'msgstr "Clé trouvée"',
  ];
  const withSource = (hour: string) =>
    PLAYED.map((line) =>
      line.replace(
        "Le dernier bac part à dix heures.",
        `The last ferry leaves at ${hour}.`,
      ),
    );
  expect(await played(dir)).toEqual(withSource("eleven"));
  expect(await toReview(dir)).toEqual(listed);

  expect(await extract(dir)).toMatchObject({ review: 2, obsolete: 0 });
  edit(dir, "start.md", "at eleven", "at twelve");
  await extract(dir);
  expect(
    entries(dir, START).find(({ msgid }) => msgid.includes("twelve"))!.comments,
  ).toMatchObject({
    flag: "fuzzy",
    previous: 'msgid "The last ferry leaves at ten."',
  });
  expect(await played(dir)).toEqual(withSource("twelve"));
  expect(await toReview(dir)).toEqual(listed);

  edit(dir, START, /#, fuzzy\n/g, "");
  await extract(dir);
  expect(await toReview(dir)).toEqual([]);
  expect(await played(dir)).toEqual(PLAYED);
});

test("a translation outlives a mended typo, and one command brings it back after a rewording", async () => {
  const dir = await translatedGame(STORY, FRENCH);
  const id = await idOf(dir, "The last ferry leaves at ten.");
  edit(dir, "start.md", "leaves at ten.", "leaves at *ten*!");
  expect(await played(dir)).toEqual(PLAYED);

  edit(dir, "start.md", "leaves at", "goes at");
  edit(dir, "start.md", "sounds twice", "sounds once");
  const untranslated = async () =>
    (await played(dir)).filter((line) => !PLAYED.includes(line));
  expect(await untranslated()).toHaveLength(2);
  await paperstage("confirm", dir, "--id", id);
  expect(await untranslated()).toEqual(["The horn sounds once."]);
  await expect(paperstage("confirm", dir, "--id", id)).rejects.toMatchObject({
    code: 1,
  });
  const { stdout } = await paperstage("confirm", dir);
  expect(stdout).toContain("La sirène retentit deux fois.");
  expect(await untranslated()).toEqual([]);
  expect(await toReview(dir)).toEqual([]);
});

test("a removed line's work is kept, and comes back with the line", async () => {
  const dir = await translatedGame(STORY, FRENCH);
  edit(dir, START, "#: content/start.md:3", "# Ask Mio.\n$&");
  edit(dir, "start.md", "The horn sounds twice.\n", "");
  await extract(dir);
  expect(entries(dir, START, "obsolete")).toMatchObject([
    {
      msgstr: ["La sirène retentit deux fois."],
      comments: { translator: "Ask Mio." },
    },
  ]);
  writeFiles(dir, { "start.md": STORY });
  expect(await extract(dir)).toMatchObject({ review: 0, obsolete: 0 });
  expect(await played(dir)).toEqual(PLAYED);
  expect(read(dir, START)).toContain("# Ask Mio.");
});

test("translations follow a renamed scene", async () => {
  const dir = await translatedGame(
    { "start.md": ["[Go](pier.md)"], "pier.md": STORY },
    FRENCH,
  );
  renameSync(`${dir}/content/pier.md`, `${dir}/content/quay.md`);
  edit(dir, "start.md", "pier", "quay");
  expect(await played(dir)).toEqual(PLAYED);
  expect(await extract(dir)).toMatchObject({
    review: 0,
    removed: ["content/locales/fr/pier.po"],
  });
  expect(read(dir, "locales/fr/quay.po")).toContain("Clé trouvée");
  expect(await played(dir)).toEqual(PLAYED);
});

test("lines that lost their ids are found by their words", async () => {
  const dir = await translatedGame(STORY, FRENCH);
  rmSync(`${dir}/content/start.md.ids`);
  edit(dir, "start.md", "# The pier", "# The quay");
  expect(await extract(dir)).toMatchObject({ review: 2, obsolete: 0 });
  expect(await played(dir)).toEqual(PLAYED);
});

test("a stale translation that no longer compiles gives way to the source", async () => {
  const dir = await translatedGame(["Good evening to you, {player}."], {
    "Good evening to you, {player}.": "Bonsoir, {player}.",
  });
  edit(dir, "game.yaml", "player:", "players:");
  edit(dir, "start.md", "{player}", "{players}");
  expect(await played(dir)).toEqual(["Good evening to you, Sam.", "= end"]);
  expect((await check(dir)).diagnostics).toContainEqual(
    expect.objectContaining({
      code: "review-translation",
      severity: "warning",
    }),
  );
});

test("no sequence of edits loses a translation", async () => {
  const LINES = [
    "Yes.",
    "Yes.",
    "Mio: The tide is out.",
    "Mio: The tide is in.",
    '`toast "Key"`',
    '`toast "Keys"`',
    "# Later",
    "A gull lands.",
  ];
  const scene = fc.array(fc.constantFrom(...LINES), { maxLength: 5 });
  const versions = fc.array(fc.tuple(scene, scene), {
    minLength: 3,
    maxLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(versions, async (all) => {
      const dir = writeGame([]);
      const names = ["start", "other"].map((name) => `locales/fr/${name}.po`);
      const present = () =>
        names.filter((name) => existsSync(`${dir}/content/${name}`));
      let written = 0;
      for (const [start, other] of all) {
        writeFiles(dir, { "start.md": start, "other.md": other });
        await extract(dir);
        const kept = present().flatMap(
          (name) => read(dir, name).match(/work \d+/g) ?? [],
        );
        expect(new Set(kept).size).toBe(written);
        expect((await extract(dir)).written).toEqual([]);
        for (const name of present())
          writeFiles(dir, {
            [name]: read(dir, name).replace(
              /(?<!msgid ""\n)msgstr ""/g,
              () => `msgstr "work ${written++}"`,
            ),
          });
      }
    }),
    { seed: 9, numRuns: 20 },
  );
});
