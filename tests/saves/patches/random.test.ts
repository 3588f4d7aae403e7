import { expect, test } from "vitest";
import { patchTrial, patchTrials } from "./patch-trial.ts";

test("random patches never misplace a save in silence", async () => {
  const { exists, right, silentlyWrong } = await patchTrials(1, 300);
  expect(silentlyWrong).toEqual([]);
  expect(right / exists).toBeGreaterThanOrEqual(0.99);
});

test.each([
  ["a new line of like words, in the place of a deleted one", 500_317],
  ["a line moved past a call", 9234],
  ["a line moved to the end of its loop", 501_685],
  ["a moved section that leaves a like heading behind", 502_198],
  ["a moved section that opens as the next one does", 502_242],
  ["a short line written again under a new option", 502_555],
])("%s misleads no load", async (_, seed) => {
  expect((await patchTrial(seed)).silentlyWrong).toBe(false);
});

test("a new look-alike beside a choice that was answered once costs no lap", async () => {
  for (const seed of [101_905, 103_461])
    expect((await patchTrial(seed)).right).toBe(true);
});
