// Compiles a game's scenes, doing as little as it can: what has not changed comes from memory or from the cache.
import { inspect } from "node:util";
import { startProgress } from "../../diagnostics/progress.ts";
import type { ContentReader } from "../../project/content-reader.ts";
import type { Project } from "../../project/project.ts";
import { shortHash } from "../../project/short-hash.ts";
import type { SceneResult } from "../../scene/compile-scene.ts";
import { compileAll, totalLength } from "./compile-pool.ts";
import { hashCode } from "./hash-code.ts";
import { SceneCache } from "./scene-cache.ts";

/** In characters. Below this, a cache costs more than it saves. */
const CACHE_FROM = 200_000;

export interface Compiled {
  contextHash: string;
  /** By the file's path under content/. While its stamp stays the same, so does its result. */
  entries: Map<string, { stamp: string; result: SceneResult }>;
}

type Game = Pick<Project, "dir" | "context" | "configPath">;

export async function compileFiles(
  game: Game,
  reader: ContentReader,
  names: string[],
  previous?: Compiled,
): Promise<Compiled> {
  const { dir, context } = game;
  const contextHash = hashContext(game);
  const known =
    previous?.contextHash === contextHash ? previous.entries : undefined;
  const entries: Compiled["entries"] = new Map();
  const changed = names.flatMap((name) => {
    const stamp = reader.stamp(name);
    const before = known?.get(name);
    if (before?.stamp !== stamp) return { name, stamp, ...reader.read(name) };
    entries.set(name, before);
    return [];
  });

  const progress = startProgress("Compiling scenes");
  const done = (source: (typeof changed)[0], result: SceneResult): void => {
    // A file that cannot be read is an empty scene with an error.
    result.diagnostics.push(...source.diagnostics);
    entries.set(source.name, { stamp: source.stamp, result });
    progress.update(entries.size, names.length);
  };
  const cache =
    !previous && totalLength(changed) >= CACHE_FROM
      ? new SceneCache(dir, contextHash)
      : undefined;
  const stale = changed.filter((source) => {
    const result = cache?.read(source);
    if (result) done(source, result);
    return !result;
  });
  await compileAll(dir, stale, context, (source, result, json) => {
    // A plugin may fail for a passing reason.
    if (
      !result.diagnostics.some(
        ({ code, severity }) =>
          code === "remark-plugin" && severity === "error",
      )
    )
      cache?.write(source, json ?? JSON.stringify(result));
    done(source, result);
  }).finally(() => progress.finish());
  cache?.prune();
  return { contextHash, entries };
}

function hashContext({ context, configPath }: Game): string {
  const { commands, remarkPlugins, ...declared } = context;
  // Options may be worked out as the config loads, and need not be JSON.
  const code = inspect([commands, remarkPlugins], {
    depth: Infinity,
    maxArrayLength: null,
    maxStringLength: null,
  });
  const runsCode = remarkPlugins.length > 0 || commands.some((it) => it.check);
  const files = runsCode && hashCode(configPath!);
  return shortHash(JSON.stringify([declared, code, files]));
}
