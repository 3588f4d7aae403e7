import path from "node:path";
import { gameTypes } from "../../../compiler/screens/game-types.ts";
import type { Project } from "../../../compiler/project/project.ts";

/** What the bundler must know of a game. It is plain data, so it can come from another thread. */
export interface GameCode {
  configPath?: string;
  hasTables: boolean;
  /** By scene: each component's name there, its export, and its module as a path or a package. */
  components: Map<string, [name: string, exported: string, module: string][]>;
  /** A declaration file for the game's own code. */
  types: string;
}

export function codeOf(project: Project): GameCode {
  const components: GameCode["components"] = new Map();
  for (const [file, scene] of project.scenes) {
    const folder = path.dirname(path.join(project.dir, scene.path));
    const imports = Object.entries(scene.components ?? {});
    if (imports.length > 0)
      components.set(
        file,
        imports.map(([name, { from, export: exported }]) => [
          name,
          exported,
          from.startsWith(".") ? path.join(folder, from) : from,
        ]),
      );
  }
  return {
    configPath: project.configPath,
    hasTables: project.tables.size > 0,
    components,
    types: gameTypes(project),
  };
}
