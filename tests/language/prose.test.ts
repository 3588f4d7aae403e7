import { expect, test } from "vitest";
import { play, problems, statesOf } from "../support/story.ts";

test.each([
  "It leaves at 10:30.",
  "Note: bring a coat",
  ":D",
  "I <3 you, <sigh>",
  "<div>",
  "<https://example.com>",
  "[Mio]: hello",
  "[sighs] (quietly)",
  "1984. A good year",
  "1) First",
  "~~~",
  "===",
  "#1 fan",
  "R&D &amp; more &#65;",
  "5 * 3 and snake_case_name",
  "don`t",
  ":-{",
  "a } b",
  "C:\\Users",
  "| a | b |",
  "　字下げ。",
  "Mio said: no",
  "レン「やあ」と言った。",
  "constructor: toString",
])("%s reaches the player as typed", (line) => {
  expect(play([line])).toEqual([line, "= end"]);
});

test("escapes give the character", () => {
  const lines = [
    "\\- Yes",
    "\\# 1",
    "\\>_<",
    "Mio\\: hi",
    "\\{n}",
    "\\`x\\`",
    "\\[a](#b)",
    "\\<!-- x -->",
  ];
  expect(play(lines).slice(0, -1)).toEqual(
    lines.map((line) => line.replaceAll("\\", "")),
  );
  expect(problems(lines)).toEqual([]);
});

test("markup never spans messages", () => {
  expect(play(["a *b", "c* d"])).toEqual(["a *b", "c* d", "= end"]);
});

test("a backslash keeps the next line in the message", () => {
  expect(
    play(["*One\\  ", "   two*", "Three  ", "four :\\", "", "five\\\\", "six"]),
  ).toEqual(["One\ntwo", "Three", "four :\\", "five\\", "six", "= end"]);
  expect(
    play(["- Go", "  Mio: One \\", "  two", "", "> a\\", "> b"], ["Go"]),
  ).toEqual(["? Go", "Mio> One\ntwo", "a\nb", "= end"]);
});

test("comments vanish, wherever they are", () => {
  const story = [
    "A <!-- x --> b<!-- y -->c",
    "<!--",
    "- no",
    "`no`",
    "-->",
    "- One",
    "<!-- - Two -->",
    "- Three",
    '  `toast "<!--"` D',
  ];
  expect(play(story, ["Three"])).toEqual([
    "A bc",
    "? One | Three",
    "D",
    "= end",
  ]);
});

test("join adds to the message on screen", () => {
  const [, joined, next] = statesOf(["Mio: One", "`join` two", "Three"]);
  expect(joined!.messages.map(({ text, speaker }) => [speaker, text])).toEqual([
    ["Mio", "One"],
    ["Mio", "two"],
  ]);
  expect(next!.messages).toHaveLength(1);
});

test("a quote fills a page, until a rule or ordinary text", () => {
  const story = [
    "> a",
    "> b",
    ">",
    "> ---",
    ">",
    "> c",
    "",
    "> d",
    "",
    "---",
    "",
    "> e",
    "",
    "f",
  ];
  const pages = statesOf(story).map(({ messages }) =>
    messages.map(({ text }) => text).join(""),
  );
  expect(pages).toEqual(["a", "ab", "c", "cd", "e", "f"]);
});

test("ids stay when lines are inserted above, and tell twins apart", () => {
  const ids = (story: string[]) =>
    statesOf(story).map(({ messages }) => messages[0]!.id);
  const before = ids(["Same.", "Same.", "*End*."]);
  expect(new Set(before).size).toBe(3);
  expect(ids(["New.", "", "Same.", "Same.", "_End_."]).slice(1)).toEqual(
    before,
  );
});

test.each([
  [["*a", "b*"], 1],
  [["Well?", "    - a", "      b"], 2],
  [["[Mio]: <sigh>"], 1],
  [["[Mio]: hello", '"Who?"'], 1],
  [["| a | b |", "| - | - |"], 2],
  [["$$"], 1],
  [['{key ? "a" : "*b*"}'], 1],
])("a formatter would change %j", (story, line) => {
  expect(problems(story)).toEqual([`formatter-hazard@${line}`]);
});

test("text after a comment of several lines stays in its option", () => {
  const story = ["- a", "  <!-- one", "  two --> Said.", "- b"];
  expect(play(story, ["b"])).toEqual(["? a | b", "= end"]);
});

test("prose between rules on the first line is named as front matter", () => {
  expect(problems(["---", "Dawn.", "---", "Hi."])).toEqual([
    "bad-front-matter@1",
  ]);
});
