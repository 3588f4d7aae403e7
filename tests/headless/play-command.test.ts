import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";
import { newFolder, writeGame } from "../support/game.ts";

const BIN = path.resolve(import.meta.dirname, "../../bin/paperstage.js");
const run = (args: string[], input = "") =>
  spawnSync(process.execPath, [BIN, ...args], { input, encoding: "utf8" });

const dir = writeGame([
  '`input player "Name?"`',
  "Mio: *Hi*, {player}.",
  "- `needs key` Open",
  "- Leave",
  "  Bye.",
  "",
  '`ending out "Gone"`',
]);

test("an answer that is left over, and a file that is missing, are named", () => {
  const answers = ["Al", "Leave", "More"].map((it) => `--choose=${it}`);
  expect(run(["play", dir, "--json", ...answers])).toMatchObject({
    status: 0,
    stderr: 'The story ended before it asked for "More".\n',
  });
  expect(run(["play", dir, "--load", "none.json"])).toMatchObject({
    status: 1,
    stderr: "error: Cannot use none.json: no such file or directory.\n",
  });
});

test("--json prints each event, answered or not", () => {
  const { stdout, status } = run([
    "play",
    dir,
    "--json",
    "--choose",
    "Al",
    "--choose=#2",
  ]);
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { type: "input", prompt: "Name?" },
    { type: "line", speaker: "Mio", text: "Hi, Al." },
    {
      type: "choice",
      options: [
        { text: "Open", enabled: false },
        { text: "Leave", enabled: true },
      ],
    },
    { type: "line", speaker: null, text: "Bye." },
    { type: "ending", id: "out", title: "Gone" },
  ]);
});

test("--lines stops on that message", () => {
  const { stdout } = run([
    "play",
    dir,
    "--json",
    "--choose=Al",
    "--choose=#2",
    "--lines=1",
  ]);
  expect(stdout.trim().split("\n")).toHaveLength(2);
});

test("without --json it asks, and asks again after a wrong answer", () => {
  const { stdout } = run(["play", dir], "Al\n1\n2\n");
  expect(stdout).toMatch(/Mio: Hi, Al\.[^]*cannot be picked[^]*The end: Gone/);
});

test("a story's control characters never reach the terminal", () => {
  expect(run(["play", writeGame(["a\u001b[2Jb"])]).stdout).toContain(
    "a\uFFFD[2Jb",
  );
});

test.each([
  [
    1,
    /start\.md:3:1 .*not an option[^]*`Leave`/,
    ["play", dir, "--json", "--choose=Al", "--choose=Laeve"],
  ],
  [
    1,
    /start\.md:1:4 error unknown-variable[^]*> 1 \| Hi \{conis\}[^]*`coins`/,
    ["play", writeGame(["Hi {conis}"])],
  ],
  [1, /no folder content/, ["play", newFolder()]],
  [2, /whole number/, ["play", dir, "--seed=x"]],
  [2, /JSON object/, ["play", dir, "--meta=[]"]],
  [2, /unknown command/, ["paly"]],
])(
  "it exits with %i and says %s, with no stack trace",
  (status, message, args) => {
    const result = run(args);
    expect(result.status).toBe(status);
    expect(result.stderr).toMatch(message);
    expect(result.stderr).not.toMatch(/^\s+at /m);
  },
);
