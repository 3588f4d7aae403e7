import type { GameConfig } from "../../../src/config/index.ts";
import { memoryReader } from "../project/content-reader.ts";
import type { Project } from "../project/project.ts";
import { compileSceneSync } from "../scene/compile-scene.ts";
import { Assembly } from "./assemble.ts";

/** A game from texts, by their paths under content/, with no disk. `pass` runs before linking. */
export function projectFromSources(
  sources: Record<string, string>,
  config: GameConfig = {},
  pass?: (project: Project) => void,
): Project {
  const reader = memoryReader(new Map(Object.entries(sources)));
  const assembly = new Assembly(process.cwd(), reader, {
    config,
    diagnostics: [],
  });
  const { context } = assembly.project;
  for (const name of assembly.sceneFiles)
    assembly.add(compileSceneSync(reader.read(name).text, name, context));
  assembly.select();
  pass?.(assembly.project);
  return assembly.finish();
}
