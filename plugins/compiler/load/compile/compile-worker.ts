import { Tinypool } from "tinypool";
import { codeOf, type Context, type Declared } from "../../project/context.ts";
import { compileScene } from "../../scene/compile-scene.ts";
import { loadConfig } from "../load-config.ts";
import type { SceneFile } from "./compile-pool.ts";

const { dir, declared } = Tinypool.workerData as {
  dir: string;
  declared: Declared;
};
// Functions cannot cross between threads, so each loads the config for itself.
const { config } = await loadConfig(dir);
const context: Context = { ...declared, ...codeOf(config) };

/** As JSON, which crosses between threads faster than objects, and goes into the cache as it is. */
export default async function compileBatch(
  files: SceneFile[],
): Promise<string[]> {
  const results: string[] = [];
  for (const { text, name } of files)
    results.push(JSON.stringify(await compileScene(text, name, context)));
  return results;
}
