import { describe, expect, test } from "vitest";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { placeholdersOf } from "../../plugins/compiler/translate/interface-texts.ts";
import { builtInWords } from "../../plugins/compiler/translate/interface-words.ts";
import {
  describeLanguage,
  findLocales,
} from "../../plugins/compiler/translate/languages.ts";
import { translateProject } from "../../plugins/compiler/translate/translation.ts";
import { matchLanguage } from "../../src/locale/match-language.ts";
import { SHIPPED } from "../../src/locale/words.ts";
import { GAME_YAML } from "../support/game.ts";
import { translatedGame } from "./translator.ts";

describe("the interface", () => {
  const english = builtInWords("en");
  test.each(SHIPPED)("is whole in %s", (code) => {
    const shape = (strings: Record<string, string>) =>
      Object.fromEntries(
        Object.entries(strings).map(([key, text]) => [
          key,
          placeholdersOf(text),
        ]),
      );
    expect(shape(builtInWords(code))).toEqual(shape(english));
  });

  test("of a story written in another language can be reworded, but keeps its placeholders", async () => {
    const files = {
      "game.yaml": `${GAME_YAML}language: de-AT\ncredits: [Danke]`,
      "start.md": ["Servus."],
    };
    const dir = await translatedGame(
      files,
      { Start: "Los", "Slot {number}": "Fach {nummer}" },
      "de-AT",
    );
    const project = await loadProject(dir);
    const locale = findLocales(project).locales.get("de-AT")!;
    expect([...locale.files.keys()]).toEqual(["interface"]);
    const { strings, diagnostics } = translateProject(project, locale);
    expect(strings).toMatchObject({
      start: "Los",
      load: "Laden",
      "slot.manual": "Platz {number}",
    });
    expect(diagnostics).toMatchObject([{ code: "bad-placeholder" }]);
  });
});

test.each([
  [["de", "ja-JP"], "ja"],
  [["pt-PT"], "pt-PT"],
  [["pt"], "pt-BR"],
  [["zh-CN"], "zh-Hans"],
  [["zh-TW", "en-GB"], "en"],
  [["en-US@posix", "ko"], undefined],
])("a browser that asks for %j gets %s", (preferred, expected) => {
  expect(
    matchLanguage(preferred, ["en", "ja", "pt-PT", "pt-BR", "zh-Hans"]),
  ).toBe(expected);
});

test("a language has its own name and direction", () => {
  expect(describeLanguage("fr")).toMatchObject({
    name: "Français",
    dir: "ltr",
  });
  const directions = ["ar", "he", "fa", "ckb", "az", "az-Arab"].map(
    (code) => describeLanguage(code).dir,
  );
  expect(directions).toEqual(["rtl", "rtl", "rtl", "rtl", "ltr", "rtl"]);
});
