// The extension has no compiler of its own. It runs the game's, so the two never differ in version.
import { createRequire } from "node:module";
import path from "node:path";

/** The file of a package's command, if the game has the package. */
export function commandOf(dir: string, name: string): string | undefined {
  const load = createRequire(path.join(dir, "package.json"));
  try {
    const manifest = load.resolve(`${name}/package.json`);
    return path.join(path.dirname(manifest), load(manifest).bin[name]);
  } catch {
    return undefined;
  }
}

export const nodeOf = (dir: string): string => commandOf(dir, "node") ?? "node";
