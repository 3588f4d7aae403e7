import { expect, test } from "vitest";
import { play, problems } from "../support/story.ts";

test("are relative, percent-decoded, and go by GitHub's slugs", () => {
  const story = {
    "start.md": [
      "[a](town/old%20street.md#café--more-1)",
      "# 終わり",
      "Home.",
      "`ending home`",
    ],
    "town/old street.md": [
      "# Café & *more*",
      "No.",
      "# Café & more",
      "Yes.",
      "[b](<../start.md#%E7%B5%82%E3%82%8F%E3%82%8A>)",
    ],
  };
  expect(play(story)).toEqual(["Yes.", "Home.", "= home"]);
  expect(problems(story)).toEqual([]);
});

test("lead to a heading inside an option, and on after the list", () => {
  const story = [
    "[in](#inner)",
    "",
    "- A",
    "  No.",
    "  # Inner",
    "  Yes.",
    "- B",
    "  No.",
    "",
    "After.",
  ];
  expect(play(story)).toEqual(["Yes.", "After.", "= end"]);
});

test.each([
  "[x(#a)",
  "x](#a)",
  "[x]#a)",
  "[x](#1 b)",
  "[x](# a)",
  "[x][#a]",
  "[*x*] (#a)",
  "[To {player}](#a b)",
  "*[x] (b.md)*",
])("%s is a malformed link", (line) => {
  expect(problems([line, "# A"])).toEqual(["bad-link@1"]);
});
