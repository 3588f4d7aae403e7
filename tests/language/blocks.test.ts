import { describe, expect, test } from "vitest";
import { play, problems } from "../support/story.ts";

const times = (count: number, body: string[]) => [
  "# Top",
  ...body,
  "",
  "`n += 1`",
  `\`if n < ${count}\` [again](#top)`,
];

describe("blocks and alternatives", () => {
  test("blocks nest, also in options", () => {
    const story = [
      "`if not key`",
      "- Go",
      "  `if n == 1`",
      "  No.",
      "  `else`",
      "  `once`",
      "  Yes.",
      "  `end`",
      "  `end`",
      "",
      "`else`",
      "No.",
      "`end`",
    ];
    expect(play(times(3, story), ["Go", "Go", "Go"])).toEqual([
      "? Go",
      "Yes.",
      "? Go",
      "No.",
      "? Go",
      "= end",
    ]);
  });

  test("items may carry if and once, and with none left none plays", () => {
    expect(
      play(times(4, ["`cycle`", "- `once` A", "- `if key` B", "- C", "  D"])),
    ).toEqual(["A", "C", "D", "C", "D", "C", "D", "= end"]);
    expect(
      play(times(4, ["`random`", "- `once` A", "- `once` B"])).sort(),
    ).toEqual(["= end", "A", "B"]);
  });

  test("random draws every item, by the seed", () => {
    const story = times(40, ["`random`", "- A", "- B", "- C"]);
    expect(new Set(play(story))).toEqual(new Set(["A", "B", "C", "= end"]));
    expect(play(story, [], { seed: 2 })).not.toEqual(play(story));
  });

  test("visits counts entries, the present one included", () => {
    expect(
      play(times(2, ['{visits("#top")} {visits("start.md#next")}', "# Next"])),
    ).toEqual(["1 0", "2 1", "= end"]);
  });
});

describe("mistakes in the shape of a story", () => {
  test.each([
    [["# A", "`n += 1`", "[x](#a)"], "endless-loop@3"],
    [
      ["Hi.", "# A", "`call` [x](#b)", "[x](#a)", "# B", "`return`"],
      "endless-loop@4",
    ],
    [["# A", "`call` [x](#a)", "Never."], "endless-loop@2"],
    [
      [
        "`call` [x](#a)",
        "`call` [x](#b)",
        "`ending e`",
        "# A",
        "a",
        "# B",
        "b",
      ],
      "call-runs-on@6",
    ],
    [["`if key` `ending e`", "Hi."], "implicit-ending@2"],
  ])("%j", (story, problem) => {
    expect(problems(story)).toEqual([problem]);
  });

  test("a silent loop with a way out, and the end of a called file, are fine", () => {
    const start = [
      "# A",
      "`n += 1`",
      "`if n < 5` [x](#a)",
      "`call` [x](b.md)",
      "`ending e`",
    ];
    expect(problems({ "start.md": start, "b.md": "Hi." })).toEqual([]);
  });
});
