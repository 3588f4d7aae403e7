import path from "node:path";
import { applySideFiles } from "../ids/pass.ts";
import { diskReader, type ContentReader } from "../project/content-reader.ts";
import type { Project } from "../project/project.ts";
import { compileTables } from "../tables/compile-tables.ts";
import { Assembly } from "./assemble.ts";
import { compileFiles, type Compiled } from "./compile/compile-files.ts";
import { loadConfig } from "./load-config.ts";

export interface LoadOptions {
  /** An earlier load of the same folder. Only the scenes that have changed since are read. */
  previous?: Project;
  /** Scenes to play although nothing leads to them. With it, even if it is empty, links may lead to drafts. */
  preview?: readonly string[];
  /** Reads content/ in place of the disk. An editor gives `memoryReader(unsaved, diskReader(folder))`. */
  reader?: ContentReader;
  /** Keeps the texts as written, which saves compiling each scene again to translate it. */
  keepsTexts?: boolean;
}

const compiledOf = new WeakMap<Project, Compiled>();

/** Compiles and links the game in a folder. The writer's mistakes are in the result's `diagnostics`. */
export async function loadProject(
  folder: string,
  options: LoadOptions = {},
): Promise<Project> {
  const dir = path.resolve(folder);
  const { previous, preview, reader = diskReader(dir) } = options;
  const assembly = new Assembly(dir, reader, await loadConfig(dir));
  const { project, sceneFiles } = assembly;
  if (options.keepsTexts) project.context.keepsTexts = true;

  const compiled = await compileFiles(
    project,
    reader,
    sceneFiles,
    previous && compiledOf.get(previous),
  );
  compiledOf.set(project, compiled);
  for (const name of sceneFiles)
    assembly.add(compiled.entries.get(name)!.result);
  assembly.select(preview);

  await compileTables(project);
  await applySideFiles(project);
  return assembly.finish();
}
