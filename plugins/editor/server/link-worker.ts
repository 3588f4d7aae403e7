// The thread that holds the whole story, so that no keystroke waits for it to be linked.
import { inspect } from "node:util";
import {
  Mistake,
  type Diagnostic,
} from "../../compiler/diagnostics/diagnostic.ts";
import type { CompiledScene } from "../../compiler/project/project.ts";
import { shortHash } from "../../compiler/project/short-hash.ts";
import { everyFile, gameFileOf, textOf } from "../names/everywhere.ts";
import type { Name, Occurrence } from "../names/occurrence.ts";
import { planRename } from "../rename/plan.ts";
import type { Plan, RenameRequest } from "../rename/renaming.ts";
import { load, readerOf, type Snapshot } from "./snapshot.ts";

export interface Linked {
  /** Changes with the list of files, game.yaml, the tables and the config. */
  stamp: string;
  /** Drafts too, each with only what it defines. */
  scenes: CompiledScene[];
  diagnostics: Diagnostic[];
}

export async function link(snapshot: Snapshot): Promise<Linked> {
  const project = await load(snapshot);
  const { files, tables, config, scenes, unpublished, diagnostics } = project;
  const declared = [
    files,
    textOf(project, gameFileOf(project)),
    [...tables.values()].map(({ source }) => source),
    inspect(config, { depth: 5 }),
  ];
  const outlines = [...scenes.values(), ...unpublished.values()].map(
    ({ scene, path, symbols }): CompiledScene => ({
      path,
      hash: "",
      scene: { ...scene, ops: [] },
      symbols: { defined: symbols.defined, used: {} },
      ...{ lines: [], columns: [], endLines: [], endColumns: [] },
    }),
  );
  const stamp = shortHash(JSON.stringify(declared));
  return { stamp, scenes: outlines, diagnostics };
}

export async function occurrences(
  task: Snapshot & Name,
): Promise<Occurrence[]> {
  const isIt = (it: Name): boolean =>
    it.kind === task.kind && it.name === task.name;
  const files = everyFile(await load(task));
  return Array.from(files, ([, all]) => all.filter(isIt)).flat();
}

/** A text is why it cannot be done. */
export async function rename(
  task: Snapshot & RenameRequest,
): Promise<Plan | string> {
  try {
    return await planRename(await load(task), readerOf(task), task);
  } catch (error) {
    if (error instanceof Mistake) return `${error.message} ${error.hint}`;
    throw error;
  }
}
