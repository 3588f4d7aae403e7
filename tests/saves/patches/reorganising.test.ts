import { describe, expect, test } from "vitest";
import { edit, NEW_CHOICE, RELOCATED, saved } from "./patching.ts";

const own = (name: string) => ["---", `vars: { ${name}: 0 }`, "---"];

describe("a chapter is inserted, and the next one renumbered", () => {
  const festival = [
    ...own("score"),
    "`score = 5` The festival is loud.",
    "Ren buys a mask.",
    "You scored {score}.",
  ];
  const library = [
    ...own("score"),
    "A library.",
    "- Read",
    "  `score += 1`",
    "- Leave",
    "",
  ];

  test("with the player in it", async () => {
    const start = ["Hi.", "[Next](ch2.md)"];
    const load = saved({ "start.md": start, "ch2.md": festival }, "Ren buys");
    expect(
      await load({
        "start.md": start,
        "ch2.md": [...library, "[Next](ch3.md)"],
        "ch3.md": festival,
      }),
    ).toMatchObject({
      ...RELOCATED,
      rest: ["Ren buys a mask.", "You scored 5."],
    });
  });

  test("with the player elsewhere", async () => {
    const load = saved(
      { "start.md": ["`call` [a](ch2.md)", "Home again."], "ch2.md": festival },
      "Home again.",
    );
    const loaded = await load({
      "start.md": ["`call` [a](ch2.md)", "`call` [a](ch3.md)", "Home again."],
      "ch2.md": library,
      "ch3.md": festival,
    });
    expect(loaded).toMatchObject(RELOCATED);
    expect(loaded.player.state.vars["ch3.md:score"]).toBe(5);
    expect(loaded.player.state.vars["ch2.md:score"]).toBeUndefined();
  });
});

describe("a day that opens alike takes the old name", () => {
  const day = (name: string) => [
    "The alarm rings.",
    "You get up and dress.",
    `It is ${name}, and the bus is late.`,
    `${name} ends.`,
  ];
  const inFiles = (...names: string[]) =>
    Object.fromEntries(
      names.map((name, at) => [
        at ? `day${at + 1}.md` : "start.md",
        [
          ...day(name),
          names[at + 1] ? `[Next](day${at + 2}.md)` : "`ending done`",
        ],
      ]),
    );
  const inSections = (...names: string[]) =>
    names.flatMap((name, at) => [`# Day ${at + 1}`, ...day(name)]);

  describe.each([
    ["of a file", inFiles],
    ["of a section", inSections],
  ])("%s", (_, write) => {
    test.each([
      ["It is Wednesday", 1],
      ["You get up", 2],
      ["The alarm", 2],
    ])("saved on %s", async (line, times) => {
      const { rest } = await saved(
        write("Monday", "Wednesday"),
        line,
        [],
        times,
      )(write("Monday", "Tuesday", "Wednesday"));
      expect(rest[0]).toContain(line);
      expect(rest).toContain("Wednesday ends.");
      expect(rest).not.toContain("Tuesday ends.");
    });
  });
});

test.each([
  ["the saved line", [15]],
  ["its neighbours", [14, 16, 20]],
])(
  "typos mended in %s, on one of two routes that share a long passage",
  async (_, typos) => {
    const passage = Array.from(
      { length: 50 },
      (_, n) =>
        `${(n * 7919 + 1e5).toString(36)} and ${(n * 104729).toString(36)} went by.`,
    );
    const files = (lines: string[]) => ({
      "start.md": ["- [A](a.md)", "- [B](b.md)"],
      "a.md": ["Another way in.", ...passage, "`ending a`"],
      "b.md": [...lines, "`ending b`"],
    });
    const mended = passage.map((line, at) =>
      typos.includes(at - 10) ? line.replace("by", "by!") : line,
    );
    const { player } = await saved(files(passage), passage[25], ["B"])(
      files(mended),
    );
    expect(player.state.at).toEqual({ file: "b.md", index: 25 });
  },
);

test.each([
  [
    "beside its rewording",
    ["- Tell her everything", "- Tell her half the truth", "  `key = true`"],
  ],
  ["in its place", ["- Tell her half the truth", "  `key = true`"]],
])(
  "an option like the one that was picked, %s, is not picked for the player",
  async (_, options) => {
    const story = [
      "Well?",
      "- Tell her the truth",
      "- Lie",
      "  `key = true`",
      "",
      "Night falls.",
      "`if key` You lied.",
      "Sleep.",
    ];
    const load = saved(story, "Night falls.", ["Tell her the truth"]);
    expect(
      await load(edit(story, { "- Tell her the truth": options })),
    ).toMatchObject({ ...RELOCATED, rest: ["Night falls.", "Sleep."] });
  },
);

describe("a count that is older than the trace", () => {
  const hub = (name: string, head: string[] = [], gain = 1) => [
    ...head,
    "# Hub",
    "Again?",
    "- Yes",
    `  \`${name} += ${gain}\``,
    "  [On](#hub)",
    "- No",
    "  `coins -= 1`",
    "",
    "Done.",
    `Total {${name}} and {coins}.`,
  ];
  const game = (vars = "", cast = "") =>
    `id: test\nvars: { coins: 3, ${vars} }\ncharacters: { ${cast} }`;
  const answers = [...Array(400).fill("Yes"), "No"];
  const inFile = saved(
    { "game.yaml": game(), "start.md": hub("laps", own("laps")) },
    "Done.",
    answers,
  );
  const ofMio = saved(
    {
      "game.yaml": game("", "mio: { vars: { laps: 0 } }"),
      "start.md": hub("mio.laps"),
    },
    "Done.",
    answers,
  );

  test.each([
    ["is renamed", inFile, game(), hub("rounds", own("rounds"))],
    ["moves to game.yaml", inFile, game("laps: 0"), hub("laps")],
    ["moves into a file", ofMio, game(), hub("laps", own("laps"))],
    [
      "has its character renamed",
      ofMio,
      game("", "mia: { vars: { laps: 0 } }"),
      hub("mia.laps"),
    ],
  ])("%s", async (_, load, yaml, lines) => {
    expect(await load({ "game.yaml": yaml, "start.md": lines })).toMatchObject({
      outcome: "resumed",
      rest: ["Done.", "Total 400 and 2."],
    });
  });

  test("is named, and not counted again in part, when nothing says what it became", async () => {
    expect(
      await inFile({
        "game.yaml": game("miles: 0"),
        "start.md": hub("miles", [], 5),
      }),
    ).toMatchObject({
      changed: ["start.md:laps"],
      rest: ["Done.", "Total 0 and 2."],
    });
  });

  test("does not keep a fix from a value that was untouched until lately", async () => {
    const lines = edit(hub("laps", own("laps")), {
      "  `coins -= 1`": ["  `coins -= 2`"],
    });
    expect(
      await inFile({ "game.yaml": game(), "start.md": lines }),
    ).toMatchObject({
      changed: ["coins"],
      rest: ["Done.", "Total 400 and 1."],
    });
  });
});

describe("what is dropped", () => {
  const before = {
    "game.yaml":
      "id: test\nvars: { pay: 0, unused: 0 }\ncharacters: { mio: Mio }",
    "start.md": [
      "`bg pier` `show mio` `pay = 50`",
      "You are paid.",
      "A long day ends.",
    ],
    "backgrounds/pier.png": "",
    "characters/mio/calm.png": "",
  };

  test("is named, but for a variable that was never written", async () => {
    const { outcome, changed, lost } = await saved(
      before,
      "A long day",
    )({
      "game.yaml": "id: test",
      "start.md": [...NEW_CHOICE, "You are paid.", "A long day ends."],
    });
    expect([outcome, changed]).toEqual(["updated", ["pay"]]);
    expect(lost.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      "variable pay",
      "character mio",
      "asset backgrounds/pier",
      "backlog ",
    ]);
  });

  test("is not taken for a new variable that is written elsewhere", async () => {
    const { changed, player } = await saved(
      before,
      "A long day",
    )({
      "game.yaml": "id: test\nvars: { debt: 0 }",
      "start.md": [
        "You are paid.",
        "A long day ends.",
        "Morning.",
        "A bill comes.",
        "`debt = 50`",
      ],
    });
    expect([changed, player.state.vars]).toEqual([["pay"], { debt: 0 }]);
  });
});
