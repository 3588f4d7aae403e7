import { expect, test } from "vitest";
import { patchTrials } from "./patch-trial.ts";

test("random patches, also several in a row, lose nothing in silence", async () => {
  const { exists, onLine, silentlyWrong } = await patchTrials(1, 300);
  expect(silentlyWrong).toEqual([]);
  expect(onLine / exists).toBeGreaterThanOrEqual(0.99);
});
