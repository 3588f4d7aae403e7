import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";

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

// Each test's build would otherwise compile Astro, Vite and our own source afresh.
process.env.NODE_COMPILE_CACHE ??= path.join(SCRATCH, "compile-cache");

/** Makes a folder once for all the workers of a run. Tests must not change it. */
export async function sharedFolder(name: string, make: () => Promise<string>) {
  const claim = path.join(SCRATCH, `shared-${name}`);
  const [made, failed] = [path.join(claim, "made"), path.join(claim, "failed")];
  try {
    mkdirSync(claim);
  } catch {
    while (!existsSync(made)) {
      if (existsSync(failed))
        throw new Error(`Another test could not make the ${name}.`);
      await setTimeout(50);
    }
    return realpathSync(made);
  }
  try {
    symlinkSync(await make(), made, "junction");
  } catch (error) {
    mkdirSync(failed);
    throw error;
  }
  return realpathSync(made);
}
