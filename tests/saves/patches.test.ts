import { describe, expect, test } from "vitest";
import {
  compile,
  playTo,
  resume,
  saveOf,
  start,
  type Sources,
} from "./support.ts";

type Changes = Record<string, string[]>;
const edit = (lines: string[], changes: Changes) =>
  lines.flatMap((line) => changes[line] ?? [line]);

/** Saves on a line of `before`, and gives the function that loads that save into another story. */
function saved(
  before: Sources,
  line: string,
  answers: string[] = [],
  times = 1,
) {
  const text = saveOf(playTo(start(compile(before)), line, answers, times));
  return (after: Sources) => resume(text, compile(after));
}

describe("a line after a choice", () => {
  const LINE = "The feery is late tonight.";
  const story = [
    "# Pier",
    "One.",
    "- Pay the man",
    "  `coins -= 1`",
    "- Refuse",
    "",
    "Two.",
    LINE,
    "Left: {coins}.",
  ];
  const load = saved(story, LINE, ["Pay the man"]);
  const patched = (changes: Changes) => load(edit(story, changes));

  test.each<[string, Changes]>([
    [
      "lines inserted",
      { "One.": ["Zero.", "One."], "Two.": ["New.", "Two.", "Newer."] },
    ],
    [
      "a hundred lines inserted",
      { "Two.": Array.from({ length: 100 }, (_, n) => `Line ${n}.`) },
    ],
    ["earlier lines deleted", { "One.": [], "Two.": [] }],
    [
      "an option added",
      { "- Pay the man": ["- Swim", "  `coins = 9`", "- Pay the man"] },
    ],
    [
      "options reordered",
      { "- Pay the man": ["- Refuse", "- Pay the man"], "- Refuse": [] },
    ],
    [
      "the option reworded and another added",
      { "- Pay the man": ["- Swim", "  `coins = 9`", "- Hand over the fare"] },
    ],
    ["the heading renamed", { "# Pier": ["# The jetty"] }],
  ])("%s: replayed", async (_, changes) => {
    expect(await patched(changes)).toMatchObject({
      outcome: "resumed",
      by: "replay",
      rest: [LINE, "Left: 2."],
    });
  });

  test.each<[string, Changes]>([
    [
      "a new choice on the way",
      { "One.": ["One.", "- Wave", "- Nod", "", "Then."] },
    ],
    [
      "the picked option deleted",
      { "- Pay the man": ["- Swim"], "  `coins -= 1`": ["  `coins = 9`"] },
    ],
    [
      "the picked option locked",
      { "- Pay the man": ["- `needs key` Pay the man"] },
    ],
    [
      "the choice deleted",
      { "- Pay the man": [], "  `coins -= 1`": [], "- Refuse": [] },
    ],
    ["a fault on the way", { "One.": ["`n = 1 / n`", "One."] }],
    [
      "an endless loop on the way",
      { "Two.": ["## Loop", "Two.", "`if !key` [again](#loop)"] },
    ],
  ])("%s: the snapshot", async (_, changes) => {
    expect(await patched(changes)).toMatchObject({
      outcome: "resumed",
      by: "relocation",
      rest: [LINE, "Left: 2."],
    });
  });

  test("reworded, with new lines on both sides", async () => {
    const loaded = await patched({
      [LINE]: ["Gulls cry.", "The ferry is late, tonight.", "Fog rolls in."],
    });
    expect(loaded).toMatchObject({
      outcome: "resumed",
      rest: ["The ferry is late, tonight.", "Fog rolls in.", "Left: 2."],
    });
  });

  test("rewritten altogether: the player is told", async () => {
    expect(await patched({ [LINE]: ["No boat."] })).toMatchObject({
      outcome: "moved",
      rest: ["No boat.", "Left: 2."],
    });
  });

  test("moved down", async () => {
    const loaded = await patched({
      [LINE]: [],
      "Left: {coins}.": ["Left: {coins}.", LINE, "Bye."],
    });
    expect(loaded).toMatchObject({ outcome: "resumed", rest: [LINE, "Bye."] });
  });

  test("a fix to earlier logic reaches the save, even with the option reworded", async () => {
    const loaded = await patched({
      "- Pay the man": ["- Pay the boatman"],
      "  `coins -= 1`": ["  `coins -= 2`"],
    });
    expect(loaded).toMatchObject({
      outcome: "updated",
      changed: ["coins"],
      rest: [LINE, "Left: 1."],
    });
  });

  test("a changed default reaches the save, and a new variable has its own", async () => {
    const loaded = await load({
      "game.yaml": "id: test\nvars: { coins: 7, gold: 4 }",
      "start.md": [...story, "{gold}"],
    });
    expect(loaded).toMatchObject({
      outcome: "updated",
      rest: [LINE, "Left: 6.", "4"],
    });
  });

  test("the file split in two, at the line or before it", async () => {
    for (const at of [6, 7]) {
      const loaded = await load({
        "start.md": [...story.slice(0, at), "[on](b.md)"],
        "b.md": story.slice(at),
      });
      expect(loaded).toMatchObject({
        outcome: "resumed",
        by: "replay",
        rest: [LINE, "Left: 2."],
      });
    }
  });

  test("the backlog and Back work after a replay", async () => {
    const { player, history } = await patched({ "One.": ["Zero.", "One."] });
    expect(
      history.flatMap(({ state }) =>
        state.rest.type === "line" ? state.messages[0].text : [],
      ),
    ).toEqual(["Zero.", "One.", "Two.", LINE]);
    player.rewind(3);
    expect(player.walk(["Refuse"]).vars.coins).toBe(3);
  });

  test("another story altogether is never taken for a new game", async () => {
    const loaded = await load([
      "# Space",
      "A rocket.",
      "It flies.",
      "- Up",
      "- Down",
      "  Far.",
      "",
      "Stars.",
    ]);
    expect(loaded).toMatchObject({
      outcome: "earlier",
      rest: ["  1. Up\n  2. Down"],
    });
  });
});

describe("a deleted line", () => {
  const story = [
    "Ask.",
    "- Left",
    "  `n += 1`",
    "  First left.",
    "  Second left.",
    "  `n += 10`",
    "  Third left {n}.",
    "  Last left.",
    "- Right",
    "  `n = 50`",
    "  Only right.",
    "",
    "After {n}.",
  ];
  const without = (line: string, changes: Changes, pick = "Left") =>
    saved(story, line, [pick])(edit(story, changes));

  test("the commands after it run, and those before it do not run again", async () => {
    const loaded = await without("Second left.", { "  Second left.": [] });
    expect(loaded).toMatchObject({
      outcome: "moved",
      rest: ["Third left 11.", "Last left.", "After 11."],
    });
  });

  test("the last of its branch gives way to the one before", async () => {
    const loaded = await without("Last left.", { "  Last left.": [] });
    expect(loaded.rest).toEqual(["Third left 11.", "After 11."]);
  });

  test("the only one of its branch gives way to what follows the choice", async () => {
    expect(
      (await without("Only right.", { "  Only right.": [] }, "Right")).rest,
    ).toEqual(["After 50."]);
  });

  test("with its whole option gone, the choice is offered again", async () => {
    const loaded = await without(
      "Only right.",
      { "- Right": [], "  `n = 50`": [], "  Only right.": [] },
      "Right",
    );
    expect(loaded).toMatchObject({
      outcome: "earlier",
      cause: "line-gone",
      rest: ["  1. Left"],
    });
  });

  test("with another option written in its place, the choice is offered again", async () => {
    const loaded = await without(
      "Only right.",
      {
        "- Right": ["- Jump in"],
        "  `n = 50`": ["  Splash."],
        "  Only right.": ["  Cold.", "  `n = 7`"],
      },
      "Right",
    );
    expect(loaded).toMatchObject({
      outcome: "earlier",
      rest: ["  1. Left\n  2. Jump in"],
    });
  });

  test("is not confused with a line that only counts differently", async () => {
    const lines = Array.from(
      { length: 90 },
      (_, n) => `This is line number ${n} of the story.`,
    );
    const loaded = await saved(lines, lines[45])(lines.toSpliced(45, 1));
    expect([loaded.outcome, loaded.rest[0]]).toEqual(["moved", lines[46]]);
  });

  test("is not confused with its copy on another route", async () => {
    const shared = [
      "We walk along the old sea wall.",
      "The lamps go out one after another.",
      "Nobody speaks.",
    ];
    const files = {
      "start.md": ["- [A](a.md)", "- [B](b.md)"],
      "a.md": [...shared, "Route A."],
      "b.md": [...shared, "Route B."],
    };
    const loaded = await saved(files, shared[1], ["B"])({
      ...files,
      "b.md": [shared[0], "Route B."],
    });
    expect(loaded.rest).toEqual(["Route B."]);
  });
});

describe("the same occurrence", () => {
  test.each([
    ["without", []],
    ["with", ["- Again", "  `coins = 1`", "- Rest", ""]],
  ])("the third lap of a loop %s a choice", async (_, choice) => {
    const story = [
      "# Loop",
      "`n += 1`",
      "Round we go.",
      ...choice,
      "Lap {n}.",
      "`if n < 5` [again](#loop)",
    ];
    const load = saved(story, "Round we go.", ["Again", "Rest"], 3);
    const loaded = await load([
      "Hello.",
      "# Ring",
      "`n += 1`",
      "New.",
      "Round we go!",
      ...choice,
      "Lap {n}.",
      "`if n < 5` [again](#ring)",
    ]);
    expect(loaded).toMatchObject({ outcome: "resumed", by: "replay" });
    expect(loaded.player.state.vars.n).toBe(3);
  });

  test("a line moved above the choice of a loop stays in its lap", async () => {
    const loop = (...lines: string[]) => [
      "# Loop",
      ...lines,
      "`n += 1`",
      "[again](#loop)",
    ];
    const [line, choice] = [
      "The wheel turns once more.",
      ["- Go on", "  `key = true`", "- Wait", ""],
    ];
    const loaded = await saved(
      loop(...choice, line),
      line,
      ["Go on", "Go on"],
      2,
    )(loop(line, ...choice));
    expect([loaded.rest[0], loaded.player.state.vars.n]).toEqual([line, 1]);
  });

  test("a new look-alike choice in a loop takes none of the answers", async () => {
    const ask = ["- Yes", "  `key = true`", "- No", ""];
    const story = ["# Loop", "`n += 1`", ...ask, "Lap {n}.", "[again](#loop)"];
    const load = saved(story, "Lap 4.", Array(4).fill("Yes"));
    const loaded = await load(
      edit(story, { "Lap {n}.": ["Lap {n}.", ...ask] }),
    );
    expect(loaded.rest[0]).toBe("Lap 4.");
  });

  test("a short line is not taken for a new one that starts alike", async () => {
    const loaded = await saved(
      ["No.", "A.", "No.", "B."],
      "No.",
      [],
      2,
    )(["No.", "A.", "Now then, people.", "No.", "B."]);
    expect(loaded).toMatchObject({ outcome: "resumed", rest: ["No.", "B."] });
  });

  test("one of several identical lines", async () => {
    const story = ["...", "A.", "...", "B.", "...", "C."];
    const loaded = await saved(
      story,
      "...",
      [],
      2,
    )(["...", "Z.", "...", ...story]);
    expect(loaded).toMatchObject({
      outcome: "resumed",
      rest: ["...", "B.", "...", "C."],
    });
  });

  const song = [
    "---",
    "vars: { verse: 0 }",
    "---",
    "# Song",
    "La la la, {verse}.",
    "`return`",
  ];
  const calls = [
    "`call verse = 1` [s](song.md#song)",
    "Between.",
    "`call verse = 2` [s](song.md#song)",
    "Over.",
  ];
  const inSecondCall = saved(
    { "start.md": calls, "song.md": song },
    "La la la, 2.",
  );

  test.each([
    ["replay", []],
    ["relocation", ["- New", "  Hm.", "- Other", ""]],
  ])("the second call to a renamed file, by %s", async (by, added) => {
    const renamed = ["`call` [s](song.md#song)", ...added, ...calls].map(
      (line) => line.replace("song.md", "music/ballad.md"),
    );
    const loaded = await inSecondCall({
      "start.md": renamed,
      "music/ballad.md": song,
    });
    expect(loaded).toMatchObject({
      outcome: "resumed",
      by,
      rest: ["La la la, 2.", "Over."],
    });
  });

  test("a call that is gone is not returned to", async () => {
    const loaded = await inSecondCall({
      "start.md": calls.toSpliced(2, 1),
      "song.md": song,
    });
    expect(loaded).toMatchObject({ outcome: "earlier", cause: "call-gone" });
  });

  test("lines that have been moved into a call return from it", async () => {
    const part = [
      "The first of the part.",
      "The second of the part.",
      "The third of the part.",
    ];
    const load = saved(["Before.", ...part, "After."], part[1]);
    const loaded = await load({
      "start.md": ["Before.", "`call` [p](p.md)", "After."],
      "p.md": part,
    });
    expect(loaded.rest).toEqual([...part.slice(1), "After."]);
  });

  test("a queued call is still made", async () => {
    const files = {
      "start.md": ["`queue` [l](later.md)", "Now.", "Soon."],
      "later.md": ["Later."],
    };
    const after = {
      "start.md": [
        "- A",
        "  Hm.",
        "- B",
        "",
        "`queue` [l](then.md)",
        "Now.",
        "Soon.",
      ],
      "then.md": ["Later."],
    };
    expect((await saved(files, "Now.")(after)).rest).toEqual([
      "Now.",
      "Soon.",
      "Later.",
    ]);
  });
});

describe("luck, answers and marks", () => {
  const story = [
    "# Dice",
    '`input player "Name?"`',
    "`n = random(1, 1000000)`",
    "`random`",
    ...[1, 2, 3, 4].map((n) => `- \`coins = ${n}\` Card ${n}.`),
    "",
    "{player} has {n}, {coins} and {random(1, 1000000)} now.",
  ];
  const NEW_CHOICE = ["- Wave", "  Hi.", "- Nod", ""];

  test.each<[string, Changes]>([
    ["the heading renamed", { "# Dice": ["# Cards"] }],
    [
      "renamed, with a draw added in front",
      { "# Dice": ["# Cards", "`mio.trust = 0 * random(1, 1000000)`"] },
    ],
    [
      "an item added to the list",
      { "`random`": ["`random`", "- `coins = 9` Joker."] },
    ],
    [
      "renamed, with a choice in the way",
      { "# Dice": ["# Cards", ...NEW_CHOICE] },
    ],
  ])("%s: nothing is rolled again", async (_, changes) => {
    for (let seed = 1; seed <= 8; seed++) {
      const player = playTo(start(compile(story), { seed }), "Ada has", [
        "Ada",
      ]);
      const loaded = await resume(
        saveOf(player),
        compile(edit(story, changes)),
      );
      expect(loaded.player.state.messages[0].text).toEqual(
        player.state.messages[0].text,
      );
      const again = await resume(
        saveOf(loaded.player),
        compile(edit(story, changes)),
      );
      expect(again.rest).toEqual(loaded.rest);
    }
  });

  test("a draw that is no longer legal is made afresh", async () => {
    const loaded = await saved(
      ["`n = random(50, 60)`", "Got {n}."],
      "Got",
    )(["`n = random(1, 1)`", "Got {n}."]);
    expect(loaded).toMatchObject({ outcome: "updated", rest: ["Got 1."] });
  });

  test("a timeout is an answer too", async () => {
    const timed = [
      "`timeout 1s`",
      "- Run",
      "- `else`",
      "  `n = 1`",
      "",
      "Then {n}.",
    ];
    const loaded = await saved(timed, "Then", ["#timeout"])(
      edit(timed, { "  `n = 1`": ["  `n = 2`"] }),
    );
    expect(loaded.rest).toEqual(["Then 2."]);
  });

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
      outcome: "resumed",
      by: "relocation",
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
      outcome: "resumed",
      by: "relocation",
      rest: ["Here.", "Visit 2 of 2."],
    });
  });

  test("a save at a choice shows the choice as it now is", async () => {
    const choice = ["Well?", "- Stay here", "  Stayed.", "- Go home"];
    const loaded = await saved(
      choice,
      "Go home",
    )(["Well then?", "- Swim", "- Go home now", "- Stay here", "  Stayed."]);
    expect(loaded).toMatchObject({
      outcome: "resumed",
      rest: ["  1. Swim\n  2. Go home now\n  3. Stay here"],
    });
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
    const { outcome, player } = await resume(text, after, {
      hasAsset: () => false,
    });
    expect(outcome).toBe("updated");
    expect(player.state.vars).toEqual({ mood: "calm", coins: 5, bag: ["key"] });
    expect(player.state.screen).toEqual({
      figures: [],
      looks: {},
      ambience: [],
    });
  });
});

describe("a line under an option", () => {
  const choice = (...first: string[]) => [
    "Will you come?",
    ...first,
    "- No",
    "  You go right.",
    "  Fine.",
    "  It is dark.",
    "",
    "Night falls.",
  ];
  const shown = ({ player }: Awaited<ReturnType<typeof resume>>) =>
    player.state.messages.at(-1)!.text;

  test("is not taken for one like it under the option that is left", async () => {
    const load = saved(choice("- Yes", "  You go left."), "You go left", [
      "Yes",
    ]);
    const loaded = await load(choice());
    expect(loaded.outcome).toBe("earlier");
    expect(shown(loaded)).toBe("Will you come?");
  });

  test("is not taken for its twin under another option", async () => {
    const load = saved(choice("- Yes", "  Fine."), "Fine.", ["Yes"]);
    expect(shown(await load(choice("- Yes")))).toBe("Night falls.");
  });
});

test("a draw stays when its range is widened", async () => {
  const story = (high: number) => [`\`n = random(1, ${high})\``, "Here."];
  const load = saved(story(1e6), "Here.");
  const [before, after] = [await load(story(1e6)), await load(story(1e9))];
  expect(after.player.state.vars.n).toBe(before.player.state.vars.n);
});
