import * as fc from "fast-check";
import { expect, test } from "vitest";
import { storyOf } from "../../../plugins/compiler/project/project.ts";
import { capture } from "../../../src/saves/trace/capture.ts";
import { decode, encode } from "../../../src/saves/codec.ts";
import { loadText } from "../../../src/saves/load/load.ts";
import { compile, playTo, saveOf, start } from "../support.ts";

const lines = [
  "# A",
  "`once` Hello *you*.",
  "`n = random(1, 6)`",
  "- Go",
  "  `call` [b](#b)",
  "- Stay",
  "",
  "`ending x`",
  "# B",
  "`queue` [c](#c)",
  "Inside.",
  "`return`",
  "# C",
  "Late.",
];
const project = compile(lines);
const player = playTo(start(project), "Inside.", ["Go"]);
const text = saveOf(player);

test("damage to the data is noticed", async () => {
  const from = text.indexOf('"data"') + 8;
  for (let at = from; at < text.length - 8; at += 7) {
    const flipped =
      text.slice(0, at) + (text[at] === "A" ? "B" : "A") + text.slice(at + 1);
    expect(await loadText(text.slice(0, at), storyOf(project))).toMatchObject({
      reason: "unreadable",
    });
    // A flip may hit a part of the code table that nothing uses.
    expect([
      { outcome: "refused", reason: "unreadable" },
      decode(text, project.game),
    ]).toContainEqual(decode(flipped, project.game));
  }
});

test("a link cannot be smuggled into a message", () => {
  const save = JSON.parse(JSON.stringify(capture(player.playthrough)));
  save.snapshot.state.messages[0].text = [
    { type: "link", url: "javascript:1", children: ["x"] },
  ];
  expect(decode(encode(save), project.game)).toMatchObject({
    reason: "unreadable",
  });
});

test("no value anywhere in a save makes a load throw", async () => {
  const stories = [project, compile(["New.", ...lines])].map(storyOf);
  const json = JSON.stringify(capture(player.playthrough));
  const slots = (value: object): [object, string][] =>
    Object.entries(value).flatMap(([key, part]) => [
      [value, key],
      ...(part && typeof part === "object" ? slots(part) : []),
    ]);
  const junk = fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    3,
    1e15,
    "",
    "start.md",
    "constructor",
    "start",
    "choice",
    "table",
    [],
    {},
    true,
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(), junk), { minLength: 1, maxLength: 2 }),
      async (changes) => {
        const save = JSON.parse(json);
        // Damage to the pages fails the checksum.
        const all = slots(save).filter(([, key]) => !key.startsWith("page"));
        for (const [at, value] of changes)
          Reflect.set(...all[at % all.length], structuredClone(value));
        for (const story of stories)
          expect(await loadText(encode(save), story)).toHaveProperty("outcome");
      },
    ),
    { seed: 1, numRuns: 600 },
  );
});
