import { expect, test } from "vitest";
import { edit, RELOCATED, saved, type Changes } from "./patching.ts";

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
    ...RELOCATED,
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

test("an option with other words and another effect may be another option, so it brings no fix", async () => {
  const loaded = await patched({
    "- Pay the man": ["- Pay the man twice"],
    "  `coins -= 1`": ["  `coins -= 2`"],
  });
  expect(loaded).toMatchObject({ ...RELOCATED, rest: [LINE, "Left: 2."] });
});

test.each<[string, Changes]>([
  ["in the option", { "  `coins -= 1`": ["  `coins -= 2`"] }],
  [
    "after a reworded option",
    {
      "- Pay the man": ["- Pay the boatman"],
      "Two.": ["`coins -= 1`", "Two."],
    },
  ],
])("a fix %s reaches the save", async (_, changes) => {
  const loaded = await patched(changes);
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
