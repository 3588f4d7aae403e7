// Compiles a game's scenes, doing as little as it can: from memory, from the cache, or on every core.
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import { startProgress } from "../diagnostics/progress.ts";
import { digest, type SceneResult } from "../remark/compile-scene.ts";
import type { Context } from "../remark/context.ts";
import { compileFile } from "./compile-file.ts";
import { SceneCache } from "./scene-cache.ts";

/** Below these, a cache and a worker cost more than they save. */
const CACHE_FROM_BYTES = 200_000;
const BYTES_PER_WORKER = 2_000_000;
const BATCH_BYTES = 100_000;

/** By the file's path under content/. While `stamp` stays the same, so does the result. */
export type Compiled = Map<string, { stamp: string; result: SceneResult }>;

interface Source {
  name: string;
  bytes: number;
  stamp: string;
}

export async function compileFiles(
  dir: string,
  names: string[],
  context: Context,
  previous?: Compiled,
): Promise<Compiled> {
  const contextDigest = digest(
    JSON.stringify(context, (_, value) =>
      typeof value === "function" ? String(value) : value,
    ),
  );
  const examine = (name: string): Source => {
    const { size, mtimeMs, ctimeMs } = statSync(
      path.join(dir, "content", name),
    );
    return {
      name,
      bytes: size,
      stamp: [size, mtimeMs, ctimeMs, contextDigest].join(),
    };
  };
  const sources = names.map(examine);
  const cache =
    !previous && totalBytes(sources) >= CACHE_FROM_BYTES
      ? new SceneCache(dir, contextDigest)
      : undefined;

  const results = new Map<Source, SceneResult>();
  const stale = sources.filter((source) => {
    const known = previous?.get(source.name);
    const result =
      known?.stamp === source.stamp ? known.result : cache?.read(source.name);
    if (result) results.set(source, result);
    return !result;
  });

  const progress = startProgress("Compiling scenes");
  await compileAll(dir, stale, context, (source, result, json) => {
    results.set(source, result);
    if (cache && examine(source.name).stamp === source.stamp)
      cache.write(source.name, json ?? JSON.stringify(result));
    progress.update(results.size, sources.length);
  }).finally(() => progress.finish());
  if (stale.length > 0) cache?.prune();

  return new Map(
    sources.map((source) => [
      source.name,
      { stamp: source.stamp, result: results.get(source)! },
    ]),
  );
}

const totalBytes = (sources: Source[]): number =>
  sources.reduce((total, { bytes }) => total + bytes, 0);

async function compileAll(
  dir: string,
  sources: Source[],
  context: Context,
  done: (source: Source, result: SceneResult, json?: string) => void,
): Promise<void> {
  const threads = Math.min(
    availableParallelism() - 1,
    sources.length - 1,
    Math.floor(totalBytes(sources) / BYTES_PER_WORKER),
  );
  const waiting = sources.toSorted((a, b) => a.bytes - b.bytes);
  const nextBatch = (): Source[] => {
    const batch: Source[] = [];
    for (let bytes = 0; waiting.length > 0 && bytes < BATCH_BYTES;)
      bytes += batch[batch.push(waiting.pop()!) - 1]!.bytes;
    return batch;
  };
  const workHere = async (): Promise<void> => {
    while (waiting.length > 0) {
      for (const source of nextBatch())
        done(source, compileFile(dir, source.name, context));
      await setImmediate();
    }
  };
  if (threads < 1) return workHere();

  const { Tinypool } = await import("tinypool");
  const { commands, ...declared } = context;
  const worker = `compile-worker${path.extname(import.meta.filename)}`;
  const pool = new Tinypool({
    filename: path.join(import.meta.dirname, worker),
    // A worker refuses some flags of the host process, such as --input-type.
    execArgv: [],
    minThreads: threads,
    maxThreads: threads,
    // A worker has its next batch in hand while this thread is busy with its own.
    concurrentTasksPerWorker: 2,
    workerData: { dir, declared },
  });
  const workThere = async (): Promise<void> => {
    while (waiting.length > 0) {
      const batch = nextBatch();
      const jsons: string[] = await pool.run(batch.map(({ name }) => name));
      jsons.forEach((json, at) => done(batch[at]!, JSON.parse(json), json));
    }
  };
  try {
    const remote = Array.from({ length: 2 * threads }, workThere);
    await Promise.all([...remote, setImmediate().then(workHere)]);
  } finally {
    await pool.destroy();
  }
}
