import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { entriesOf } from "../../plugins/compiler/ids/side-file.ts";
import { writeIds } from "../../plugins/compiler/ids/write-ids.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import {
  GAME_YAML,
  writeFiles,
  writeGame,
  type Files,
} from "../support/game.ts";
import { paperstage } from "../support/site.ts";

const LINES = [
  "# Pier",
  "The feery is late.",
  "Mio: It always is.",
  "...",
  "- Pay the man",
  "  He nods at the water.",
  "- Refuse",
  "",
  "...",
  "The horn sounds twice.",
];
const spaced = (lines: string[]) => `${lines.join("\n\n")}\n`;
const sideOf = (dir: string, file = "start.md") =>
  path.join(dir, "content", `${file}.ids`);

async function idsIn(dir: string) {
  const { scenes, diagnostics } = await loadProject(dir);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual(
    [],
  );
  const entries = [...scenes.values()].flatMap(({ scene }) => entriesOf(scene));
  return entries.map(({ id }) => id);
}
const update = async (dir: string) => writeIds(await loadProject(dir));

/** For each line of the edited story, the number of the released line whose id it has, or -1. */
async function origins(after: Files) {
  const dir = writeGame(LINES);
  const { game } = await loadProject(dir);
  const released = await idsIn(dir);
  await update(dir);
  expect((await loadProject(dir)).game.hash).toBe(game.hash);

  if (!after["start.md"]) rmSync(path.join(dir, "content/start.md"));
  const unwritten = await idsIn(writeFiles(dir, after));
  await update(dir);
  expect(await idsIn(dir)).toEqual(unwritten);
  expect(await update(dir)).toEqual({ written: [], removed: [] });
  expect(existsSync(sideOf(dir))).toBe("start.md" in after);
  expect(new Set(unwritten).size).toBe(unwritten.length);
  return unwritten.map((id) => released.indexOf(id));
}

test("ids follow rewording, among new lines, under a new heading", async () => {
  const after = LINES.with(0, "# Jetty")
    .with(4, "- Pay the boatman")
    .with(9, "Silence.")
    .toSpliced(1, 1, "Gulls.", "The ferry is late!", "...");
  expect(await origins({ "start.md": after })).toEqual([
    -1, 0, -1, 1, 2, 3, 4, 5, 6, 7,
  ]);
});

test("ids follow a line that is corrected and moved, but not one that replaces it", async () => {
  const without = LINES.toSpliced(1, 1);
  const last = async (line: string) =>
    (await origins({ "start.md": [...without, line] })).at(-1);
  expect(await last("The ferry is late.")).toBe(0);
  expect(await last("The moon is up.")).toBe(-1);
});

test("ids follow moves, within a file and into another", async () => {
  const start = [
    LINES[0],
    LINES[2],
    ...LINES.slice(3, 9),
    LINES[1],
    "[on](z.md)",
  ];
  expect(
    await origins({ "start.md": start, "z.md": ["New.", LINES[9]] }),
  ).toEqual([1, 2, 3, 4, 5, 6, 0, -1, 7]);
});

test("ids follow a renamed file, reworded at the same time", async () => {
  const files = {
    "game.yaml": "start: one.md\ncharacters: { mio: Mio }",
    "one.md": LINES.with(1, "The ferry is late."),
  };
  expect(await origins(files)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});

test("a new line with a reworded line's old text gets an id of its own", async () => {
  const dir = writeGame(["The feery is late.", "Middle."]);
  await update(dir);
  const [id] = await idsIn(dir);
  await update(
    writeFiles(dir, { "start.md": ["The ferry is late.", "Middle."] }),
  );
  const ids = await idsIn(
    writeFiles(dir, {
      "start.md": ["The ferry is late.", "Middle.", "The feery is late."],
    }),
  );
  expect([ids[0], new Set(ids).size]).toEqual([id, 3]);
});

test("a scene copied with its side file shares no id with the original", async () => {
  const dir = writeGame(LINES);
  await update(dir);
  const original = await idsIn(dir);
  const ids = await idsIn(
    writeFiles(dir, {
      "game.yaml": `${GAME_YAML}entries: [copy.md]`,
      "copy.md": LINES,
      "copy.md.ids": readFileSync(sideOf(dir)),
    }),
  );
  expect([ids.slice(8), new Set(ids).size]).toEqual([original, 16]);
});

test("edits to neighbouring lines merge in git, and a conflict loses no id", async () => {
  const branch = async (lines: string[], from?: string) => {
    const dir = writeGame({
      "start.md": spaced(lines),
      ...(from && { "start.md.ids": readFileSync(sideOf(from)) }),
    });
    await update(dir);
    return dir;
  };
  const base = await branch(LINES);
  const ours = await branch(
    LINES.with(1, "The ferry is late.").with(0, "# Jetty"),
    base,
  );
  const merge = async (theirs: string[]) =>
    spawnSync(
      "git",
      [
        "merge-file",
        "-p",
        ...[ours, base, await branch(theirs, base)].map((dir) => sideOf(dir)),
      ],
      { encoding: "utf8" },
    );
  const both = LINES.with(1, "The ferry is late.").with(
    2,
    "Mio: It always was.",
  );

  const clean = await merge(LINES.with(2, "Mio: It always was."));
  const conflicted = await merge(LINES.with(1, "The boat is late."));
  expect([clean.status, conflicted.status]).toEqual([0, 1]);
  for (const { stdout } of [clean, conflicted]) {
    const dir = writeGame({
      "start.md": spaced(both),
      "start.md.ids": `\ufeff${stdout.replaceAll("\n", "\r\n")}`,
    });
    expect(await idsIn(dir)).toEqual(await idsIn(base));
  }
});

test("the command writes nothing with --check, or from a story with errors", async () => {
  const dir = writeGame(LINES);
  await expect(paperstage("ids", dir, "--check")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("content/start.md.ids"),
  });
  expect(existsSync(sideOf(dir))).toBe(false);
  await paperstage("ids", dir);
  const text = readFileSync(sideOf(dir), "utf8");
  await expect(
    paperstage("ids", writeFiles(dir, { "start.md": "`if key`" })),
  ).rejects.toMatchObject({ code: 1 });
  expect(readFileSync(sideOf(dir), "utf8")).toBe(text);
});
