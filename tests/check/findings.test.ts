import { expect, test } from "vitest";
import { playTo } from "../../plugins/analysis/check/route-to-line.ts";
import { countWords } from "../../plugins/analysis/check/words.ts";
import { compile, judge } from "./support.ts";

test("a hub that runs dry is reported with the route that empties it", async () => {
  const { diagnostics } = await judge([
    "# Hub",
    "- `once` A",
    "  [on](#hub)",
    '- `if visits("#hub") < 2` Leave',
    "",
    "`ending out`",
  ]);
  expect(diagnostics).toMatchObject([
    { code: "empty-choice", line: 2, route: ["A"], seed: 1 },
  ]);
});

test("a fallback keeps a choice from being empty", async () => {
  expect(
    (
      await judge([
        "# Hub",
        "- `once` A",
        "  [on](#hub)",
        "- `else`",
        "  Done.",
      ])
    ).findings,
  ).toEqual([]);
});

test("unreachable text is reported once for each stretch, and options too", async () => {
  const { diagnostics, lines } = await judge([
    "Hello.",
    "- `needs coins > 9` Buy",
    "  Bought.",
    "- Go",
    "  [on](#out)",
    "",
    "Lost.",
    "Also lost.",
    "# Out",
    "Bye.",
  ]);
  expect(diagnostics.map(({ line, message }) => [line, message])).toEqual([
    [2, "No playthrough can pick this option, or what follows up to line 3."],
    [7, "No playthrough can reach this text, or what follows up to line 8."],
  ]);
  expect(lines).toEqual({ reached: 3, impossible: 4, unknown: 0 });
});

test("a fault that a player can meet comes with its route", async () => {
  const { diagnostics } = await judge([
    "- Spend",
    "  `coins = 0`",
    "- Keep",
    "",
    "Each gets {6 / coins}.",
  ]);
  expect(diagnostics).toMatchObject([
    { code: "reachable-fault", line: 5, route: ["Spend"] },
  ]);
});

test("words are counted by file and speaker, and Japanese by the character", () => {
  const project = compile({
    "start.md": ["Mio: It's *half* past—{coins}.", "- Go on", "  [on](ja.md)"],
    "ja.md": ["レン: {漢字|かんじ}です。"],
  });
  expect(countWords(project)).toEqual({
    total: 10,
    minutes: 1,
    files: { "content/ja.md": 4, "content/start.md": 6 },
    speakers: { mio: 4, ren: 4 },
  });
});

const house = compile({
  "start.md": [
    "`bg black`",
    "- Hurry",
    "- Take the key",
    "  `key = true` `bg white`",
    "",
    "`call` [in](hall.md)",
    "`if coins > 5` Rich.",
    "`if meta.cleared` Again.",
    "`meta.cleared = true` Bye.",
  ],
  "hall.md": ["The hall.", "`if key` It opens.", "", "Dust."],
});
const stateAt = async (file: string, line: number) =>
  (await playTo(house, file, line)).history.at(-1)!.state;

test("a line is played with the variables, stage and calls of a real route", async () => {
  expect(await stateAt("content/hall.md", 2)).toMatchObject({
    messages: [{ text: "It opens." }],
    vars: { key: true },
    screen: { background: { name: "white" } },
    stack: [{ site: { file: "start.md" } }],
  });
  expect((await stateAt("start.md", 8)).messages).toMatchObject([
    { text: "Again." },
  ]);
});

test("a blank line means the next, an option its choice, and past the end the last", async () => {
  expect((await stateAt("hall.md", 3)).messages).toMatchObject([
    { text: "Dust." },
  ]);
  expect((await stateAt("start.md", 3)).rest.type).toBe("choice");
  expect((await stateAt("hall.md", 99)).messages).toMatchObject([
    { text: "Dust." },
  ]);
});

test("a line with no route says why", async () => {
  await expect(stateAt("start.md", 7)).rejects.toThrow(
    "No playthrough can reach content/start.md:7.",
  );
  await expect(stateAt("hal.md", 1)).rejects.toThrow(
    "There is no scene hal.md.",
  );
});
