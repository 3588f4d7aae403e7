// Compiles files on this thread and, when there is enough to do, on every other core.
import { availableParallelism } from "node:os";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import { compileScene, type SceneResult } from "../../scene/compile-scene.ts";
import type { Context } from "../../project/context.ts";
import { startPool } from "../../project/worker-pool.ts";

/** In characters. With less to do, a worker costs more than it saves. */
const LENGTH_PER_WORKER = 2_000_000;
const BATCH_LENGTH = 100_000;

export interface SceneFile {
  /** Its path under content/. */
  name: string;
  text: string;
}

export const totalLength = (files: SceneFile[]): number =>
  files.reduce((total, { text }) => total + text.length, 0);

/** `json` is the result's, where that is at hand. */
export async function compileAll<Source extends SceneFile>(
  dir: string,
  sources: Source[],
  context: Context,
  done: (source: Source, result: SceneResult, json?: string) => void,
): Promise<void> {
  const threads = Math.min(
    availableParallelism() - 1,
    sources.length - 1,
    Math.floor(totalLength(sources) / LENGTH_PER_WORKER),
  );
  const waiting = sources.toSorted((a, b) => a.text.length - b.text.length);
  const nextBatch = (): Source[] => {
    const batch: Source[] = [];
    for (let length = 0; waiting.length > 0 && length < BATCH_LENGTH;)
      length += batch[batch.push(waiting.pop()!) - 1]!.text.length;
    return batch;
  };
  const workHere = async (): Promise<void> => {
    while (waiting.length > 0) {
      for (const source of nextBatch())
        done(source, await compileScene(source.text, source.name, context));
      await setImmediate();
    }
  };
  if (threads < 1) return workHere();

  const { commands, remarkPlugins, ...declared } = context;
  const worker = path.join(import.meta.dirname, "compile-worker");
  const pool = await startPool(worker, threads, {
    // A worker has its next batch in hand while this thread is busy with its own.
    concurrentTasksPerWorker: 2,
    workerData: { dir, declared },
  });
  const workThere = async (): Promise<void> => {
    while (waiting.length > 0) {
      const batch = nextBatch();
      const jsons: string[] = await pool.run(batch);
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
