import { readFileSync, statSync } from "node:fs";
import subsetFont from "subset-font";
import { expect, test } from "vitest";
import { packEditions } from "../../plugins/site/astro/files/editions.ts";
import { charactersOf } from "../../plugins/compiler/fonts/characters.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { GAME_YAML, writeGame } from "../support/game.ts";
import { compile } from "../support/story.ts";
import { FONT, translatedGame } from "./translator.ts";

test("each language gets a small cut of the font, or of its own", async () => {
  const dir = await translatedGame(
    {
      "game.yaml": `${GAME_YAML}fonts: { text: fonts/a.ttf, languages: { ru: { heading: fonts/a.ttf } } }`,
      "fonts/a.ttf": FONT,
      "start.md": ["Hello."],
    },
    { "Hello.": "Здравствуйте." },
    "ru",
  );
  const { editions } = await packEditions(await loadProject(dir), false);
  expect(editions.map(({ data }) => Object.keys(data.fonts))).toEqual([
    ["text"],
    ["heading"],
  ]);
  const [english, russian] = editions.map(
    ({ fonts }) => statSync([...fonts.values()][0]).size,
  );
  expect(english).toBeLessThan(russian);
  expect(russian).toBeLessThan(FONT.length / 30);

  const cut = readFileSync([...editions[0].fonts.values()][0]);
  const options = { targetFormat: "sfnt", preserveNameIds: [13] } as const;
  const licence = Buffer.from("Permission is hereby granted", "utf16le");
  expect((await subsetFont(cut, "H", options)).includes(licence.swap16())).toBe(
    true,
  );
});

test("the cut has what is shown, and whole alphabets where a name can be typed", () => {
  const lines = ["Mio: {語|ご} 𠮷 ب", "", "- Да"];
  const shown = charactersOf(compile(lines), { start: "始" });
  for (const character of "語ご𠮷بДレ始Z7") expect(shown).toContain(character);
  const typed = charactersOf(compile(['`input player "?"`', ...lines]), {});
  for (const character of "خЖぬé") {
    expect(shown).not.toContain(character);
    expect(typed).toContain(character);
  }
  expect(typed).not.toContain("誠");
});

test("a font that is cut short is named at its line", async () => {
  const dir = writeGame({
    "game.yaml": "title: A\nfonts: { text: a.ttf }",
    "a.ttf": FONT.subarray(0, 200),
    "start.md": ["Hi."],
  });
  const { report } = await packEditions(await loadProject(dir), false);
  expect(report.diagnostics).toMatchObject([
    { code: "bad-font", file: "content/game.yaml", line: 2 },
  ]);
});
