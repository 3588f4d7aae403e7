import { expect, test } from "vitest";
import { play, problems, statesOf } from "../support/story.ts";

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
