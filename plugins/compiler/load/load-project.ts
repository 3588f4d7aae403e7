import path from "node:path";
import { SCENE_EXTENSION } from "../scene/flow/links.ts";
import { Assembly } from "./assemble.ts";
import { compileFiles, type Compiled } from "./compile/compile-files.ts";
import { listFiles } from "../project/list-files.ts";
import { loadConfig } from "./load-config.ts";
import { passes } from "./passes.ts";
import type { Project } from "../project/project.ts";
import { readText } from "../project/read-text.ts";

export interface LoadOptions {
  /** An earlier load of the same folder. Only the scenes that have changed since are read. */
  previous?: Project;
  /** Scenes to play although nothing leads to them. With it, even if it is empty, links may lead to drafts. */
  preview?: readonly string[];
}

const compiledOf = new WeakMap<Project, Compiled>();

async function openAssembly(folder: string): Promise<Assembly> {
  const dir = path.resolve(folder);
  const files = listFiles(dir);
  return new Assembly(
    dir,
    files,
    (name) => readText(dir, `content/${name}`),
    await loadConfig(dir),
  );
}

/** What game.yaml and the config say, with no scene read. */
export async function loadDeclarations(
  folder: string,
): Promise<Pick<Project, "dir" | "gameFile" | "diagnostics">> {
  return (await openAssembly(folder)).project;
}

/** Compiles and links the game in a folder. The writer's mistakes are in the result's `diagnostics`. */
export async function loadProject(
  folder: string,
  { previous, preview }: LoadOptions = {},
): Promise<Project> {
  const assembly = await openAssembly(folder);
  const { project } = assembly;
  const { dir, files } = project;

  const names = files.filter((name) => SCENE_EXTENSION.test(name));
  const compiled = await compileFiles(
    dir,
    names,
    project.context,
    previous && compiledOf.get(previous),
  );
  compiledOf.set(project, compiled);
  for (const name of names) assembly.add(compiled.entries.get(name)!.result);
  assembly.select(preview);

  for (const pass of passes) await pass(project);
  return assembly.finish();
}
