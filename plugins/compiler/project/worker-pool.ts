import path from "node:path";
import type { Options, Tinypool } from "tinypool";

/** Threads that each run the module `worker`, which is named without its extension: that differs between the source and lib/. */
export async function startPool(
  worker: string,
  threads: number,
  options: Options = {},
): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  return new Tinypool({
    filename: worker + path.extname(import.meta.filename),
    // A worker refuses some flags of the host process, such as --input-type.
    execArgv: [],
    minThreads: threads,
    maxThreads: threads,
    ...options,
  });
}
