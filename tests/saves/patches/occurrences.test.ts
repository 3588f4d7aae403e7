import { expect, test } from "vitest";
import { edit, NEW_CHOICE, RELOCATED, saved } from "./patching.ts";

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

test("a new choice on the first lap of a loop does not take the later laps", async () => {
  const loop = (...added: string[]) => [
    "# Loop",
    "`n += 1`",
    "Round we go.",
    ...added,
    "`if n < 5` [again](#loop)",
  ];
  const loaded = await saved(
    loop(),
    "Round we go.",
    [],
    3,
  )(loop(...NEW_CHOICE));
  expect([loaded.changed, loaded.player.state.vars.n]).toEqual([[], 3]);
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
  const loaded = await load(edit(story, { "Lap {n}.": ["Lap {n}.", ...ask] }));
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
  const renamed = ["`call` [s](song.md#song)", ...added, ...calls].map((line) =>
    line.replace("song.md", "music/ballad.md"),
  );
  const loaded = await inSecondCall({
    "start.md": renamed,
    "music/ballad.md": song,
  });
  expect(loaded).toMatchObject({
    ...(by === "replay" ? { outcome: "resumed", by } : RELOCATED),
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
