// What a writer's plugins and checks do depends on more than their own text, so the cache goes by all that the config draws on.
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { shortHash } from "../../project/short-hash.ts";

const LOCKS = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"];
/** An import, or the name of a file of data. */
const RELATIVE_PATH = /(?<=["'`])\.\.?\/[^"'`\n]+/g;
const ENDINGS = ["", ".ts", ".js", ".mjs", "/index.ts", "/index.js"];
const CODE = /\.[cm]?[jt]s$/;

/** Of the config, each file that it names by a relative path, those that they name, and the packages installed. */
export function hashCode(configPath: string): string {
  const locks = LOCKS.map((name) => path.join(configPath, "..", name));
  const files = new Set([configPath, ...locks]);
  const hashes: string[] = [];
  for (const file of files) {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) continue;
    const content = readFileSync(file);
    hashes.push(shortHash(content));
    if (!CODE.test(file)) continue;
    for (const [named] of String(content).matchAll(RELATIVE_PATH)) {
      const whole = path.join(file, "..", named);
      files.add(whole.replace(/js$/, "ts"));
      for (const ending of ENDINGS) files.add(whole + ending);
    }
  }
  return hashes.join();
}
