import { expect, test } from "vitest";
import { NEW_CHOICE, saved } from "../saves/patches/patching.ts";
import { compile, readLines, resume, saveOf, start } from "../saves/support.ts";
import { story, YAML } from "./support.ts";

const LOOP = [
  "`for card in deck`",
  "`rate *= 1.5` Card {card} {rate}.",
  "`end`",
];
const REST = ["Card two 3.375.", "Card ace 5.0625."];

test.each([
  ["nothing", LOOP],
  [
    "a line above and one inside",
    ["First.", LOOP[0], "`n += 1`", ...LOOP.slice(1)],
  ],
  ["a choice above, which no replay passes", [...NEW_CHOICE, ...LOOP]],
  ["the item's name", LOOP.map((line) => line.replaceAll("card", "c"))],
  ["a loop around it", ["`for who in [1]`", ...LOOP, "`end`"]],
])("a save in mid-loop goes on after a patch of %s", async (_, after) => {
  const { rest } = await saved(story(LOOP), "two")(story(after));
  expect(rest).toEqual(REST);
});

test("a save in mid-loop goes on after its file is renamed", async () => {
  const game = (file: string, top: string[]) =>
    story([...top, `[On](${file})`], { [file]: ["Intro.", ...LOOP] });
  const load = saved(game("a.md", []), "two");
  expect((await load(game("b.md", NEW_CHOICE))).rest).toEqual(REST);
});

test("a save in a call takes the value that a patch has asked for", async () => {
  const game = (call: string) =>
    story([
      `\`${call}\` [Go](#{place})`,
      "Got {n}.",
      "`ending x`",
      "# Cafe",
      "Tea.",
      "`return 4`",
      "# Old pier",
      "`return 5`",
    ]);
  const { rest } = await saved(game("call"), "Tea.")(game("call into n"));
  expect(rest.slice(0, 2)).toEqual(["Tea.", "Got 4."]);
});

test("a patch that adds events leaves those that were drawn, and what they did", async () => {
  const event = (at: number) => [
    `# E${at}`,
    "`event town once`",
    `\`add ${at} to scores\` Event ${at}.`,
  ];
  const game = (numbers: number[]) =>
    story(["`while n < 5` `n += 1` `draw town`", "`ending x`"], {
      "events.md": numbers.flatMap(event),
    });
  const [before, after] = [
    [1, 2, 3, 4, 5, 6],
    [7, 1, 2, 8, 3, 4, 9, 5, 6],
  ].map((it) => compile(game(it)));
  for (let seed = 0; seed < 10; seed++) {
    const player = readLines(start(before, { seed }), 3);
    const loaded = await resume(saveOf(player), after);
    expect(loaded).toMatchObject({ outcome: "resumed", by: "replay" });
    expect(loaded.player.state.vars.scores).toEqual(player.state.vars.scores);
    expect(new Set(loaded.player.walk().vars.scores).size).toBe(5);
  }
});

test("a patch to a function leaves the lines that call it where they are", async () => {
  const start = ["`shuffle deck`", "{tier(1)}", "{tier(9)}", "`ending x`"];
  const patched = story([...NEW_CHOICE, ...start]);
  patched["game.yaml"] = YAML.replace(
    "points > 5 ?",
    "abs(points * 2 - 1) >= 11 and not found and n < 1 ?",
  );
  const loaded = await saved(story(start), "close")(patched);
  expect(loaded).toMatchObject({ changed: [], rest: ["close", "The end: x"] });
  expect(loaded.outcome).not.toMatch(/moved|earlier/);
});

test("what a loop keeps for itself is not reported as changed", async () => {
  const patched = story(['`deck = ["two", "two"]`', ...LOOP]);
  const { changed } = await saved(story(LOOP), "two")(patched);
  expect(changed.filter((name) => / (items|index)$/.test(name))).toEqual([]);
});
