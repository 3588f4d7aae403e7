import * as files from "../../../../src/story/commands/files.ts";
import { contentsOf } from "../../../../src/story/contents.ts";
import type { Project } from "../../../compiler/project/project.ts";

/** The files of src/story/commands whose `commands`, and whose `parts`, a game needs. */
export interface CommandFiles extends Record<"commands" | "parts", string[]> {
  /** The exports of src/stage/optional.ts that it does not. */
  unused: string[];
}

export function commandFilesOf({
  scenes,
  config,
  gameFile,
}: Project): CommandFiles {
  const used = new Set<string>();
  for (const { scene } of scenes.values())
    for (const op of scene.ops)
      for (const { name } of contentsOf(op).commands) used.add(name);
  // A game's own command may put anything on the screen.
  const mayShowAll = config.commands?.some(({ apply }) => apply);
  const needed: CommandFiles = { commands: [], parts: [], unused: [] };
  for (const [file, { commands, parts }] of Object.entries(files)) {
    const isUsed = commands.some(({ name }) => used.has(name));
    if (isUsed) needed.commands.push(file);
    if (isUsed || mayShowAll || !parts().some(({ css }) => css))
      needed.parts.push(file);
  }
  const layers = Object.values(gameFile.characters).flatMap(({ layers }) =>
    Object.values(layers ?? {}),
  );
  if (!layers.some(({ blink, talk }) => blink ?? talk))
    needed.unused.push("animateFaces");
  if (Object.keys(gameFile.motions).length === 0)
    needed.unused.push("keyframes");
  return needed;
}
