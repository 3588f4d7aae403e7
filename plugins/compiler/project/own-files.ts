// The one way in which a command replaces or removes files: only those that Paperstage wrote, and all or none.
import fs from "node:fs";
import path from "node:path";
import pMap from "p-map";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { shortHash } from "./short-hash.ts";

const OPEN_FILES = 16;

/** Whether Paperstage wrote this file. */
export type IsOwn = (file: string) => boolean;

/** A file's new text, or the file to copy. */
export type Content = string | { from: string };

/** For a kind of file that says what it is. */
export const marked =
  (mark: RegExp): IsOwn =>
  (file) =>
    mark.test(fs.readFileSync(file, "utf8"));

export const isTaken = (file: string): boolean =>
  fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;

export const isFile = (file: string): boolean =>
  fs.statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;

/** Throws unless each path is free, or holds a file that is ours or empty. */
export function guardFiles(files: Iterable<string>, isOwn: IsOwn): void {
  const isFree = (file: string): boolean =>
    !isTaken(file) ||
    (isFile(file) && (fs.statSync(file).size === 0 || isOwn(file)));
  const [first, ...others] = [...files].filter((file) => !isFree(file));
  if (first === undefined) return;
  const more = others.length > 0 ? `, like ${others.length} more` : "";
  throw new Mistake(
    "not-ours",
    `${first} is in the way${more}. Paperstage did not write it as it is now, so nothing was replaced.`,
    "Move or delete what is in the way, or write somewhere else.",
  );
}

/**
 * The new files take their places in the order given, each by a rename, once all have been written. If one cannot,
 * the old ones come back. Then those of `stale` that are ours are removed.
 */
export async function replaceFiles(
  files: Iterable<[file: string, content: Content]>,
  isOwn: IsOwn,
  stale: readonly string[] = [],
): Promise<void> {
  const contents = new Map(files);
  guardFiles(contents.keys(), isOwn);
  const removed = stale.filter((file) => isFile(file) && isOwn(file));
  function clearAway(): void {
    for (const file of contents.keys())
      for (const spare of [beside(file, "new"), beside(file, "old")])
        if (fs.existsSync(spare)) fs.rmSync(spare);
  }
  process.on("exit", clearAway);
  try {
    await pMap(contents, ([file, content]) => prepare(file, content), {
      concurrency: OPEN_FILES,
      // What is still being written could not be cleared away.
      stopOnError: false,
    }).catch(({ errors }: AggregateError) => Promise.reject(errors[0]));
    swap([...contents.keys()]);
  } finally {
    process.off("exit", clearAway);
    clearAway();
  }
  for (const file of removed) fs.rmSync(file);
}

/** This one, and each above it that is then empty. */
export function removeEmptyFolders(folder: string): void {
  const stats = fs.lstatSync(folder, { throwIfNoEntry: false });
  if (!stats?.isDirectory() || fs.readdirSync(folder).length > 0) return;
  fs.rmdirSync(folder);
  removeEmptyFolders(path.dirname(folder));
}

/** In the same folder, since a rename cannot leave its disk. */
const beside = (file: string, kind: "new" | "old"): string =>
  path.join(path.dirname(file), `.paperstage-${shortHash(file)}.${kind}`);

const copy = (from: string, to: string): Promise<void> =>
  fs.promises.copyFile(from, to, fs.constants.COPYFILE_FICLONE);

async function prepare(file: string, content: Content): Promise<void> {
  await fs.promises.mkdir(path.dirname(file), { recursive: true });
  await (typeof content === "string"
    ? fs.promises.writeFile(beside(file, "new"), content)
    : copy(content.from, beside(file, "new")));
  if (isTaken(file)) await copy(file, beside(file, "old"));
}

function swap(files: string[]): void {
  const swapped: string[] = [];
  try {
    for (const file of files) {
      fs.renameSync(beside(file, "new"), file);
      swapped.push(file);
    }
  } catch (error) {
    // By copying, since renaming is what has just failed.
    for (const file of swapped.reverse())
      if (isFile(beside(file, "old")))
        fs.copyFileSync(beside(file, "old"), file);
      else fs.rmSync(file);
    throw error;
  }
}
