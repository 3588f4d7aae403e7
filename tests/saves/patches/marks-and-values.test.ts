import { describe, expect, test } from "vitest";
import { GAME_YAML } from "../../support/game.ts";
import { compile, playTo, resume, saveOf, start } from "../support.ts";
import { BACKLOG, NEW_CHOICE, RELOCATED, saved } from "./patching.ts";

test("once, cycle, visits and a file's variables follow their file and heading without a replay", async () => {
  const hub = (name: string) => [
    "---",
    "vars: { tries: 0 }",
    "---",
    `# ${name}`,
    "`tries += 1`",
    "`once` Welcome.",
    "`cycle`",
    "- Morning.",
    "- Noon.",
    "- Night.",
    "",
    `Visit {visits("#${name}")}, try {tries}.`,
    "- `once` Ask",
    "  Asked.",
    "- Wait",
    "",
    "Here again.",
    `[again](#${name})`,
  ];
  const load = saved(
    { "start.md": ["[go](a.md)"], "a.md": hub("hub") },
    "Here again.",
    ["Ask"],
  );
  const loaded = await load({
    "start.md": [...NEW_CHOICE, "[go](b.md)"],
    "b.md": hub("square"),
  });
  expect(loaded).toMatchObject({
    ...RELOCATED,
    rest: ["Here again.", "Noon.", "Visit 2, try 2.", "  1. Wait"],
  });
});

test("marks too old for an anchor follow a renamed file and heading too", async () => {
  const many = Array.from({ length: 150 }, (_, n) => `\`once\` Line ${n}.`);
  const files = (name: string, ...first: string[]) => ({
    "start.md": [
      ...first,
      `\`call\` [a](${name}.md)`,
      ...many,
      "Here.",
      `\`call\` [a](${name}.md)`,
    ],
    [`${name}.md`]: [
      "---",
      "vars: { n2: 0 }",
      "---",
      `# ${name}`,
      "`n2 += 1`",
      "`once` Welcome.",
      `Visit {visits("#${name}")} of {n2}.`,
    ],
  });
  const loaded = await saved(
    files("inn"),
    "Here.",
  )(files("tavern", ...NEW_CHOICE));
  expect(loaded).toMatchObject({
    ...RELOCATED,
    rest: ["Here.", "Visit 2 of 2."],
  });
});

describe("the visits of a section", () => {
  const FILLER = Array.from(
    { length: 60 },
    (_, n) => `# Room ${n}\nRoom {visits("#room-${n}")}.`,
  );
  const OLD = [
    "The hall is empty.",
    "A clock ticks.",
    "Dust lies on the stairs.",
  ];
  const hall = (title: string, lines: string[], address = `#${title}`) => [
    `# ${title}`,
    ...lines,
    `\`if visits("${address}") < 3\` [again](${address})`,
  ];
  const end = (address: string) => [
    "# End",
    "Here.",
    `Visits: {visits("${address}")}.`,
  ];
  const before = (...between: string[]) =>
    saved([...hall("hall", OLD), ...between, ...end("#hall")], "Here.");
  const REWORDED = ["Nobody is in.", ...OLD.slice(1)];

  test.each([
    ["before its heading", [...NEW_CHOICE, ...hall("lobby", REWORDED)]],
    ["before its first line", hall("lobby", [...NEW_CHOICE, ...REWORDED])],
    [
      "in a new section",
      [
        "# porch",
        ...NEW_CHOICE,
        'Porch {visits("#porch")}.',
        ...hall("lobby", REWORDED),
      ],
    ],
  ])(
    "follow a renaming and a rewording, with a new choice %s",
    async (_, lines) => {
      expect(await before()([...lines, ...end("#lobby")])).toMatchObject({
        ...RELOCATED,
        rest: ["Here.", "Visits: 3."],
      });
    },
  );

  test("follow a move to another file, however long ago they were", async () => {
    const loaded = await before(...FILLER)({
      "game.yaml": `${GAME_YAML}entries: [far.md]`,
      "start.md": [...NEW_CHOICE, ...FILLER, ...end("far.md#lobby")],
      "far.md": hall("lobby", OLD),
    });
    expect(loaded).toMatchObject({
      ...RELOCATED,
      rest: ["Here.", "Visits: 3."],
    });
  });

  test.each([
    ["a recent one is rewritten altogether", [], ["All new."]],
    ["an old one is renamed and reworded", FILLER, REWORDED],
  ])("the player is told when %s", async (_, between, lines) => {
    const loaded = await before(...between)([
      ...NEW_CHOICE,
      ...hall("lobby", lines),
      ...between,
      ...end("#lobby"),
    ]);
    expect(loaded).toMatchObject({
      outcome: "updated",
      changed: ["start.md#hall"],
    });
  });

  test("are named when their section is gone", async () => {
    const loaded = await before()([...NEW_CHOICE, "# End", "Here.", "Bye."]);
    expect(loaded.lost).toEqual([
      { kind: "visits", name: "start.md#hall" },
      BACKLOG,
    ]);
  });
});

test("the player is told when a file's variable may have gone to another file", async () => {
  const counter = ["---", "vars: { tries: 0 }", "---", "`tries += 1`"];
  const main = ["`call` [a](a.md)", "Here."];
  const load = saved({ "start.md": main, "a.md": counter }, "Here.");
  const loaded = await load({
    "start.md": [...NEW_CHOICE, ...main],
    "a.md": "[on](b.md)",
    "b.md": counter,
  });
  expect(loaded).toMatchObject({ outcome: "updated", changed: ["a.md:tries"] });
});

test("`once` lines stay used through one rewording after another, on a page or not", async () => {
  const story = (word: string) => [
    "# Top",
    ...Array.from(
      { length: 90 },
      (_, n) =>
        `\`once\` The ${word} of ${(n * 7919 + 1e5).toString(36).repeat(4)}.`,
    ),
    "Here.",
    "[again](#top)",
  ];
  const first = await saved(
    story("bell"),
    "Here.",
  )([...NEW_CHOICE, ...story("bells")]);
  const second = await resume(
    saveOf(first.player),
    compile([...NEW_CHOICE, ...story("bellows")]),
  );
  for (const { rest } of [first, second])
    expect(rest.slice(0, 2)).toEqual(["Here.", "Here."]);
});

test("the snapshot loses values and pictures that the game no longer has", async () => {
  const before = {
    "start.md": [
      '`mood = "tense"` `coins = 9` `add "rope" to bag` `add "key" to bag`',
      "`show lamp` `music sea`",
      "Here we are.",
    ],
    "props/lamp.png": "",
    "music/sea.mp3": "",
  };
  const text = saveOf(playTo(start(compile(before)), "Here"));
  const after = compile({
    "game.yaml":
      "id: test\nvars: { mood: { values: [calm] }, coins: { default: 0, max: 5 }, bag: { default: [], values: [key] } }",
    "start.md": [...NEW_CHOICE, "Here we are."],
  });
  const { lost, player } = await resume(text, after, {
    hasAsset: () => false,
  });
  expect(lost.map(({ name }) => name)).toEqual([
    "props/lamp",
    "music/sea",
    "coins",
    "mood",
    "bag",
  ]);
  expect(player.state.vars).toEqual({ mood: "calm", coins: 5, bag: ["key"] });
  expect(player.state.screen).toEqual({
    figures: [],
    looks: {},
    ambience: [],
  });
});
