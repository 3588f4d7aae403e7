import { expect, test } from "vitest";
import { storyOf } from "../../../plugins/compiler/project/project.ts";
import { type Migration } from "../../../src/saves/config.ts";
import { loadText } from "../../../src/saves/load/load.ts";
import { compile, playTo, resume, saveOf, start } from "../support.ts";

const version = (saveVersion: number, name: string, ...lines: string[]) =>
  compile({
    "game.yaml": `id: test\nsaveVersion: ${saveVersion}\nvars: { ${name}: 3 }`,
    "start.md": [...lines, "Left: {" + name + "}."],
  });
const text = saveOf(playTo(start(version(1, "coins", "`coins -= 1`")), "Left"));
const rename: Migration = ({ vars }) => void (vars.gold = vars.coins);
const inflate: Migration = ({ vars }) =>
  void (vars.gold = Number(vars.gold) * 10);
const migrations = { 3: inflate, 2: rename };

test("migrations run in order, on the base and on the snapshot", async () => {
  expect(
    await resume(text, version(3, "gold", "`gold -= 10`"), { migrations }),
  ).toMatchObject({ outcome: "resumed", by: "replay", rest: ["Left: 20."] });
  expect(
    await resume(text, version(3, "gold", "- A", "  B.", "- C", ""), {
      migrations,
    }),
  ).toMatchObject({ by: "relocation", rest: ["Left: 20."] });
});

test.each([
  ["no-migration", { 3: inflate }],
  ["migration-failed", { ...migrations, 3: () => JSON.parse("{") }],
  [
    "migration-failed",
    { ...migrations, 3: (save) => void (save.screen = null) },
  ],
])("%s names both versions", async (reason, migrations) => {
  expect(
    await loadText(text, storyOf(version(3, "gold")), { migrations }),
  ).toMatchObject({ outcome: "refused", reason, saved: 1, current: 3 });
});

test("a newer save, format or another game is refused", async () => {
  const story = storyOf(version(1, "coins"));
  const refusal = (changes: object) =>
    loadText(JSON.stringify({ ...JSON.parse(text), ...changes }), story);
  expect(await refusal({ saveVersion: 2 })).toMatchObject({
    reason: "newer",
    saved: 2,
    current: 1,
  });
  expect(await refusal({ format: 7, data: [] })).toMatchObject({
    reason: "newer-format",
    saved: 7,
    current: 2,
  });
  expect(await refusal({ game: "other" })).toMatchObject({
    reason: "other-game",
  });
  expect(await refusal({ size: 1e12 })).toMatchObject({
    reason: "unreadable",
  });
});
