import { compileScene, type SceneResult } from "../../scene/compile-scene.ts";
import type { Context } from "../../project/context.ts";
import type { PartStore } from "../../scene/parts.ts";
import { readText } from "../../project/read-text.ts";

/** A file that cannot be read is an empty scene with an error. */
export function compileFile(
  dir: string,
  name: string,
  context: Context,
  parts?: PartStore,
): SceneResult {
  const { text, diagnostics } = readText(dir, `content/${name}`);
  const result = compileScene(text, name, context, { parts });
  result.diagnostics.push(...diagnostics);
  return result;
}
