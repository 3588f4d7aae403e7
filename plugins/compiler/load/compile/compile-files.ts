// Compiles a game's scenes, doing as little as it can: what has not changed comes from memory or from the cache.
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { startProgress } from "../../diagnostics/progress.ts";
import { LONG_FILE, type SceneResult } from "../../scene/compile-scene.ts";
import type { Context } from "../../project/context.ts";
import type { Part, PartStore } from "../../scene/parts.ts";
import { compileFile } from "./compile-file.ts";
import { compileAll, totalBytes, type SizedFile } from "./compile-pool.ts";
import { ignoringFailure, SceneCache } from "./scene-cache.ts";
import { shortHash } from "../../project/short-hash.ts";

/** Below this, a cache costs more than it saves. */
const CACHE_FROM_BYTES = 200_000;

interface Entry {
  /** While it stays the same, so does the result. */
  stamp: string;
  result: SceneResult;
  /** Of a long file. */
  parts?: Map<string, Part>;
}

export interface Compiled {
  contextHash: string;
  /** By the file's path under content/. */
  entries: Map<string, Entry>;
}

interface Source extends SizedFile {
  stamp: string;
  /** In the cache. */
  key?: string;
}

export async function compileFiles(
  dir: string,
  names: string[],
  context: Context,
  previous?: Compiled,
): Promise<Compiled> {
  const contextHash = shortHash(
    JSON.stringify(context, (_, value) =>
      typeof value === "function" ? String(value) : value,
    ),
  );
  const known =
    previous?.contextHash === contextHash ? previous.entries : undefined;
  const content = path.join(dir, "content", path.sep);
  const sources = names.map((name) => examine(content, name));
  const cache =
    !previous && totalBytes(sources) >= CACHE_FROM_BYTES
      ? new SceneCache(dir, contextHash)
      : undefined;

  const entries = new Map<string, Entry>();
  const progress = startProgress("Compiling scenes");
  const done = ({ name, stamp }: Source, entry: Omit<Entry, "stamp">): void => {
    entries.set(name, { stamp, result: entry.result, parts: entry.parts });
    progress.update(entries.size, sources.length);
  };

  const stale: Source[] = [];
  for (const source of sources) {
    const { name } = source;
    const before = known?.get(name);
    if (before?.stamp === source.stamp) {
      done(source, before);
    } else if (source.bytes >= LONG_FILE) {
      const parts = new Map<string, Part>();
      const store = partStore(parts, before?.parts, cache);
      done(source, { result: compileFile(dir, name, context, store), parts });
    } else {
      source.key = cache && keyOf(content, name);
      const result = source.key && cache!.read<SceneResult>(source.key);
      if (result) done(source, { result });
      else stale.push(source);
    }
  }
  await compileAll(dir, stale, context, (source, result, json) => {
    done(source, { result });
    if (source.key && examine(content, source.name).stamp === source.stamp)
      cache!.write(source.key, json ?? JSON.stringify(result));
  }).finally(() => progress.finish());
  cache?.prune();
  return { contextHash, entries };
}

function examine(content: string, name: string): Source {
  const { size, mtimeMs, ctimeMs } = statSync(content + name);
  return { name, bytes: size, stamp: `${size} ${mtimeMs} ${ctimeMs}` };
}

const keyOf = (content: string, name: string): string | undefined =>
  ignoringFailure(() => name + shortHash(readFileSync(content + name)));

/** The parts that are used now are gathered in `used`. */
function partStore(
  used: Map<string, Part>,
  before: ReadonlyMap<string, Part> | undefined,
  cache: SceneCache | undefined,
): PartStore {
  return {
    get(key) {
      const part = before?.get(key) ?? cache?.read<Part>(key);
      if (part) used.set(key, part);
      return part;
    },
    set(key, part) {
      used.set(key, part);
      cache?.write(key, JSON.stringify(part));
    },
  };
}
