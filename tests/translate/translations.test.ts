import { describe, expect, test } from "vitest";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { checkLanguages } from "../../plugins/compiler/languages/check-languages.ts";
import { inLanguage } from "../../plugins/compiler/translate/in-language.ts";
import { findLocales } from "../../plugins/compiler/translate/languages.ts";
import { translateProject } from "../../plugins/compiler/translate/translation.ts";
import { catalogueOf } from "../../plugins/site/astro/files/catalogue.ts";
import { writeGame } from "../support/game.ts";
import { play, problems, transcriptOf } from "../support/story.ts";
import {
  edit,
  extract,
  fill,
  read,
  TABLE,
  translatedGame,
} from "./translator.ts";

const open = async (dir: string, code = "fr") =>
  inLanguage(await loadProject(dir), code);
const translate = async (source: string, translation: string, code = "fr") =>
  open(await translatedGame([source], { [source]: translation }, code), code);

test.each([
  ["Salut, *{player}* `pause 1s`!", "Salut, Sam !"],
  ["`if key`Oui`else`Non`end`, {coins + 1}", "Non, 4"],
  ["{漢字|かんじ}と**「強調」**です", "漢字と「強調」です"],
  ["- Un tiret, # *et* 1. rien", "- Un tiret, # et 1. rien"],
  ["Mio : *pas* un nom", "Mio : pas un nom"],
  ["Un\\\ndeux\n  trois \\{a}", "Un\ndeux\ntrois {a}"],
])("the translation %j shows as %j", async (translation, shown) => {
  expect(transcriptOf(await translate("Hello.", translation))[0]).toBe(shown);
});

test.each([
  ["{joueur}", "unknown-variable"],
  ["Salut {player", "unclosed-brace"],
  ["Salut ｛player｝", "wide-braces"],
  ["Salut `coins += 1`", "bad-cue"],
  ["`if key` Salut", "unclosed-block"],
  ["Salut `sound porte`", "missing-asset"],
  ["[Salut](start.md)", "link-in-prose"],
  ["{random(1, 6)}", "translation-logic"],
  ['{random(1, 6, "chest")}', "translation-logic"],
  ['{visits("start.md#pier")}', "translation-logic"],
  ['{plural(coins, "pièce")}', "bad-plural"],
])(
  "the translation %j is the error %s, at its line",
  async (translation, code) => {
    const dir = await translatedGame(["# Pier", "Hi.", "Hi, {player}."], {
      "Hi, {player}.": translation,
    });
    const line = read(dir, "locales/fr/start.po").trimEnd().split("\n").length;
    const { diagnostics } = await checkLanguages(await loadProject(dir));
    expect(diagnostics).toMatchObject([
      { code, severity: "error", file: "content/locales/fr/start.po", line },
    ]);
  },
);

describe("logic stays in the source", () => {
  test("a translation draws what the source draws, in any order", async () => {
    const source = '{random(1, 1000)} {roll("9d9")}';
    const dir = await translatedGame([source], {
      [source]: '{roll("9d9")} {random(1,1000)}',
    });
    const [original] = transcriptOf(await loadProject(dir));
    expect(transcriptOf(await open(dir))[0]).toBe(
      original.split(" ").reverse().join(" "),
    );
  });

  test("a draw from a named stream cannot be left out", async () => {
    const { diagnostics } = await translate(
      '{random(1, 6, "chest")} coins',
      "Des pièces",
    );
    expect(diagnostics).toMatchObject([{ code: "translation-logic" }]);
  });

  test("stage cues that a translation leaves out still run, under their conditions", async () => {
    const source =
      "Night `bg black` falls `if key` `weather rain` `else` `weather snow` `end` now.";
    const player = new Player(await translate(source, "La nuit tombe."));
    expect(player.advance().screen).toMatchObject({
      background: { name: "black" },
      weather: "snow",
    });
  });

  test("a sound that only a translation names is shipped", async () => {
    const dir = await translatedGame(
      { "start.md": ["Hi."], "sounds/toc.mp3": "" },
      { "Hi.": "Toc `sound toc`" },
    );
    expect([...(await open(dir)).usedAssets.keys()]).toEqual(["sounds/toc"]);
  });
});

describe("plurals", () => {
  const LINE = '{plural(n, "# coin", "# coins")}';
  test.each([
    [
      "fr",
      '{plural(n, "# sou", "# sous")}',
      ["0 sou", "1 sou", "2 sous", "5 sous", "21 sous", "1000000 sous"],
    ],
    ["ru", '{plural(n, "ь", "я", "ей")}', ["ей", "ь", "я", "ей", "ь", "ей"]],
    [
      "ja",
      '{plural(n, "#枚")}',
      ["0枚", "1枚", "2枚", "5枚", "21枚", "1000000枚"],
    ],
    [
      "ar",
      '{plural(n, "z", "o", "t", "f", "m", "x")}',
      ["z", "o", "t", "f", "m", "x"],
    ],
    [
      "pl",
      '`if plural(n) == "few"`y`else`n`end`',
      ["n", "n", "y", "n", "n", "n"],
    ],
    // An untranslated line keeps the source's rules.
    [
      "fr",
      "",
      ["0 coins", "1 coin", "2 coins", "5 coins", "21 coins", "1000000 coins"],
    ],
  ])("in %s: %s", async (code, translation, expected) => {
    const story = [0, 1, 2, 5, 21, 1e6].map((n) => `\`n = ${n}\` ${LINE}`);
    const dir = await translatedGame(story, { [LINE]: translation }, code);
    expect(transcriptOf(await open(dir, code)).slice(0, -1)).toEqual(expected);
  });

  test("are for text alone", () => {
    expect(play(['`n = 1` {n} {plural(n, "day", "days")}'])[0]).toBe("1 day");
    expect(problems(['`if plural(n) == "one"` Hi.'])).toEqual(["bad-plural@1"]);
    expect(problems(['{plural(random(1, 2), "a", "b")}'])).toEqual([
      "bad-plural@1",
    ]);
  });
});

test("names, options, prompts and lists are in the language, and the hash is the source's", async () => {
  const dir = await translatedGame(
    [
      '`add "a" to bag` `add "b" to bag`',
      "Mio: {bag}",
      '`input player "Name?"`',
      "",
      "- Stay",
      "",
      "  Good.",
      "- Go",
    ],
    { Mio: "Mío", "{bag}": "{bag} !", "Name?": "Nom ?", Stay: "Rester" },
  );
  const project = await open(dir);
  expect(transcriptOf(project, ["", "Rester"])).toEqual([
    "Mío> a et b !",
    "input: Nom ?",
    "? Rester | Go",
    "Good.",
    "= end",
  ]);
  expect(project.game.hash).toBe((await loadProject(dir)).game.hash);
});

test("a table is translated, and its mistakes are at their lines", async () => {
  const dir = writeGame({
    "start.md": ["`play cards`"],
    "tables/cards.yaml": TABLE,
  });
  await extract(dir);
  await fill(dir, { Moon: '{plural(n, "Lune", "Lunes")}', Sun: "{soleil}" });
  const { tables, diagnostics } = await open(dir);
  const texts = JSON.stringify((tables.get("cards")!.data as TableData).texts);
  expect(texts).toContain("Lunes");
  expect(texts).toContain("Sun");
  expect(diagnostics).toMatchObject([
    { code: "unknown-variable", file: "content/locales/fr/tables/cards.po" },
  ]);
});

test("the dev server's copy follows edits to the story and to the translation", async () => {
  const dir = await translatedGame(
    { "start.md": ["One.", "[Go](b.md)"], "b.md": ["Two."] },
    { "One.": "Un.", "Two.": "Deux." },
  );
  let previous: Awaited<ReturnType<typeof loadProject>> | undefined;
  const reload = async () => {
    previous = await loadProject(dir, { previous });
    return translateProject(
      previous,
      findLocales(previous).locales.get("fr")!,
      true,
    ).project;
  };
  const first = await reload();
  edit(dir, "start.md", "One.", "One.\nNew.");
  const second = await reload();
  expect(second.scenes.get("b.md")).toBe(first.scenes.get("b.md"));
  await fill(dir, { "Two.": "Deux !" });
  expect(transcriptOf(await reload())).toEqual([
    "Un.",
    "New.",
    "Deux !",
    "= end",
  ]);
});

test("a track's name in the music room is translated", async () => {
  const dir = await translatedGame(
    { "start.md": ["`music low-water` Hello."], "music/low-water.mp3": "" },
    { "Low water": "Marée basse" },
    "fr",
  );
  expect(catalogueOf(await open(dir)).names).toEqual({
    "music/low-water": "Marée basse",
  });
});
