// Patches after which two answers are believable. Whichever a load takes, it must not pass for certain.
import { describe, expect, test } from "vitest";
import { compile, resume, saveOf } from "../support.ts";
import { NEW_CHOICE, saved } from "./patching.ts";

const yaml = (parts: object) => JSON.stringify({ id: "test", ...parts });
const own = (name: string) => ["---", `vars: { ${name}: 0 }`, "---"];
const [ALARM, DRESS, BUS] = [
  "The alarm rings at six.",
  "You get up and dress.",
  "The bus is late again.",
];
const NEW_DAY = ["Rain beats on the roof.", "Nobody comes to the door."];

describe("a new day that opens alike takes the old file and heading", () => {
  const load = (line: string, original: string[]) =>
    saved(
      { "start.md": ["# Day", ALARM, DRESS, BUS, "`ending done`"] },
      line,
    )({
      "start.md": ["# Day", ALARM, DRESS, BUS, ...NEW_DAY, "[On](next.md)"],
      "next.md": ["# Next", ...original, "`ending done`"],
    });

  test.each([
    ["has lost the line", DRESS, [ALARM, BUS]],
    ["has lost one line and moved another", ALARM, [BUS, ALARM]],
  ])("and the original %s", async (_, line, original) => {
    expect((await load(line, original)).outcome).toBe("moved");
  });

  test("and the speaker's key is renamed, which only the copy's ids hide", async () => {
    const cast = (key: string) => yaml({ characters: { [key]: "Mio" } });
    const [first, ...rest] = [ALARM, DRESS, BUS].map((it) => `Mio: ${it}`);
    const loaded = await saved(
      { "game.yaml": cast("mio"), "start.md": ["# Day", first, ...rest] },
      ALARM,
    )({
      "game.yaml": cast("mia"),
      "start.md": ["# Day", first, rest[0], ...NEW_DAY, "[On](next.md)"],
      "next.md": ["# Next", first, ...rest],
    });
    expect(loaded.outcome).toBe("moved");
  });

  test("and has a stock line of it, without the command that followed", async () => {
    const rest = ["No.", "`n += 2`", "`ending done`"];
    const loaded = await saved(
      { "start.md": ["# Day", ALARM, ...rest] },
      "No.",
    )({
      "start.md": ["# Day", ALARM, "No.", "[On](next.md)"],
      "next.md": ["# Next", ...rest],
    });
    expect(loaded.outcome).toBe("moved");
  });
});

describe("a line moves past a command whose variable is renamed", () => {
  const game = (name: string, ...lines: string[]) => ({
    "game.yaml": yaml({ vars: { [name]: 0 } }),
    "start.md": ["# Day", ...lines, DRESS, BUS],
  });
  const load = saved(game("pay", ALARM, "`pay += 1`"), ALARM);

  test.each([
    ["as it was", ALARM],
    ["rewritten", "Something wakes you."],
  ])("%s", async (_, line) => {
    const { rest, changed } = await load(game("gold", "`gold += 1`", line));
    expect([rest[0], changed]).toEqual([line, ["gold"]]);
  });
});

describe("the visits of a section", () => {
  const end = (...names: string[]) => [
    "# End",
    "Here we are at last.",
    names.map((name) => `{visits("#${name}")}`).join(" "),
  ];
  const load = saved(["# Day", ALARM, DRESS, BUS, ...end("day")], "Here we");

  test("are named when a declared name has gone to a copy", async () => {
    const { changed } = await load({
      "game.yaml": yaml({
        renames: [{ section: "start.md#day", to: "start.md#monday" }],
      }),
      "start.md": [
        ...[...NEW_CHOICE, "# Monday", ALARM, ...NEW_DAY],
        ...["# Tuesday", ALARM, DRESS, BUS, ...end("monday", "tuesday")],
      ],
    });
    expect(changed).toContain("start.md#day");
  });

  test("are named, in doubt, by the section that gets them too", async () => {
    const { changed, rest } = await saved(
      ["# Day", ALARM, DRESS, ...end("day")],
      "Here we",
    )([
      ...[...NEW_CHOICE, "# Day", ...NEW_DAY],
      ...["# Dream", ALARM, "`n += 1`", ...end("day", "dream")],
    ]);
    expect([changed, rest[1]]).toEqual([
      ["start.md#day", "start.md#dream"],
      "0 1",
    ]);
  });

  test("are named when an edit leaves it less like itself than its twin is", async () => {
    const story = (...day: string[]) => [
      ...["# Day", ...day, "[On](#end)"],
      ...["# Twin", ALARM, DRESS, BUS, ...end("day", "twin")],
    ];
    const { changed } = await saved(
      story(ALARM, DRESS, BUS),
      "Here we",
    )([...NEW_CHOICE, ...story(BUS)]);
    expect(changed).toContain("start.md#day");
  });

  test("stay at the next patch where a doubt has left them", async () => {
    const story = (...first: string[]) => [
      ...[...first, ...NEW_CHOICE, "# Day", ALARM, DRESS, BUS, ...NEW_DAY],
      ...["# Next", ALARM, DRESS, BUS, ...end("day", "next")],
    ];
    const first = await load(story());
    const second = await resume(saveOf(first.player), compile(story("Hello.")));
    expect(first.changed).toContain("start.md#day");
    expect([second.changed, second.rest]).toEqual([[], first.rest]);
  });
});

test("a used `once` of a stock line is not taken for its unused twin in silence", async () => {
  const story = (...used: string[]) => [
    ...["# Pier", ...used, ALARM, DRESS],
    ...["# Town", "`once` Yes.", BUS],
  ];
  const { lost } = await saved(
    story("`once` Yes."),
    DRESS,
  )(story(...NEW_CHOICE));
  expect(lost).toContainEqual({ kind: "once", name: "" });
});

describe("a file's variable, where a new day writes one of its name between the same lines", () => {
  const asks = '{visits("#day")}';
  const start = [...own("score"), "# Day", ALARM, "`score += 3`", DRESS];
  const load = saved({ "start.md": [...start, BUS, "It is dark.", asks] }, BUS);

  test("is named if the old day no longer has it", async () => {
    const { changed } = await load({
      "start.md": [...start, ...NEW_CHOICE, asks, "[On](next.md)"],
      "next.md": [
        "# Next",
        ALARM,
        DRESS,
        BUS,
        "It is dark.",
        asks.replace("day", "next"),
      ],
    });
    expect(changed).toContain("start.md:score");
  });

  test("is named if it has moved to game.yaml under another name, and the file is renamed", async () => {
    const { changed } = await load({
      "game.yaml": yaml({ start: "days.md", vars: { points: 0 } }),
      "days.md": [
        ...start.with(-2, "`score += 1`"),
        ...[...NEW_CHOICE, "# Next", ALARM, "`points += 3`", DRESS, BUS],
      ],
    });
    expect(changed).toContain("start.md:score");
  });
});

test("a file's variable does not leave with a section that is moved out", async () => {
  const first = [...own("score"), ALARM, "`score += 2`"];
  const { player } = await saved(
    { "start.md": [...first, "# Day", DRESS, BUS, "It is dark."] },
    BUS,
  )({
    "start.md": [...first, "[On](day.md)"],
    "day.md": [
      ...[...own("score"), "# Dawn", ...NEW_CHOICE, "`score += 3`"],
      ...["# Day", DRESS, BUS, "It is dark."],
    ],
  });
  expect(player.state.vars).toMatchObject({ "start.md:score": 2 });
});

describe("a file's variable", () => {
  const day = [...own("score"), ALARM, "`score += 3`", DRESS];
  const main = (...files: string[]) => [
    ...files.map((file) => `\`call\` [Go](${file})`),
    BUS,
  ];

  test("is named when the name declared for its file goes to a new one", async () => {
    const { changed } = await saved(
      { "start.md": main("a.md"), "a.md": day },
      BUS,
    )({
      "game.yaml": yaml({ renames: [{ file: "a.md", to: "b.md" }] }),
      "start.md": main("b.md", "c.md"),
      "b.md": [...own("score"), ...NEW_CHOICE, "`score += 1`"],
      "c.md": day,
    });
    expect(changed).toContain("b.md:score");
  });

  test("is named when it is deleted, and an unplayed copy has one like it", async () => {
    const files = { "start.md": [...main("a.md"), "[On](b.md)"], "b.md": day };
    const { changed } = await saved(
      { ...files, "a.md": day },
      BUS,
    )({ ...files, "a.md": [ALARM, ...NEW_CHOICE, DRESS] });
    expect(changed).toEqual(["a.md:score", "b.md:score"]);
  });
});

test("a reworded stock line of a renamed file is not taken for a twin between like neighbours", async () => {
  const pause = (line: string) => [
    "`cycle`",
    `- ${line}`,
    "  `n += 1`",
    "- Hm.",
    "",
  ];
  const game = (file: string, line: string) => ({
    "start.md": [`\`call\` [Go](${file})`, ...NEW_DAY, ...pause("..."), "Bye."],
    [file]: [ALARM, DRESS, ...pause(line), BUS],
  });
  const loaded = await saved(
    game("a.md", "..."),
    "...",
  )(game("b.md", "so ..."));
  expect(loaded.outcome).toBe("moved");
});
