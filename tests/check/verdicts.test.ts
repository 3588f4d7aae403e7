import { describe, expect, test } from "vitest";
import { EFFORT, VERDICTS_ONLY } from "../../plugins/analysis/check/effort.ts";
import { describeRoute } from "../../plugins/analysis/check/findings.ts";
import { Budget } from "../../plugins/analysis/check/model/budget.ts";
import type { Route } from "../../plugins/analysis/check/replay.ts";
import { buildModel } from "../../plugins/analysis/check/search/model.ts";
import { Playouts } from "../../plugins/analysis/check/search/playouts.ts";
import { Survey } from "../../plugins/analysis/check/search/survey.ts";
import { defineCommand } from "../../src/config/index.ts";
import { branchingStory } from "../bench/branching-story.ts";
import { everyThird, flags, questions, sixty } from "./sixty-flags.ts";
import { compile, judge, type Source } from "./support.ts";

const R = "reached";
const X = "impossible";

const STORIES: Record<string, [Source, Record<string, string>]> = {
  "flags that exclude each other": [
    [
      "- Key",
      "  `key = true`",
      "- Coins",
      "  `coins = 9`",
      "",
      "`if key && coins > 5` `ending both`",
      "`ending one`",
    ],
    { both: X, one: R },
  ],
  "a count that takes a thousand laps": [
    [
      "# Gym",
      "- Lift",
      "  `n += 1` [on](#gym)",
      "- Rest",
      "  `n = 0` [on](#gym)",
      "- Leave",
      "",
      "`if n == 1000` `ending strong`",
      "`if n < 0` `ending weak`",
      "`ending out`",
    ],
    { strong: R, weak: X, out: R },
  ],
  "a count that skips the odd numbers": [
    [
      "# Stairs",
      "- Up",
      "  `n += 2` [on](#stairs)",
      "- Stop",
      "",
      "`if n == 7` `ending odd`",
      "`ending even`",
    ],
    { odd: X, even: R },
  ],
  "long odds": [
    [
      "`n = random(1, 5000)`",
      "Wait.",
      '`if n == 777 && roll("1d4") == 4` `ending lucky`',
      '`if roll("2d6") > 12` `ending loaded`',
      "`ending plain`",
    ],
    { lucky: R, loaded: X, plain: R },
  ],
  "ten coins that must all fall one way": [
    [
      ...Array<string>(10).fill("`if random(0, 1) == 0` `ending tails`"),
      "`ending heads`",
    ],
    { tails: R, heads: R },
  ],
  "a password and a sum": [
    [
      '`input player "Word?"`',
      '`input n "Number?"`',
      '`if player == "swordfish" && n * 2 == 84` `ending in`',
      '`if player == "a" && player == "b"` `ending twice`',
      "`ending out`",
    ],
    { in: R, twice: X, out: R },
  ],
  "a guess at a drawn number": [
    [
      "`mio.trust = random(1, 1000000)`",
      '`input n "Guess?"`',
      "`if n == mio.trust` `ending right`",
      "`ending wrong`",
    ],
    { right: R, wrong: R },
  ],
  "a true ending after two others": [
    {
      "game.yaml": ["meta: { a: false, b: false, never: false, runs: 0 }"],
      "start.md": [
        "`meta.runs += 1` Again.",
        "`if meta.never` `ending never`",
        "`if meta.a && meta.b && meta.runs > 6` `ending true`",
        "- A",
        "  `meta.a = true` `ending a`",
        "- B",
        "  `meta.b = true` `ending b`",
      ],
    },
    { never: X, true: R, a: R, b: R },
  ],
  "a call comes back only to its caller": [
    {
      "start.md": [
        "`call step = 2` [go](add.md)",
        "`if n != 2` `ending early`",
        "`call` [go](add.md)",
        "`if n == 3` `ending three`",
        "`ending other`",
      ],
      "add.md": ["---", "vars: { step: 1 }", "---", "`n += step`"],
    },
    { early: X, three: R, other: X },
  ],
  "a timed choice that runs out": [
    [
      "`timeout 5s`",
      "- Jump",
      "  `ending jumped`",
      "- `else`",
      "  `ending froze`",
    ],
    { jumped: R, froze: R },
  ],
  "options with the same text, or one like a number": [
    ["- Go", "  `ending a`", "- Go", "  `ending b`", "- \\#1", "  `ending c`"],
    { a: R, b: R, c: R },
  ],
  "a set": [
    [
      "# Shop",
      "- `if bag.size < 2` Rope",
      '  `add "rope" to bag` [on](#shop)',
      "- `if bag.size < 2` Lamp",
      '  `add "lamp" to bag` [on](#shop)',
      "- `if bag.size < 2` Map",
      '  `add "map" to bag` [on](#shop)',
      "- Go",
      "",
      '`if bag.has("rope") && bag.has("lamp") && bag.has("map")` `ending all`',
      '`if bag.has("lamp") && bag.has("map")` `ending two`',
      "`ending few`",
    ],
    { all: X, two: R, few: R },
  ],
};

describe.each([
  ["", EFFORT],
  // As in a long story, where trying everything gets nowhere.
  [" with no exhaustive search", { ...EFFORT, exhaustion: [0, 0] as const }],
])("verdicts%s", (_, effort) => {
  test.each(Object.entries(STORIES))("%s", async (_, [source, expected]) => {
    expect((await judge(source, { effort })).verdicts).toEqual(expected);
  });
});

test("sixty live flags", async () => {
  const { verdicts, lines } = await judge(
    sixty(questions, [
      "`if score > 60` `ending beyond`",
      "`if score == 60` `ending perfect`",
      "`if f3 && !f17 && f41 && score == 2` `ending odd`",
      "`if f3 && f41 && score == 1` `ending short`",
      `\`if ${everyThird}\` \`ending exact\``,
      `\`if ${flags.slice(0, 20).join(" && ")} && score == 19\` \`ending owing\``,
    ]),
  );
  expect(verdicts).toEqual({
    beyond: X,
    perfect: R,
    odd: R,
    short: X,
    exact: R,
    owing: X,
    plain: R,
  });
  expect(lines.unknown).toBe(0);
});

test("sixty flags that are set in a hub", async () => {
  const hub = [
    "# Hub",
    ...flags.flatMap((flag) => [
      `- \`once\` Take ${flag}`,
      `  \`${flag} = true\` \`score += 1\` [on](#hub)`,
    ]),
    "- Leave",
    "",
  ];
  const { verdicts, endings } = await judge(
    sixty(hub, [
      `\`if ${everyThird}\` \`ending exact\``,
      "`if score == 60` `ending all`",
    ]),
  );
  expect(verdicts).toEqual({ exact: R, all: R, plain: R });
  expect(endings.at(-1)).toMatchObject({ route: ["Leave"] });
});

test("a command of the game's own may do anything to what it writes", async () => {
  const command = defineCommand({
    name: "bless",
    writes: ["n"],
    apply: (_, { get, set }) => set("n", (get("coins") as number) * 2),
  });
  const story = [
    "`coins = 4` `bless`",
    "`if n == 8` `ending eight`",
    "`if key` `ending key`",
    "`ending other`",
  ];
  expect(
    (await judge(story, { config: { commands: [command] } })).verdicts,
  ).toEqual({
    eight: R,
    key: X,
    other: "unknown",
  });
});

test("a component stands for any value of its variable, and the verdict says so", async () => {
  const { verdicts, endings } = await judge({
    "game.yaml": [
      "start: start.mdx",
      "vars: { mood: { values: [calm, tense] } }",
    ],
    "start.mdx": [
      'import Dial from "dials";',
      "",
      '<Dial into="mood" />',
      "",
      '`if mood == "tense"` `ending tense`',
      "`ending calm`",
    ],
  });
  expect(verdicts).toEqual({ tense: R, calm: R });
  expect(describeRoute(endings[0] as Route)).toContain(
    'This assumes that the component Dial (content/start.mdx:3) can give "tense".',
  );
});

test("what the game's own code can start is never called impossible", async () => {
  const { verdicts, findings } = await judge({
    "game.yaml": ["entries: [extra.md]", "vars: { key: false }"],
    "start.md": ["`if key` `ending locked`", "`ending home`"],
    "extra.md": ["Later.", "`if key` `ending extra`", "`ending plain`"],
  });
  expect(verdicts).toEqual({
    locked: X,
    home: R,
    extra: "unknown",
    plain: "unknown",
  });
  expect(findings).toEqual(["unreachable-ending@1"]);
});

test("every option of a very long menu is reached", async () => {
  const topics = Array.from(
    { length: 3000 },
    (_, at) => `- \`once\` Topic ${at}\n  About ${at}.\n  [on](#hub)`,
  );
  const { lines } = await judge(
    ["# Hub", ...topics, "- Leave", "", "`ending out`"],
    {
      effort: VERDICTS_ONLY,
    },
  );
  expect(lines).toEqual({ reached: 6001, impossible: 0, unknown: 0 });
});

test("a long story leaves under 1% of its lines unknown", async () => {
  const { lines, verdicts, deadEnds } = await judge(
    branchingStory({ words: 30_000 }),
  );
  expect(deadEnds).toEqual({ found: 0, unknown: [] });
  expect(lines.unknown).toBeLessThan(lines.reached / 100);
  expect(Object.values(verdicts)).not.toContain("unknown");
});

test("a name of the length that the story asks for is typed", async () => {
  const { verdicts } = await judge({
    "game.yaml": ['vars: { name: "" }'],
    "start.md": [
      "# Ask",
      '`input name "Name?"`',
      "`if name.size <= 2` [again](#ask)",
      "`if name.size == 12` `ending long`",
      "`ending named`",
    ],
  });
  expect(verdicts).toEqual({ long: "reached", named: "reached" });
});

test("also where a variable holds that length", async () => {
  const { verdicts } = await judge({
    "game.yaml": ['vars: { name: "", letters: 0 }'],
    "start.md": [
      "# Ask",
      '`input name "Name?"`',
      "`letters = name.size`",
      "`if letters <= 2` [again](#ask)",
      "`ending named`",
    ],
  });
  expect(verdicts).toEqual({ named: "reached" });
});

test("playouts get their allowance again while they keep finding text", async () => {
  const forks = Array.from({ length: 40 }, (_, at) => [
    "`if random(0, 3) == 0`",
    `Lucky ${at}.`,
    "`end`",
  ]);
  const survey = new Survey(buildModel(compile(forks.flat())));
  const first = new Budget(100);
  let openWhenSpent = 0;
  new Playouts(survey).run(first, 100, () => {
    if (first.exhausted) openWhenSpent ||= survey.open.size;
  });
  expect(survey.open.size).toBeLessThan(openWhenSpent / 2);
});

test("a secret number is guessed, though the answer is copied first and each miss costs a life", async () => {
  const lock = (name: string) => [
    `# ${name}`,
    "`code = random(100, 999)`",
    `# Guess ${name}`,
    '`input typed "Code?"` `guess = typed`',
    "`if guess != code` `lives -= 1` Wrong.",
    "`if lives == 0` `ending caught`",
    `\`if guess != code\` [again](#guess-${name})`,
    `The ${name} lock opens.`,
  ];
  const { verdicts } = await judge(
    {
      "game.yaml": ["vars: { code: 0, typed: 0, guess: 0, lives: 9 }"],
      "start.md": [..."abcdefgh"].flatMap(lock).concat("`ending free`"),
    },
    {
      effort: {
        ...EFFORT,
        exhaustion: [0, 0],
        targets: [0, 0],
        steering: [0, 0],
      },
    },
  );
  expect(verdicts.free).toBe("reached");
});
