import { describe, expect, test } from "vitest";
import { checkProject } from "../../plugins/analysis/report/check-project.ts";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { inLanguage } from "../../plugins/compiler/translate/in-language.ts";
import { defineCommand } from "../../src/story/command.ts";
import {
  compile as compileSaved,
  resume,
  saveOf,
  start,
} from "../saves/support.ts";
import { compile, problems, transcriptOf, usesOf } from "../support/story.ts";
import { translatedGame } from "../translate/translator.ts";
import { errors, lines, story, YAML } from "./support.ts";

describe("a spot", () => {
  const TOWN = [
    "Where?",
    "- `spot 10% 23% 15% 21.5%` [Café](#cafe)",
    "- `once` `spot Mio` Talk",
    "- Go home",
    "# Cafe",
    "Tea.",
  ];

  test("is an ordinary option, with a place", () => {
    expect(lines(story(TOWN), ["Café"])).toEqual([
      "Where?",
      "? Café | Talk | Go home",
      "Tea.",
    ]);
    const { rest } = new Player(compile(story(TOWN))).walk();
    expect(rest.options.map(({ spot }) => spot)).toEqual([
      [10, 23, 15, 21.5],
      "mio",
      undefined,
    ]);
  });

  test("leaves the option its id", () => {
    const ids = (start) =>
      new Player(compile(story(start))).walk().rest.options.map(({ id }) => id);
    const plain = TOWN.map((line) => line.replace(/`spot.*?` /, ""));
    expect(ids(TOWN)).toEqual(ids(plain));
  });

  test.each([
    ["- `spot 10 20 30 40` Go", "four percentages"],
    ["- `spot 10% 20% 30%` Go", "four percentages"],
    ["- `spot` Go", "four percentages"],
    ["- `spot 60% 20% 90% 40%` Go", "runs off the right edge"],
    ["- `spot 10% 20% 0% 40%` Go", "has no size"],
    ["- `spot moi` Go", "`mio`"],
    ["- `spot mio` `spot me` Go", "has a `spot` already"],
    ["`spot mio`", "Put it after a bullet"],
  ])("is refused in %s", (line, message) => {
    expect(errors(story(["Hi.", line]))).toMatch(/^[\w-]+@2: /);
    expect(errors(story(["Hi.", line]))).toContain(message);
  });
});

describe("pick", () => {
  const PICK = '`pick shown from bag "Present what?"`';
  const FIND = ['`add "coin" to bag` `add "letter" to bag`'];

  test("offers the members by name, in the order in which they came", () => {
    expect(lines(story([...FIND, PICK, "[{shown}]"]), ["A coin"])).toEqual([
      "Present what?",
      "? A coin | A torn letter",
      "[coin]",
    ]);
  });

  test("asks nothing of an empty set, and no item is then shown", () => {
    const start = [
      PICK,
      '`if shown == ""` Nothing.',
      '`if shown == "letter"` No!',
    ];
    expect(lines(story(start))).toEqual(["Nothing."]);
  });

  test("gives a value that can go back to the set, or into a link", () => {
    const start = [
      ...FIND,
      "`pick shown from bag` `remove shown from bag` `add shown to bag`",
      "[Go](#{shown})",
      ...["letter", "key", "coin"].flatMap((it) => [
        `# ${it}`,
        "{bag}.",
        "`ending x`",
      ]),
    ];
    expect(lines(story(start), ["A coin"])[1]).toBe("letter and coin.");
  });

  test("also chooses among characters, a list, or plain values", () => {
    const yaml = [
      "  party: { of: characters, default: [me, mio] }",
      "  hand: { type: list, values: [ace, two], default: [two, ace, two] }",
      '  word: ""',
    ].join("\n");
    const start = ["`pick word from party`", "`pick word from hand`", "{word}"];
    expect(lines(story(start, yaml), ["Mio", "ace"])).toEqual([
      "? Sam | Mio",
      "? two | ace",
      "ace",
    ]);
  });

  test.each([
    ["`pick shown bag`", "pick shown from bag"],
    ["`pick shwon from bag`", "`shown`"],
    ["`pick shown from player`", "must be a set"],
    ["`pick mio.trust from bag`", "wrong-type"],
    ["`pick player from open`", "`of: items`"],
    ['`add "leter" to bag`', "`letter`"],
    ['`if shown == "kye"` Yes.', "`key`"],
  ])("is refused in %s", (line, message) => {
    expect(errors(story([line], "  open: []"))).toContain(message);
  });

  test("is proved, with no warning for what the set never holds", async () => {
    const start = [
      '`add "key" to bag`',
      PICK,
      '`if shown == "letter"` `ending solved`',
      "`ending stuck`",
    ];
    const { endings, diagnostics } = await checkProject(compile(story(start)));
    expect(endings).toMatchObject([
      { id: "solved", status: "impossible" },
      { id: "stuck", status: "reached", route: ["A brass key"] },
    ]);
    expect(
      diagnostics
        .map(({ code }) => code)
        .filter((code) => /^unreach|^empty/.test(code)),
    ).toEqual(["unreachable-ending"]);
  });

  test("keeps its answer through a patch that adds and rewords items", async () => {
    const game = story([
      ...FIND,
      PICK,
      "One.",
      "`pick shown from bag`",
      "Two.",
    ]);
    const player = start(compileSaved(game));
    player.walk(["A torn letter"]);
    const yaml = YAML.replace("  letter:", "  map: A map\n  letter:").replace(
      "A torn letter",
      "An envelope",
    );
    const loaded = await resume(
      saveOf(player),
      compileSaved({ ...game, "game.yaml": yaml }),
    );
    expect(loaded.outcome).toBe("resumed");
    expect(loaded.player.state.vars.shown).toBe("letter");
    expect(loaded.player.choose("An envelope").messages).toMatchObject([
      { text: "Two." },
    ]);
  });

  test("takes its names from game.po", async () => {
    const dir = await translatedGame(story([...FIND, PICK]), {
      "Present what?": "Montrer quoi ?",
      "A coin": "Une pièce",
    });
    expect(transcriptOf(inLanguage(await loadProject(dir), "fr"))).toEqual([
      "Montrer quoi ?",
      "? Une pièce | A torn letter",
    ]);
  });
});

test("the symbol table has each use of an item", () => {
  const start = [
    '`add "key" to bag`',
    '`player = "key"`',
    '`if bag.has("key") and shown == "key"` Hi.',
  ];
  const uses = usesOf(compile(story(start)), "item", "key");
  expect(uses.map(({ line, column }) => [line, column])).toEqual([
    [1, 7],
    [3, 14],
    [3, 34],
  ]);
});

test("a game's own `pick` and `spot` win", () => {
  const commands = ["pick", "spot"].map((name) => defineCommand({ name }));
  expect(problems(story(["`pick` `spot` Hi."]), { commands })).toEqual([]);
});
