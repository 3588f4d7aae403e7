import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { checkProject } from "../../plugins/analysis/report/check-project.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import {
  packRelease,
  recordSaves,
} from "../../plugins/analysis/saves/recording.ts";
import { GAME_YAML, writeGame, type Files } from "../support/game.ts";
import { longStory } from "../support/long-story.ts";
import { paperstage } from "../support/site.ts";
import { compile } from "./support.ts";

const STORY = [
  "The tide is out.",
  "A bell rings somewhere.",
  "Which way?",
  "- Along the wall",
  "  `coins += 1`",
  "  The stones are slippery.",
  "- Across the sand",
  "  It sucks at your boots.",
  "  You lose one.",
  "",
  "You arrive with {coins}.",
  "`ending there`",
];

describe("paperstage record", () => {
  let recording: Buffer;
  beforeAll(async () => {
    const dir = writeGame(STORY);
    expect((await paperstage("record", dir)).stdout).toContain(
      "Recorded 8 saves",
    );
    recording = readFileSync(path.join(dir, "released-saves.json"));
  });
  async function findings(files: Files) {
    const dir = writeGame({
      "start.md": STORY,
      "../released-saves.json": recording,
      ...files,
    });
    const { diagnostics } = await checkProject(await loadProject(dir));
    return diagnostics
      .filter(({ code }) => /^save-|recording/.test(code))
      .map(
        ({ severity, code, file, line }) =>
          `${severity} ${code} ${file}:${line}`,
      );
  }

  test("check is silent about a patch that every save survives", async () => {
    expect(
      await findings({
        "start.md": [
          "# New",
          "Dusk.",
          ...STORY.with(4, "  `coins += 2`").with(
            1,
            "A bell rings, somewhere.",
          ),
        ],
      }),
    ).toEqual([]);
  });

  test("check names the line that a save is moved to, and the choice that strands one", async () => {
    expect(
      await findings({ "start.md": STORY.toSpliced(6, 3).toSpliced(1, 1) }),
    ).toEqual([
      "warning save-moved content/start.md:2",
      "error save-stranded content/start.md:3",
    ]);
  });

  test("check names a variable and a backlog that saves would lose, once each", async () => {
    const story = STORY.filter((line) => !line.includes("coins")).toSpliced(
      1,
      0,
      "- Wave",
      "  Hi.",
      "- Nod",
      "",
    );
    const files = {
      "game.yaml": GAME_YAML.replace(/ *coins:.*\n/, ""),
      "start.md": story.toSpliced(-1, 0, "You arrive with coins."),
    };
    expect(await findings(files)).toEqual([
      "warning save-loses content/start.md:6",
      "warning save-loses content/start.md:9",
    ]);
  });

  test("a build fails on a save that it would strand", async () => {
    const dir = writeGame({
      "start.md": STORY.toSpliced(6, 3),
      "../released-saves.json": recording,
    });
    await expect(paperstage("build", dir)).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringContaining("save-stranded"),
    });
  });

  test("check reads what the first release recorded", async () => {
    const old = readFileSync(
      path.join(import.meta.dirname, "released-saves-format-1.json"),
    );
    expect(await findings({ "../released-saves.json": old })).toEqual([]);
    expect(
      await findings({
        "../released-saves.json": old,
        "start.md": STORY.toSpliced(1, 1),
      }),
    ).toEqual(["warning save-moved content/start.md:2"]);
  });

  test("check reports a missing migration, once, at saveVersion", async () => {
    expect(
      await findings({ "game.yaml": `\nsaveVersion: 2${GAME_YAML}` }),
    ).toEqual(["error save-refused content/game.yaml:2"]);
  });

  test("check reports a damaged recording", async () => {
    const damaged = recording.toString().replace(/"data": ".{20}/, '"data": "');
    expect(
      await findings({
        "start.md": ["New.", ...STORY],
        "../released-saves.json": damaged,
      }),
    ).toEqual(["error unreadable-recording released-saves.json:1"]);
  });

  test("a long story gets a small file of saves from all over it", async () => {
    const project = compile(longStory(120_000));
    const saves = await recordSaves(project);
    expect(
      new Set(saves.map(({ snapshot }) => snapshot.state.at.file)).size,
    ).toBe(project.scenes.size);
    expect(packRelease("", saves).data.length).toBeLessThan(200_000);
  });
});

test("play saves, loads into a patched story, and refuses by name", async () => {
  const dir = writeGame(STORY);
  const file = path.join(dir, "slot.json");
  await paperstage(
    "play",
    dir,
    "--json",
    "--choose=#1",
    "--lines=4",
    `--save=${file}`,
  );
  const patched = writeGame(STORY.with(4, "  `coins += 5`"));
  const { stdout } = await paperstage(
    "play",
    patched,
    "--json",
    `--load=${file}`,
  );
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { type: "load", outcome: "updated", changed: ["coins"] },
    { text: "The stones are slippery." },
    { text: "You arrive with 8." },
    { id: "there" },
  ]);

  writeFileSync(
    file,
    readFileSync(file, "utf8").replace('"saveVersion":1', '"saveVersion":4'),
  );
  await expect(
    paperstage("play", dir, "--json", `--load=${file}`),
  ).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(
      "saveVersion 4, which is newer than the game's 1",
    ),
  });
});
