import { compileScene, type SceneResult } from "../../remark/compile-scene.ts";
import type { Context } from "../../remark/context.ts";
import type { PartStore } from "../../remark/parts.ts";
import { readText } from "../read-text.ts";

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
