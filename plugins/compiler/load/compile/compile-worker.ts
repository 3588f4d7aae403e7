import { Tinypool } from "tinypool";
import type { Context, Declared } from "../../project/context.ts";
import { compileFile } from "./compile-file.ts";
import { loadConfig } from "../load-config.ts";

const { dir, declared } = Tinypool.workerData as {
  dir: string;
  declared: Declared;
};
const { config } = await loadConfig(dir);
const context: Context = { ...declared, commands: config.commands ?? [] };

/** As JSON, which crosses between threads faster than objects, and goes into the cache as it is. */
export default function compileBatch(names: string[]): string[] {
  return names.map((name) => JSON.stringify(compileFile(dir, name, context)));
}
