import { expect, test } from "vitest";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { compile, play, problems } from "../support/story.ts";

test.each([
  ["7 / 2", "3"],
  ["-7 / 2", "-3"],
  ["-7 % 3", "-1"],
  ["-1 / 2", "0"],
  ["1 + 2 * 3", "7"],
  ["not coins == 4", "true"],
  ["!key && coins > 2 or n == 1", "true"],
  ["not key and not key", "true"],
  ["min(coins, 1) + max(1, 5, 2)", "6"],
  ['player + "!"', "Sam!"],
  ["mood != “tense”", "true"],
  ["key and 1 / n > 0", "false"],
  ['roll("3d1+1") + random(2, 2)', "6"],
])("{%s} is %s", (expression, value) => {
  expect(play([`{${expression}}`])[0]).toBe(value);
});

test("assignments clamp, and reset gives the default", () => {
  const story = [
    "`coins -= 50` {coins}",
    "`coins = 4` `coins *= 9` {coins}",
    "`reset coins` {coins}",
  ];
  expect(play(story)).toEqual(["0", "9", "3", "= end"]);
});

test("a set holds each member once", () => {
  const story = [
    '`add "a to b" to bag` `add player to bag` `add "Sam" to bag` {bag}',
    '`remove "a to b" from bag` {bag.size}',
    "`reset bag` {bag.size}",
  ];
  expect(play(story)).toEqual(["a to b and Sam", "1", "0", "= end"]);
});

test("assignment wins over a command of the same name", () => {
  const story = {
    "game.yaml": "vars: { music: 1, end: false }",
    "start.md": "`music += 1` `end = true` {music} {end}",
  };
  expect(play(story)[0]).toBe("2 true");
});

test("a file's variables are its own, and keep their values", () => {
  const file = (name: string) => [
    "---",
    "title: Ignored",
    "vars: { seen: 0 }",
    "---",
    `\`seen += 1\` ${name}{seen}`,
  ];
  const start = ["`call` [x](a.md)", "`call` [x](b.md)", "`call` [x](a.md)"];
  expect(
    play({ "start.md": start, "a.md": file("a"), "b.md": file("b") }),
  ).toEqual(["a1", "b1", "a2", "= end"]);
});

test("meta starts as it was stored, and shows this playthrough's writes", () => {
  const story = [
    "{meta.cleared}",
    "`meta.cleared = not meta.cleared` {meta.cleared}",
  ];
  expect(play(story, [], { meta: { cleared: true } })).toEqual([
    "true",
    "false",
    "= end",
  ]);
  expect(() => play(story, [], { meta: { claered: true } })).toThrow("claered");
});

test("input keeps the value when empty, reads numbers, and is limited", () => {
  const story = [
    '`input player "Who, {player}?"`',
    "`input coins`",
    "{player} {coins}",
  ];
  expect(play(story, ["  ", "１２"])).toEqual([
    "input: Who, Sam?",
    "input: ",
    "Sam 9",
    "= end",
  ]);
  expect(() => play(story, ["x".repeat(61)])).toThrow("at most 60");
  expect(() => play(story, ["Al", "many"])).toThrow("integer");
});

test("a new game gets a fresh seed", () => {
  const project = compile(["Hi."]);
  const seeds = Array.from({ length: 3 }, () => new Player(project).state.seed);
  expect(new Set(seeds).size).toBeGreaterThan(1);
});

test("dice give each total, within their bounds", () => {
  const story = [
    "# Top",
    '{roll("2d3")}',
    "`n += 1`",
    "`if n < 200` [x](#top)",
  ];
  expect([...new Set(play(story))].sort()).toEqual([
    "2",
    "3",
    "4",
    "5",
    "6",
    "= end",
  ]);
});

test.each([
  ["`if coins` x", "wrong-type"],
  ["`key += 1`", "wrong-type"],
  ["`n = 1.5`", "wrong-type"],
  ["{player == 1}", "wrong-type"],
  ["`mood = player`", "unknown-value"],
  ['`mood = key ? "calm" : "tens"`', "unknown-value"],
  ["{mio.trsut}", "unknown-variable"],
  ["{constructor}", "unknown-variable"],
  ["{alert(1)}", "unknown-function"],
  ["`if coins = 3` x", "bad-expression"],
  ["{}", "bad-expression"],
  ['{roll("six")}', "bad-expression"],
  ['{visits("#nowhere")}', "unknown-target"],
  ["`music {player}`", "wrong-type"],
])("%s is refused as %s", (line, code) => {
  expect(problems(["Hi.", line])).toEqual([`${code}@2`]);
});

test("quoted text in an expression takes values", () => {
  const story = [
    '`player = "{coins} for {player} \\{n}"` {player}',
    '{key ? "" : "{n + 1}{n}"}',
  ];
  expect(play(story)).toEqual(["3 for Sam {n}", "10", "= end"]);
  expect(problems(['`player = "{bag}"`'])).toEqual(["wrong-type@1"]);
});

test.each([
  ["`key = True`", "`true`"],
  ["`mood = tense`", '`"tense"`'],
])("%s suggests %s", (line, meant) => {
  expect(compile([line]).diagnostics[0]!.hint).toBe(`Did you mean ${meant}?`);
});

test.each(["not", "key and not", "not…", "not😀"])(
  "the half-typed condition `%s` is a mistake",
  (code) => {
    expect(problems([`\`if ${code}\` Hi.`])).toHaveLength(1);
  },
);
