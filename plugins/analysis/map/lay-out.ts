import { availableParallelism } from "node:os";
import path from "node:path";
import type { Graph } from "@viz-js/viz";
import { startProgress } from "../../compiler/diagnostics/progress.ts";
import { startPool } from "../../compiler/project/worker-pool.ts";

/** Fewer take less time than a worker does to start. */
const GRAPHS_PER_WORKER = 20;

/** Each graph as SVG, on as many cores as it is worth. */
export async function layOut(graphs: readonly Graph[]): Promise<string[]> {
  const threads = Math.min(
    availableParallelism(),
    Math.ceil(graphs.length / GRAPHS_PER_WORKER),
  );
  const worker = path.join(import.meta.dirname, "lay-out-worker");
  const pool = await startPool(worker, threads);
  const progress = startProgress("Drawing the map");
  let done = 0;
  try {
    return await Promise.all(
      graphs.map((graph) =>
        pool.run(graph).finally(() => progress.update(++done, graphs.length)),
      ),
    );
  } finally {
    progress.finish();
    await pool.destroy();
  }
}
