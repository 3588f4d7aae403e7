import { existsSync, renameSync, rmSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkProject } from "../../plugins/check/check-project.ts";
import { writeIds } from "../../plugins/ids/write-ids.ts";
import { loadProject } from "../../plugins/project/load-project.ts";
import { inLanguage } from "../../plugins/translate/in-language.ts";
import {
  formatPo,
  parsePo,
  type PoFile,
} from "../../plugins/translate/po-file.ts";
import { GAME_YAML, writeFiles, writeGame } from "../support/game.ts";
import { paperstage } from "../support/site.ts";
import { transcriptOf } from "../support/story.ts";
import {
  edit,
  entries,
  extract,
  fill,
  read,
  translatedGame,
} from "./translator.ts";

const START = "locales/fr/start.po";
const STORY = [
  "# The pier",
  "Mio: The last ferry leaves at ten.",
  "The horn sounds twice.",
  '`toast "You found the brass key"`',
  '`ending alone "All alone"`',
];
const FRENCH = {
  "The last ferry leaves at ten.": "Le dernier bac part à dix heures.",
  "The horn sounds twice.": "La sirène retentit deux fois.",
  "You found the brass key": "Clé trouvée",
  "All alone": "Tout seul",
};
const PLAYED = [
  "Mio> Le dernier bac part à dix heures.",
  "La sirène retentit deux fois.",
  "= alone",
];

const played = async (dir: string) =>
  transcriptOf(inLanguage(await loadProject(dir), "fr"));
const check = async (dir: string) => checkProject(await loadProject(dir));
const toReview = async (dir: string) =>
  (await check(dir)).diagnostics
    .filter(({ code }) => code === "review-translation")
    .map(
      ({ file, line }) =>
        read(dir, file.slice("content/".length)).split("\n")[line - 1],
    );

test("every kind of text is extracted, with its speaker and context", async () => {
  const dir = writeGame({
    "game.yaml": `${GAME_YAML}title: Ferry\ncredits: [Thanks]\ndescriptions: { props/key: A key }`,
    "backgrounds/pier.svg": "<svg/>",
    "start.md": [
      "# The pier",
      "![A pier](backgrounds/pier.svg)",
      'Mio (as "???"): One *two*\\',
      "three.",
      '`input player "Name?"` `modal "Part two"`',
      "",
      '- `needs key "Locked"` Open it',
      "",
      "  It opens.",
      "- [Leave](act/end.md)",
      "",
      "Later.",
    ],
    "act/end.md": ['`ending out "Out"`'],
    "../paperstage.config.ts":
      'export default { strings: { map: "Map" }, settings: { gore: { label: "Gore", default: true } } }',
  });
  await extract(dir);
  const sources = (name: string) =>
    entries(dir, `locales/fr/${name}.po`).map(({ msgid }) => msgid);
  expect(sources("start").sort()).toEqual(
    [
      "The pier",
      "A pier",
      "???",
      "One *two*\nthree.",
      "Name?",
      "Part two",
      "Locked",
      "Open it",
      "It opens.",
      "Leave",
      "Later.",
    ].sort(),
  );
  expect(sources("act/end")).toEqual(["Out"]);
  expect(sources("game")).toEqual(["Ferry", "Mio", "レン", "A key", "Thanks"]);
  expect(sources("interface")).toEqual(
    expect.arrayContaining(["Start", "Map", "Gore"]),
  );

  const notes = Object.fromEntries(
    entries(dir, START).map(({ msgid, comments }) => [
      msgid,
      comments!.extracted,
    ]),
  );
  expect(notes["One *two*\nthree."]).toBe("Speaker: Mio\nSection: The pier");
  expect(notes["It opens."]).toBe(
    "Narration\nSection: The pier\nAfter the option: Open it",
  );
  expect(notes["Later."]).toBe("Narration\nSection: The pier");
});

describe("after an edit", () => {
  test("a reworded text shows its old translation, and is listed until it is reviewed", async () => {
    const dir = await translatedGame(STORY, FRENCH);
    edit(dir, "start.md", "leaves at ten", "leaves at eleven");
    edit(dir, "start.md", "the brass key", "a brass key");
    await writeIds(await loadProject(dir));
    const listed = [
      'msgstr "Le dernier bac part à dix heures."',
      'msgstr "Clé trouvée"',
    ];
    expect(await played(dir)).toEqual(PLAYED);
    expect(await toReview(dir)).toEqual(listed);

    expect(await extract(dir)).toMatchObject({ review: 2, obsolete: 0 });
    edit(dir, "start.md", "at eleven", "at twelve");
    await extract(dir);
    expect(
      entries(dir, START).find(({ msgid }) => msgid.includes("twelve"))!
        .comments,
    ).toMatchObject({
      flag: "fuzzy",
      previous: 'msgid "The last ferry leaves at ten."',
    });
    expect(await played(dir)).toEqual(PLAYED);
    expect(await toReview(dir)).toEqual(listed);

    edit(dir, START, /#, fuzzy\n/g, "");
    await extract(dir);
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
        code: "unknown-variable",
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
});

describe("files as they are saved", () => {
  const POEDIT =
    '"Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n"X-Generator: Poedit 3.4\\n"\n';
  test.each<[string, (text: string) => string]>([
    [
      "a byte-order mark and CRLF",
      (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
    ],
    [
      "folded strings",
      (text) => text.replace(/^(msgstr|msgid) "(\S+ )/gm, '$1 ""\n"$2"\n"'),
    ],
    ["an editor's headers", (text) => text.replace('"MIME', `${POEDIT}$&`)],
    [
      "decomposed accents and no last line end",
      (text) => text.normalize("NFD").trimEnd(),
    ],
    [
      "no comments and no header",
      (text) => text.slice(text.indexOf("\n\n")).replace(/^#.*\n/gm, ""),
    ],
  ])("%s", async (_, save) => {
    const dir = await translatedGame(STORY, FRENCH);
    writeFiles(dir, { [START]: save(read(dir, START)) });
    expect(await played(dir)).toEqual(PLAYED);
    const hadEditor = read(dir, START).includes("Poedit");
    edit(dir, "start.md", "# The pier\n", "$&\n");
    expect(await extract(dir)).toMatchObject({
      written: [`content/${START}`],
      review: 0,
      obsolete: 0,
    });
    expect(read(dir, START).includes(POEDIT)).toBe(hadEditor);
    expect(await played(dir)).toEqual(PLAYED);
  });

  test("of two translations that a merge left, the second is kept too", async () => {
    const dir = await translatedGame(STORY, FRENCH);
    edit(
      dir,
      START,
      /(msgctxt.*\nmsgid "The horn.*\n)msgstr.*\n/,
      '$&\n$1msgstr "Deux coups."\n',
    );
    await extract(dir);
    expect(await played(dir)).toEqual(PLAYED);
    expect(entries(dir, START, "obsolete")).toMatchObject([
      { msgstr: ["Deux coups."] },
    ]);
  });

  test.each([
    ['msgstr "Il dit "non" encore"', 0],
    ['msgstr "Jamais fermé', 0],
    ["msgstr “Courbes”", 0],
    ['msgstr "a"\nmsgstr "b"', 0],
    ['msgstr "a"\n=======', 1],
  ])("%j is refused at its line", async (broken, below) => {
    const dir = await translatedGame(STORY, FRENCH);
    const line =
      read(dir, START).split("\n").indexOf('msgstr "Clé trouvée"') + 1 + below;
    edit(dir, START, 'msgstr "Clé trouvée"', broken);
    expect((await check(dir)).diagnostics).toContainEqual(
      expect.objectContaining({
        code: "bad-po",
        file: `content/${START}`,
        line,
      }),
    );
  });

  test("any text reads back as it was written", async () => {
    const text = fc.string({
      unit: fc.constantFrom(..."a \\\"'\n\t#~:|1é語😀"),
      minLength: 1,
    });
    await fc.assert(
      fc.property(text, text, fc.boolean(), (source, translation, obsolete) => {
        const entry = { context: "12345678", source, translation, obsolete };
        const written = formatPo({
          headers: {},
          entries: [{ ...entry, comments: {}, file: "", line: 0 }],
        });
        expect((parsePo(written, "") as PoFile).entries).toMatchObject([entry]);
      }),
      { seed: 9, numRuns: 300 },
    );
  });
});

test("the commands extract, play and report, and leave a broken file alone", async () => {
  const dir = writeGame(STORY);
  await expect(
    paperstage("translate", dir, "--lang", "../x"),
  ).rejects.toMatchObject({ code: 2 });
  await paperstage("translate", dir, "--lang", "pt_br");
  await fill(dir, { "The horn sounds twice.": "Duas vezes." }, "pt-BR");
  const { stdout } = await paperstage("play", dir, "--json", "--lang", "pt-BR");
  expect(stdout).toContain('"text":"The last ferry leaves at ten."');
  expect(stdout).toContain('"text":"Duas vezes."');
  expect((await paperstage("check", dir)).stdout).toContain(
    "Language pt-BR: story 1 of 7 (14%); interface 0 of",
  );

  const name = "locales/pt-BR/start.po";
  edit(dir, name, 'vezes."', "vezes.");
  const broken = read(dir, name);
  await expect(
    paperstage("translate", dir, "--lang", "pt-BR"),
  ).rejects.toMatchObject({ code: 1 });
  expect(read(dir, name)).toBe(broken);
}, 60_000);
