// node tests/bench/patches.ts [CASES] [FIRST_SEED]: saves loaded into randomly patched stories.
import { patchTrials } from "../saves/patches/patch-trial.ts";

const [cases = 10_000, first = 1] = process.argv.slice(2).map(Number);
const { exists, right, silentlyWrong, outcomes } = await patchTrials(
  first,
  cases,
);

console.table({
  Cases: cases,
  "The saved line still exists": exists,
  "Of those, on the right line (aim: 99%)": `${((100 * right) / exists).toFixed(2)}%`,
  "Wrong, and the player not told (aim: 0)": silentlyWrong.length,
  ...outcomes,
});
if (silentlyWrong.length > 0) console.log(`Seeds: ${silentlyWrong.join(" ")}`);
if (silentlyWrong.length > 0 || right < 0.99 * exists) process.exitCode = 1;
