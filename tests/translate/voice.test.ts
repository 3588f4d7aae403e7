import { readdirSync, readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { packEditions } from "../../plugins/site/astro/files/editions.ts";
import { checkProject } from "../../plugins/analysis/report/check-project.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { tone } from "../stage/media.ts";
import { writeFiles, writeGame } from "../support/game.ts";
import { buildGame, paperstage } from "../support/site.ts";
import { edit, idOf, translatedGame } from "./translator.ts";

const FORMAT_1 = [
  "# Voice takes, format 1. `paperstage voice` writes this file; commit it with the recordings.",
  "739333hn f7rvc1qe",
  "d4sgl2eq 2pt9ogtr",
];

const take = (hertz: number) => tone(hertz, 0.05);

async function warnings(dir: string) {
  const { diagnostics } = await checkProject(await loadProject(dir));
  return diagnostics
    .filter(({ code }) => /voice|asset/.test(code))
    .map(
      ({ code, file, line }) =>
        `${code} ${file.slice("content/".length)}:${line}`,
    );
}

async function shipped(dir: string) {
  const { editions } = await packEditions(await loadProject(dir), false);
  return [...editions[0].voices.values()];
}

const script = (dir: string, name: string) =>
  parse<Record<string, string>>(
    readFileSync(`${dir}/voice-scripts/${name}.csv`),
    { bom: true, columns: true },
  );

test("a reworded line loses its recording until that is made again or kept", async () => {
  const dir = writeGame([
    "Mio: The ferry leaves at ten.",
    "Mio: Bring a warm coat.",
    "Mio: Goodbye.",
    "Ren: Bye.",
  ]);
  const [ferry, coat] = [
    await idOf(dir, "The ferry leaves at ten."),
    await idOf(dir, "Bring a warm coat."),
  ];
  await paperstage("voice", dir);
  // The line changes while the script is with the actor.
  edit(dir, "start.md", "at ten", "at nine");
  writeFiles(dir, {
    [`voice/en/${ferry}.wav`]: take(200),
    [`voice/mio/${coat}.wav`]: take(300),
    "voice/en/00000000.wav": take(400),
    [`voice/ko/${coat}.wav`]: take(500),
  });
  const strays = [
    "orphaned-voice voice/en/00000000.wav:1",
    `orphaned-voice voice/ko/${coat}.wav:1`,
  ];
  expect(await warnings(dir)).toEqual([
    "outdated-voice start.md:1",
    "missing-voice start.md:3",
    ...strays,
  ]);
  edit(dir, "start.md", "warm coat.", "*warm* coat!");
  expect(await shipped(dir)).toEqual([`voice/mio/${coat}`]);
  edit(dir, "start.md", "*warm*", "warm");

  edit(dir, "start.md", "warm coat", "warm coat, please");
  await paperstage("voice", dir, "--keep", coat);
  expect(script(dir, "en/mio").map(({ Status }) => Status)).toEqual([
    "to record again",
    "recorded",
    "to record",
  ]);
  expect(await warnings(dir)).toContain("outdated-voice start.md:1");
  writeFiles(dir, { [`voice/en/${ferry}.wav`]: take(210) });
  expect(await warnings(dir)).toEqual(["missing-voice start.md:3", ...strays]);
}, 60_000);

test("a recording that was in no script is held back too, until it is confirmed", async () => {
  const dir = writeGame([
    "Mio: I did see the feery leave.",
    "`voice gasp` Mio: So it is true after all!",
  ]);
  const id = await idOf(dir, "I did see the feery leave.");
  await paperstage("ids", dir);
  writeFiles(dir, {
    [`voice/${id}.wav`]: take(200),
    "voice/gasp.wav": take(300),
  });
  const both = ["voice/gasp", `voice/${id}`];
  edit(dir, "start.md", "feery", "ferry");
  expect(await shipped(dir)).toEqual(both);

  edit(dir, "start.md", "did see", "did not see");
  edit(dir, "start.md", "is true", "is false");
  expect(await shipped(dir)).toEqual([]);
  await paperstage("ids", dir);
  const site = await buildGame(dir);
  expect(readdirSync(site, { recursive: true }).join()).not.toContain(".mp3");
  await paperstage("confirm", dir);
  expect(await shipped(dir)).toEqual(both);
});

test("a file of takes in format 1 still tells which recordings fit", async () => {
  const dir = writeGame({
    "start.md": ["Mio: One.", "Mio: Two."],
    "voice/en.takes": FORMAT_1,
  });
  const [one, two] = [await idOf(dir, "One."), await idOf(dir, "Two.")];
  writeFiles(dir, {
    [`voice/${one}.wav`]: take(200),
    [`voice/${two}.wav`]: take(300),
  });
  await paperstage("ids", dir);
  edit(dir, "start.md", "Two.", "Two more.");
  await paperstage("voice", dir);
  expect(await shipped(dir)).toEqual([`voice/${one}`]);
});

test("a language plays its own recordings, and otherwise the source's", async () => {
  const dir = await translatedGame(
    ["Mio: One.", "Mio: Two.", "`voice gasp` Mio: Oh!"],
    { "One.": "Un." },
  );
  const [one, two] = [await idOf(dir, "One."), await idOf(dir, "Two.")];
  const names = [one, `en/${two}`, "gasp", `fr/${one}`, "fr/gasp"];
  writeFiles(
    dir,
    Object.fromEntries(
      names.map((name, at) => [`voice/${name}.wav`, take(200 + at)]),
    ),
  );
  const project = await loadProject(dir);
  const { hash } = project.game;
  const { editions } = await packEditions(project, true);
  expect(editions.map(({ voices }) => [...voices.values()].sort())).toEqual([
    [`voice/${one}`, `voice/en/${two}`, "voice/gasp"].sort(),
    [`voice/en/${two}`, `voice/fr/${one}`, "voice/fr/gasp"].sort(),
  ]);
  expect(editions.map(({ game }) => game.hash)).toEqual([hash, hash]);
  expect(await warnings(dir)).toEqual([
    "untracked-voice start.md:1",
    "untracked-voice start.md:1",
  ]);
});

test("each character gets a script that a spreadsheet shows as text", async () => {
  const dir = await translatedGame(
    [
      "# Pier",
      "=1+1",
      'Mio: Say "hi",\\',
      "{player}.",
      "`join` Now.",
      "Ren: Later.",
    ],
    {
      "=1+1": "@SUM(1)",
      'Say "hi",\n{player}.': "- {漢字|かんじ}, *{player}*",
    },
  );
  await paperstage("voice", dir, "--lang", "fr");
  expect(readFileSync(`${dir}/voice-scripts/fr/mio.csv`, "utf8")).toMatch(
    /^\ufeff"File",.*\r\n/,
  );
  expect(script(dir, "fr/narration")).toMatchObject([
    { Line: "'@SUM(1)", Source: "'=1+1" },
  ]);
  expect(script(dir, "fr/mio")).toMatchObject([
    {
      File: expect.stringMatching(/^voice\/fr\/\w{8}\.mp3$/),
      Status: "to record",
      Line: "'- 漢字(かんじ), *{player}*",
      Source: 'Say "hi",\n{player}.',
      "Line before": "'@SUM(1)",
      Context: "Section: Pier",
      Place: "content/start.md:3",
    },
    { Line: "Now.", Status: "not translated" },
  ]);
  expect(script(dir, "fr/ren")).toHaveLength(1);
}, 60_000);

test("a later release's file of takes is refused, and left as it is", async () => {
  const later = "# Voice takes, format 3.\n";
  const dir = writeGame({ "start.md": ["Hi."], "voice/en.takes": later });
  await expect(paperstage("voice", dir)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("newer-takes"),
  });
  expect(readFileSync(`${dir}/content/voice/en.takes`, "utf8")).toBe(later);
}, 60_000);
