import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { Mistake } from "../diagnostics/diagnostic.ts";

/** What editors, archivers and operating systems leave beside a writer's files. */
const LITTER = /^(\.|~\$|node_modules$|__MACOSX$)/;

/** Every file under the game's content/, sorted, with forward slashes. */
export function listFiles(dir: string): string[] {
  const content = path.join(dir, "content");
  if (!statSync(content, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Mistake(
      "no-content",
      `There is no folder content/ in ${dir}.`,
      "Name the folder that holds content/, or start a game with `paperstage init`.",
    );
  }

  return walkFiles(content);
}

/** Every file under a folder, sorted, with forward slashes. Links are followed, and names that match `skip` are not. */
export function walkFiles(root: string, skip = LITTER): string[] {
  const files: string[] = [];
  const walk = (prefix: string, above: string[]): void => {
    const folder = realpathSync(path.join(root, prefix));
    if (above.includes(folder)) return;
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (skip.test(entry.name)) continue;
      const kind = entry.isSymbolicLink()
        ? statSync(path.join(folder, entry.name), { throwIfNoEntry: false })
        : entry;
      if (kind?.isDirectory())
        walk(`${prefix}${entry.name}/`, [...above, folder]);
      else if (kind?.isFile()) files.push(prefix + entry.name);
    }
  };
  walk("", []);
  return files.sort();
}

/** Whether a path is in a folder, or is that folder, once links are followed. Neither has to exist. */
export function holds(folder: string, inner: string): boolean {
  const real = (file: string): string =>
    existsSync(file)
      ? realpathSync(file)
      : path.join(real(path.dirname(file)), path.basename(file));
  return `${real(inner)}${path.sep}`.startsWith(
    path.join(real(folder), path.sep),
  );
}
