import { expect, test } from "vitest";
import { play } from "../support/story.ts";

test("blank lines never end a list, and a rule parts two", () => {
  expect(play(["- A", "", "", "- B", "---", "- C"], ["B", "C"])).toEqual([
    "? A | B",
    "? C",
    "= end",
  ]);
});

test("a list longer than a piece of the parser is one choice", () => {
  const options = Array.from({ length: 600 }, (_, at) => [
    `- Option ${at}`,
    `  Said ${at}.`,
  ]);
  expect(play([...options.flat(), "", "After."], ["#600"]).slice(1)).toEqual([
    "Said 599.",
    "After.",
    "= end",
  ]);
});

test("tabs indent as spaces do", () => {
  expect(
    play(["-\tA", "\tIn.", "\t- B", "\t\tDeep.", "", "Out."], ["A", "B"]),
  ).toEqual(["? A", "In.", "? B", "Deep.", "Out.", "= end"]);
});

test("needs takes an optional reason", () => {
  const story = [
    '- `needs mood == "tense"` A',
    '- `needs mood == "calm" "Why"` B',
    '- `needs bag.has("x") “{coins} left”` C',
    "- `if not key` `once` D {n}",
    "  d",
  ];
  expect(play(story)).toEqual(["? (A) | B | (C) | D 0"]);
  expect(() => play(story, ["C"])).toThrow("3 left");
});

test("the fallback is never listed, and may be a bare link or command", () => {
  expect(play(["- A", "- `else` B"])).toEqual(["? A"]);
  expect(
    play(["- `if key` A", "- `else` [x](#b)", "", "No.", "# B", "Yes."]),
  ).toEqual(["Yes.", "= end"]);
  expect(play(["- `needs key` A", "- `else` `ending stuck`"])).toEqual([
    "= stuck",
  ]);
});

test("a timed choice takes its fallback when time runs out", () => {
  const story = ["`timeout 5s`", "Quick!", "- Run", "- `else`", "  Too late."];
  expect(play(story, ["#timeout"])).toEqual([
    "Quick!",
    "? Run",
    "Too late.",
    "= end",
  ]);
  expect(() => play(story.slice(1), ["#timeout"])).toThrow("not an option");
});

test("an option's body plays before its link is followed", () => {
  const story = ["- [Go](#a)", "  `n += 1` Bye.", "", "No.", "# A", "{n}"];
  expect(play(story, ["Go"])).toEqual(["? Go", "Bye.", "1", "= end"]);
});
