// node tests/bench/patches.ts [SEEDS] [FIRST_SEED]: saves loaded into randomly patched stories.
import { patchTrials } from "../saves/patches/patch-trial.ts";

const [seeds = 10_000, first = 1] = process.argv.slice(2).map(Number);
const {
  patches,
  exists,
  onLine,
  right,
  needlessWarnings,
  silentlyWrong,
  missed,
  outcomes,
} = await patchTrials(first, seeds);
const share = (count: number) => `${((100 * count) / exists).toFixed(2)}%`;

console.table({
  Seeds: seeds,
  Patches: patches,
  "The saved line still exists": exists,
  "Of those, on the line (aim: 99%)": share(onLine),
  "  and with every value kept": share(right),
  "  but told that it changed": share(needlessWarnings),
  "Wrong, and the player not told (aim: 0)": silentlyWrong.length,
  ...outcomes,
});
console.log(`Missed, and told: ${missed.slice(0, 40).join(" ")}`);
if (silentlyWrong.length > 0)
  console.log(`Silently wrong: ${silentlyWrong.join(" ")}`);
if (silentlyWrong.length > 0 || onLine < 0.99 * exists) process.exitCode = 1;
