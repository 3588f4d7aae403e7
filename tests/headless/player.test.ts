import { expect, test } from "vitest";
import { Player, StoryError } from "../../plugins/analysis/headless/player.ts";
import { compile } from "../support/story.ts";

const start = (story: string[]) => new Player(compile(story), { seed: 1 });

test("it walks a route, and its snapshots are frozen", () => {
  const player = start([
    "`once` `bg navy` *Hi* {random(1, 2)}.",
    "- Take",
    '  `add "key" to bag`',
    "- Leave",
    "",
    "Bye.",
  ]);
  const state = player.walk(["Take"]);
  expect(state).toMatchObject({
    rest: { type: "ending" },
    steps: 4,
    vars: { bag: ["key"] },
  });
  expect(() => (state.vars.bag as string[]).push("x")).toThrow(TypeError);
  const thawed = (value: unknown): boolean =>
    typeof value === "object" &&
    (!Object.isFrozen(value) || Object.values(value!).some(thawed));
  expect(player.bookmark().filter(({ state }) => thawed(state))).toEqual([]);
  expect(() => Object.assign(state.vars, { n: 1 })).toThrow(TypeError);
});

test("commits tell their cause, and a bookmark brings back the same luck", () => {
  const player = start(["A", "{random(1, 1000000)}"]);
  const causes: string[] = [];
  const stop = player.subscribe(({ cause }) => causes.push(cause));
  player.advance();
  const bookmark = player.bookmark();
  const drawn = player.advance().messages;
  player.rewind(1);
  expect(player.advance().messages).toEqual(drawn);
  player.restore(bookmark);
  stop();
  expect(player.advance().messages).toEqual(drawn);
  expect(causes).toEqual(["step", "step", "rewind", "step", "load"]);
});

test.each([
  ["division-by-zero", ["`n = 1 / n`"]],
  ["number-too-large", ["`n = 999999999999999 * 999999999999999`"]],
  ["empty-range", ["`n = random(1, n)`"]],
  ["endless-loop", ["# Loop", "`if not key` [x](#loop)"]],
  ["calls-too-deep", ["# Deep", "`if not key` `call` [x](#deep)"]],
  ["bad-value", ["# Grow", "`player += player` `if not key` [x](#grow)"]],
])(
  "the fault %s rolls its whole step back, and names its line",
  (code, lines) => {
    const player = start([
      "Good.",
      "`coins = random(5, 9)` `weather rain`",
      ...lines,
    ]);
    const before = player.advance();
    let fault;
    try {
      player.advance();
    } catch (error) {
      fault = (error as StoryError).diagnostics[0];
    }
    expect(fault).toMatchObject({ code, file: "content/start.md" });
    expect(fault!.line).toBeGreaterThan(2);
    expect(player.state).toBe(before);
  },
);

test("a story with errors is not played", () => {
  expect(() => start(["{nope}"])).toThrow(StoryError);
});

test("reading stops in a story that never asks or ends", () => {
  expect(start(["# A", "Again.", "[x](#a)"]).read()).toBe(false);
});
