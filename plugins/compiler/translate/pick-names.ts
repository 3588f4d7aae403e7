import type { Op } from "../../../src/story/program.ts";
import { own } from "../../../src/story/values.ts";
import {
  withOps,
  type CompiledScene,
  type Project,
} from "../project/project.ts";
import { itemText } from "../scene/flow/pick.ts";

/** Gives the options of each `pick` the names that items and characters have in a translation. */
export function withPickNames(
  compiled: CompiledScene,
  { game, gameFile }: Pick<Project, "game" | "gameFile">,
): CompiledScene {
  if (!compiled.features?.includes("pick")) return compiled;
  const { scene } = compiled;
  const ops = scene.ops.map((op): Op => {
    if (op.op !== "choice" || !op.from) return op;
    const { keysOf } = own(game.vars, op.from) ?? own(scene.vars, op.from)!;
    if (!keysOf) return op;
    const options = op.options.map((option) => {
      const key = option.member!;
      const text =
        keysOf === "items"
          ? itemText(key, gameFile.items[key]!.name)
          : game.characters[key]!.name;
      return { ...option, text };
    });
    return { ...op, options };
  });
  return withOps(compiled, ops);
}
