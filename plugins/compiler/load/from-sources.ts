import type { GameConfig } from "../../../src/config/index.ts";
import { compileScene } from "../scene/compile-scene.ts";
import { SCENE_EXTENSION } from "../scene/flow/links.ts";
import { Assembly } from "./assemble.ts";
import type { Project } from "../project/project.ts";

/** A game from texts, by their paths under content/, with no disk. `pass` runs before linking. */
export function projectFromSources(
  sources: Record<string, string>,
  config: GameConfig = {},
  pass?: (project: Project) => void,
): Project {
  const files = Object.keys(sources).sort();
  const assembly = new Assembly(
    process.cwd(),
    files,
    (name) => ({ text: sources[name]!, diagnostics: [] }),
    { config, diagnostics: [] },
  );
  const { context } = assembly.project;
  for (const name of files.filter((file) => SCENE_EXTENSION.test(file)))
    assembly.add(compileScene(sources[name]!, name, context));
  assembly.select();
  pass?.(assembly.project);
  return assembly.finish();
}
