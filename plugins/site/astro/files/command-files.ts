import type { OpeningScene } from "../../../../src/delivery/format.ts";
import * as files from "../../../../src/story/commands/files.ts";
import { contentsOf } from "../../../../src/story/contents.ts";
import { featuresOf } from "../../../compiler/screens/features.ts";
import type { Project } from "../../../compiler/project/project.ts";

/** For each module that reads the files of src/story/commands, those that it needs. */
export interface CommandFiles extends Record<
  "index" | "later" | "syntax" | "parts",
  string[]
> {
  /** The files, among those that an optional.ts lists, that the game has no use for. */
  unused: string[];
}

function filesUsedIn(scenes: readonly Pick<OpeningScene, "ops">[]): string[] {
  const used = new Set<string>();
  for (const { ops } of scenes)
    for (const op of Object.values(ops))
      for (const { name } of contentsOf(op).commands) used.add(name);
  return Object.entries(files).flatMap(([file, { commands }]) =>
    commands.some(({ name }) => used.has(name)) ? file : [],
  );
}

/** `openings` are those of every language. */
export function commandFilesOf(
  project: Project,
  openings: readonly OpeningScene[],
): CommandFiles {
  const { scenes, config, gameFile } = project;
  const syntax = filesUsedIn([...scenes.values()].map(({ scene }) => scene));
  const index = filesUsedIn(openings);
  const later = syntax.filter((file) => !index.includes(file));
  // A game's own command may put anything on the screen.
  const mayShowAll = config.commands?.some(({ apply }) => apply);
  const parts = Object.entries(files).flatMap(([file, { parts }]) =>
    syntax.includes(file) || mayShowAll || !parts().some(({ css }) => css)
      ? file
      : [],
  );
  const needed: CommandFiles = { index, later, syntax, parts, unused: [] };
  const layers = Object.values(gameFile.characters).flatMap(({ layers }) =>
    Object.values(layers ?? {}),
  );
  if (!layers.some(({ blink, talk }) => blink ?? talk))
    needed.unused.push("faces");
  if (Object.keys(gameFile.motions).length === 0)
    needed.unused.push("keyframes");
  for (const [file, isUsed] of Object.entries(featuresOf(project)))
    if (!isUsed) needed.unused.push(file);
  return needed;
}
