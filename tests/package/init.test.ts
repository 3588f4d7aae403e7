import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { checkProject } from "../../plugins/check/check-project.ts";
import { loadProject } from "../../plugins/project/load-project.ts";
import { writeStarter } from "../../plugins/starter/write-starter.ts";
import { newFolder, writeGame } from "../support/game.ts";

test("the starter checks clean, and each has an id of its own", async () => {
  const [one, two] = [newFolder(), newFolder()].map((dir) =>
    path.join(dir, "My Game"),
  );
  for (const dir of [one!, two!]) writeStarter(dir);
  const project = await loadProject(one!);
  const { diagnostics, endings } = await checkProject(project);
  expect(diagnostics).toEqual([]);
  expect(endings.map(({ status }) => status)).toEqual([
    "reached",
    "reached",
    "reached",
  ]);
  expect(project.game.id).toMatch(/^my-game-\w{8}$/);
  expect((await loadProject(two!)).game.id).not.toBe(project.game.id);
});

test("it overwrites nothing, and adds nothing to a story that is there", () => {
  const dir = writeGame(["Mine."]);
  writeFileSync(path.join(dir, "package.json"), "{}");
  const { kept } = writeStarter(dir);
  expect(kept).toEqual(["content/", "package.json"]);
  expect(readFileSync(path.join(dir, "package.json"), "utf8")).toBe("{}");
  expect(readFileSync(path.join(dir, "content/start.md"), "utf8")).toBe(
    "Mine.\n",
  );
  expect(existsSync(path.join(dir, "content/carriage.md"))).toBe(false);
  expect(existsSync(path.join(dir, ".github/workflows/pages.yml"))).toBe(true);
  expect(writeStarter(dir).written).toEqual([]);
});
