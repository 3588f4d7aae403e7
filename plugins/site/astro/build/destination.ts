// A site is built apart, and moved into its destination when it is whole. Whatever else is there stays.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import lockfile from "proper-lockfile";
import { WORKER_FILE } from "../../../../src/offline/protocol.ts";
import { Mistake } from "../../../compiler/diagnostics/diagnostic.ts";
import { holds, walkFiles } from "../../../compiler/project/list-files.ts";
import {
  guardFiles,
  isFile,
  replaceFiles,
  removeEmptyFolders,
  type Content,
} from "../../../compiler/project/own-files.ts";
import { BuiltFiles, fingerprint, PAGE } from "./built-files.ts";

/** A killed build's lock lapses after `stale` milliseconds. */
const LOCK = {
  stale: 10_000,
  retries: { retries: 6000, factor: 1, minTimeout: 100 },
};

const everyFile = (folder: string): string[] =>
  fs.existsSync(folder) ? walkFiles(folder, /^\.git$/) : [];

const sizeOf = (file: string): number => fs.statSync(file).size;

export function guardDestination(destination: string, dir: string): void {
  const overlaps =
    holds(destination, dir) ||
    ["content", "public"].some((name) =>
      holds(path.join(dir, name), destination),
    );
  if (overlaps)
    throw new Mistake(
      "unsafe-out",
      `${destination} overlaps the game's own files.`,
      "Build into a folder of its own, such as dist.",
    );
}

/** A new folder under `parent`, which goes when the process does. */
export function scratchFolder(parent: string): string {
  const folder = fs.realpathSync(
    fs.mkdtempSync(path.join(parent, "paperstage-")),
  );
  process.on("exit", () => {
    // Windows cannot remove the working folder.
    process.chdir(os.tmpdir());
    fs.rmSync(folder, { recursive: true, force: true });
  });
  for (const signal of ["SIGINT", "SIGTERM"] as const)
    process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
  return folder;
}

/** `home` is the game's folder in the site. `media` is what the draft may lack, by its URL there. */
export async function publish(
  draft: string,
  destination: string,
  home: string,
  media: ReadonlyMap<string, string> = new Map(),
): Promise<void> {
  const sources = new Map<string, string>();
  for (const [url, file] of media) sources.set(home + url, file);
  for (const name of everyFile(draft))
    sources.set(name, path.join(draft, name));
  fs.mkdirSync(destination, { recursive: true });
  const lockfilePath = path.join(destination, ".paperstage-lock");
  const unlock = await lockfile.lock(destination, { ...LOCK, lockfilePath });
  try {
    await moveIn(sources, destination, home);
  } finally {
    await unlock();
  }
}

async function moveIn(
  sources: ReadonlyMap<string, string>,
  destination: string,
  home: string,
): Promise<void> {
  // The page comes after all that it asks for, so even a build that is killed midway leaves a site that plays.
  const last = [home + PAGE, home + WORKER_FILE];
  const names = [...sources.keys()].sort(
    (a, b) => last.indexOf(a) - last.indexOf(b),
  );
  const before = BuiltFiles.read(destination, home, names);
  const after = new BuiltFiles(destination);
  const changes = new Map<string, Content>();
  for (const name of names) {
    const [from, to] = [sources.get(name)!, path.join(destination, name)];
    const hash = fingerprint(from, name);
    const isThere =
      isFile(to) && sizeOf(to) === sizeOf(from) && fingerprint(to) === hash;
    if (!isThere) changes.set(to, { from });
    // A host's own CNAME may happen to equal ours.
    if (!isThere || before.isOwn(to)) after.add(name, hash);
  }
  const kept = new Set(names);
  const stale = before.names
    .filter((name) => !kept.has(name))
    .map((name) => path.join(destination, name));

  guardFiles(changes.keys(), before.isOwn);
  // Until the swap is over, a file may be either build's.
  before.append();
  after.append();
  await replaceFiles(changes, before.isOwn, stale);
  await after.write();
  for (const file of stale) removeEmptyFolders(path.dirname(file));
}

/** With an adapter, Astro empties the destination and builds in place. So all that is there must be ours. */
export function lendToAdapter(destination: string, home: string): void {
  const names = everyFile(destination);
  guardFiles(
    names.map((name) => path.join(destination, name)),
    BuiltFiles.read(destination, home, names).isOwn,
  );
  // Also after a build that failed halfway.
  process.on("exit", () => {
    const built = new BuiltFiles(destination);
    for (const name of everyFile(destination))
      built.add(name, fingerprint(path.join(destination, name)));
    if (built.names.length > 0) built.append();
  });
}
