import { describe, expect, test } from "vitest";
import { play, problems, statesOf } from "../support/story.ts";

const times = (count: number, body: string[]) => [
  "# Top",
  ...body,
  "",
  "`n += 1`",
  `\`if n < ${count}\` [again](#top)`,
];

describe("links", () => {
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
});

describe("calls", () => {
  const day = [
    "---",
    "vars: { day: 0, who: nobody }",
    "---",
    "# Day",
    "{day} {who}",
    "[on](#rest)",
    "# Rest",
  ];

  test("set the target's variables for that call only", () => {
    const start = [
      '`call day = max(2, 1), who = "a, b"` [x](day.md#day)',
      "`call` [x](day.md)",
      "`ending done`",
    ];
    expect(play({ "start.md": start, "day.md": day })).toEqual([
      "2 a, b",
      "0 nobody",
      "= done",
    ]);
  });

  test("check their arguments against the target's file", () => {
    const start = [
      "`call dya = 1` [x](day.md)",
      '`call day = "x"` [x](day.md)',
      "`call day` [x](day.md)",
    ];
    expect(problems({ "start.md": start, "day.md": day })).toEqual([
      "unknown-variable@1",
      "wrong-type@2",
      "bad-command@3",
    ]);
  });

  test("may recurse, each with its own arguments", () => {
    const story = [
      "---",
      "vars: { d: 0 }",
      "---",
      "`call d = 2` [x](#down)",
      "`ending done`",
      "# Down",
      "`if d > 0` `call d = d - 1` [x](#down)",
      "{d}",
    ];
    expect(play(story)).toEqual(["0", "1", "2", "= done"]);
  });

  test("interject puts the stage aside, and restores it", () => {
    const story = [
      "`bg navy` `weather rain` A",
      "`interject` [x](#then)",
      "C",
      "`ending e`",
      "# Then",
      "`bg black` B",
    ];
    const [a, b, c] = statesOf(story).map(({ screen }) => screen);
    expect(b).toMatchObject({ background: { name: "black" } });
    expect(b!.weather).toBeUndefined();
    expect(c).toEqual(a);
  });

  test("queued calls run in order, when the file returns", () => {
    const start = ["`call` [x](a.md)", "Last.", "`ending e`"];
    const a = ["`queue` [x](b.md#one)", "`queue` [x](b.md#two)", "First."];
    const b = ["# One", "1", "`return`", "# Two", "2"];
    expect(play({ "start.md": start, "a.md": a, "b.md": b })).toEqual([
      "First.",
      "1",
      "2",
      "Last.",
      "= e",
    ]);
  });

  test("`here` ends with the call", () => {
    const story = [
      "`filter night`",
      "`call` [x](#in)",
      "B",
      "`ending e`",
      "# In",
      "`filter sepia here` A",
    ];
    expect(statesOf(story).map(({ screen }) => screen.filter)).toEqual([
      "sepia",
      "night",
    ]);
  });

  test("an option may be a call", () => {
    const story = [
      "- `call` [Look](#look)",
      "",
      "Back.",
      "`ending e`",
      "# Look",
      "Seen.",
    ];
    expect(play(story, ["Look"])).toEqual(["? Look", "Seen.", "Back.", "= e"]);
  });
});

describe("choices", () => {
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
    const story = [
      "`timeout 5s`",
      "Quick!",
      "- Run",
      "- `else`",
      "  Too late.",
    ];
    expect(play(story, ["#timeout"])).toEqual([
      "Quick!",
      "? Run",
      "Too late.",
      "= end",
    ]);
    expect(() => play(story.slice(1), ["#timeout"])).toThrow("not an option");
  });
});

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

test("an option's body plays before its link is followed", () => {
  const story = ["- [Go](#a)", "  `n += 1` Bye.", "", "No.", "# A", "{n}"];
  expect(play(story, ["Go"])).toEqual(["? Go", "Bye.", "1", "= end"]);
});
