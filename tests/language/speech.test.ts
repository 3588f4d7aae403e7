import { expect, test } from "vitest";
import { compile, play, problems, statesOf } from "../support/story.ts";

test.each([
  ["MIO : Hi", "Mio> Hi"],
  ["mio\u202f:\u00a0Hi", "Mio> Hi"],
  ["Mio: a: b", "Mio> a: b"],
  ["Mio: *Hi*", "Mio> Hi"],
  ["Mio: {player}", "Mio> Sam"],
  ['Mio (as "???"): Hi', "???> Hi"],
  ["Mio (as “A {player}”): Hi", "A Sam> Hi"],
  ['Mio (smile, as "a: (b)"): Hi', "a: (b)> Hi"],
  ["レン（smile）：やあ", "レン> やあ"],
  ["レン「やあ」", "レン> 「やあ」"],
  ["`style whisper` Mio: Hi", "Mio> Hi"],
  ["`if not key` Mio: \\*Hi", "Mio> *Hi"],
])("%s", (line, said) => {
  expect(play([line])).toEqual([said, "= end"]);
});

test("a look may come from a call, whose brackets do not end it", () => {
  const files = {
    "game.yaml":
      'characters: { mio: Mio, ren: Ren }\nfunctions: { "mood()": \'"smile"\' }',
    "characters/mio/smile.png": "",
    "start.md": ["Mio ({mood()}): A", "Mio ({mood()}) & Ren: B"],
  };
  expect(play(files)).toEqual(["Mio> A", "Mio & Ren> B", "= end"]);
});

test("a name may be a variable, or hold brackets", () => {
  const game =
    'vars: { who: Ann }\ncharacters: { me: "{who}", g: Guard (north) }';
  const start = ["Me: A", "{who}: B", "Guard (north): C"];
  expect(play({ "game.yaml": game, "start.md": start })).toEqual([
    "Ann> A",
    "Ann> B",
    "Guard (north)> C",
    "= end",
  ]);
});

test("a face keeps the outfit, and brings nobody on stage", () => {
  const art = Object.fromEntries(
    ["smile", "coat/smile", "coat/sad"].map((look) => [
      `characters/mio/${look}.png`,
      "",
    ]),
  );
  const start = [
    "Mio (smile): A",
    "`show mio coat smile`",
    "Mio (sad): B",
    "`show mio smile` C",
  ];
  const [a, b, c] = statesOf({ ...art, "start.md": start }).map(
    ({ screen }) => screen,
  );
  expect(a!.figures).toEqual([]);
  expect(b!.looks.mio).toEqual({ outfit: "coat", face: "sad" });
  expect(c!.looks.mio).toEqual({ outfit: "", face: "smile" });
});

test("slips and frequent strangers get a warning", () => {
  expect(problems(["Moi: a", "Mia: b", "**Mio:** c", "Note: d"])).toEqual([
    "unknown-speaker@1",
    "unknown-speaker@2",
    "unknown-speaker@3",
  ]);
  expect(problems(["x", "Guard: a", "Guard: b", "Guard: c"])).toEqual([
    "unknown-speaker@2",
  ]);
  expect(compile(["Moi: a"]).diagnostics[0]!.hint).toMatch(/`mio`/i);
});

test.each([
  [["Guard 2: a", "guard 2: b", "**Guard 2**: c"], ["unknown-speaker@1"]],
  [["???: a", "???: b", "???: c"], ["unknown-speaker@1"]],
  [["old man: a", "old man: b", "old man: c"], ["unknown-speaker@1"]],
  [["アヤ「a」", "アヤ「b」", "アヤ「c」"], ["unknown-speaker@1"]],
  [["At 10:30 a", "At 10:31 b", "At 10:32 c"], []],
  [["https://a.b/c", "https://a.b/d", "https://a.b/e"], []],
])("three lines like %j warn %j", (story, expected) => {
  expect(problems(story)).toEqual(expected);
});
