import { expect, test } from "vitest";
import { NEW_CHOICE, saved } from "../saves/patches/patching.ts";
import { story } from "./support.ts";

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
