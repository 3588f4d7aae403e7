import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { checkProject } from "../../plugins/analysis/report/check-project.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { writeStarter } from "../../plugins/commands/starter/write-starter.ts";
import { read, sectionsOf } from "../manual/examples.ts";
import { newFolder, writeFiles, writeGame } from "../support/game.ts";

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

test("the tutorial can be followed in the starter, with no error on the way", async () => {
  const dir = newFolder();
  writeStarter(dir);
  const scene = (name) => path.join(dir, "content", name);
  const edit = (name, change) =>
    writeFileSync(scene(name), change(readFileSync(scene(name), "utf8")));
  const check = async () => checkProject(await loadProject(dir));

  rmSync(scene("carriage.md"));
  for (const { title, files } of sectionsOf("docs/tutorial.md")) {
    const { diagnostics } = await loadProject(writeFiles(dir, files));
    expect(diagnostics, title).toEqual([]);
  }
  const [, pictures] = /```md\n([^]*?)```/.exec(read("docs/tutorial.md"))!;
  edit("start.md", (text) => `${pictures}\n${text}`);
  edit("carriage.md", (text) =>
    text.replace("\n", "\n`bg carriage` `show ada`"),
  );
  const codes = async () => (await check()).diagnostics.map(({ code }) => code);
  expect(await codes()).toEqual([]);
  edit("start.md", (text) => text.replace("honest = true", "honest = false"));
  expect(await codes()).toEqual(["unreachable-text", "unreachable-ending"]);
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
  for (const name of ["pnpm-workspace.yaml", ".yarnrc.yml", "public"])
    expect(existsSync(path.join(dir, name))).toBe(false);
  expect(writeStarter(dir).written).toEqual([]);
});
