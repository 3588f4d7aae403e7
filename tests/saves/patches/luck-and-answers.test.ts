import { expect, test } from "vitest";
import { compile, playTo, resume, saveOf, start } from "../support.ts";
import { edit, NEW_CHOICE, saved, type Changes } from "./patching.ts";

const story = [
  "# Dice",
  '`input player "Name?"`',
  "`n = random(1, 1000000)`",
  "`random`",
  ...[1, 2, 3, 4].map((n) => `- \`coins = ${n}\` Card ${n}.`),
  "",
  "{player} has {n}, {coins} and {random(1, 1000000)} now.",
];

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
    const player = playTo(start(compile(story), { seed }), "Ada has", ["Ada"]);
    const loaded = await resume(saveOf(player), compile(edit(story, changes)));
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

test("a draw that the story could no longer give stands", async () => {
  const loaded = await saved(
    ["`n = random(50, 51)`", "Got {n}."],
    "Got",
  )(["`n = random(1, 1)`", "Got {n}."]);
  expect(loaded).toMatchObject({
    changed: [],
    rest: [expect.stringMatching(/Got 5[01]/)],
  });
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

test("a draw stays when its range is widened", async () => {
  const story = (high: number) => [`\`n = random(1, ${high})\``, "Here."];
  const load = saved(story(1e6), "Here.");
  const [before, after] = [await load(story(1e6)), await load(story(1e9))];
  expect(after.player.state.vars.n).toBe(before.player.state.vars.n);
});
