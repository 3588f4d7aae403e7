// Files as editors and merges leave them.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  formatPo,
  parsePo,
  type PoFile,
} from "../../plugins/compiler/translate/po-file.ts";
import { writeFiles } from "../support/game.ts";
import { check, FRENCH, PLAYED, played, START, STORY } from "./pier.ts";
import { edit, entries, extract, read, translatedGame } from "./translator.ts";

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
    unit: fc.constantFrom(..."a \\\"'\n\r\t#~:|1é語😀"),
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

test("a written file has one header, with a line for each field, and keeps plural forms", () => {
  const text = [
    "# By Mio.",
    'msgid ""',
    'msgstr ""',
    '"Language: fr\\n"',
    '"Plural-Forms: nplurals=2; plural=(n > 1);\\n"',
    '"Content-Type: text/plain; charset=utf-8\\n"',
    "",
    'msgid "a \\"b\\""',
    'msgid_plural "\\"bs\\""',
    'msgstr[0] "un \\"b\\""',
    'msgstr[1] "des\\tb"',
    "",
    '#~ msgid "One\\ntwo"',
    '#~ msgstr "Un\\ndeux"',
    "",
  ].join("\n");
  expect(formatPo(parsePo(text, "") as PoFile)).toBe(text);
});
