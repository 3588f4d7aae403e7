import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";

function makeScratch() {
  const dir = mkdtempSync(path.join(os.tmpdir(), "paperstage-test-"));
  process.on("exit", () => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/**
 * The temporary folder of a whole run, which the process that made it removes. A worker is killed before it
 * could, so the test runners' configs load this first, and their workers inherit the folder.
 */
export const SCRATCH = (process.env.PAPERSTAGE_TEST_SCRATCH ??= makeScratch());
