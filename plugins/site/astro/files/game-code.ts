import path from "node:path";
import type { Mode } from "../../../../src/system/mode.ts";
import { screensOf } from "../../../compiler/screens/built-in.ts";
import { gameTypes, unlocksOf } from "../../../compiler/screens/game-types.ts";
import { themeOf, type Theme } from "../../../compiler/screens/theme.ts";
import type { Project } from "../../../compiler/project/project.ts";

/** What the bundler must know of a game. It is plain data, so it can come from another thread. */
export interface GameCode {
  configPath?: string;
  hasTables: boolean;
  theme: Theme;
  /** The built-in screens that it uses. One that it replaces has no file. */
  screens: [name: string, mode: Mode, file?: string][];
  /** By scene: each component's name there, its export, and its module as a path or a package. */
  components: Map<string, [name: string, exported: string, module: string][]>;
  /** A declaration file for the game's own code. */
  types: string;
  names: StoryNames;
}

/** What the game's own code may name. */
export interface StoryNames {
  start: string;
  /** By published scene. */
  sections: Map<string, string[]>;
  unpublished: string[];
  exposed: string[];
  meta: string[];
  unlocks: Record<string, string[]>;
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
    theme: themeOf(project),
    screens: Object.entries(screensOf(project)).map(
      ([name, { kind, listed, file, when }]) => [
        name,
        { kind, listed, preload: !when },
        name in (project.config.screens ?? {}) ? undefined : file,
      ],
    ),
    components,
    types: gameTypes(project),
    names: {
      start: project.game.start,
      sections: new Map(
        [...project.scenes].map(([file, { scene }]) => [
          file,
          Object.keys(scene.labels ?? {}),
        ]),
      ),
      unpublished: [...project.unpublished.keys()],
      exposed: project.gameFile.expose,
      meta: Object.keys(project.gameFile.meta),
      unlocks: unlocksOf(project),
    },
  };
}
