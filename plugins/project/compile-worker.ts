import { workerData } from "node:worker_threads";
import type { Context, Declared } from "../remark/context.ts";
import { compileFile } from "./compile-file.ts";
import { loadConfig } from "./load-config.ts";

// Tinypool puts data of its own first.
const { dir, declared } = workerData[1] as { dir: string; declared: Declared };
const { config } = await loadConfig(dir);
const context: Context = { ...declared, commands: config.commands ?? [] };

/** As JSON, which crosses between threads faster than objects, and goes into the cache as it is. */
export default function compileBatch(names: string[]): string[] {
  return names.map((name) => JSON.stringify(compileFile(dir, name, context)));
}
