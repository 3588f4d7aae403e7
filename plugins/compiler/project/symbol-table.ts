// Where each name of a game is defined and used.
import type { Place } from "../diagnostics/diagnostic.ts";
import type { CompiledScene, Project } from "./project.ts";
import { SYMBOL_KINDS, type Occurrences, type SymbolKind } from "./symbols.ts";

export interface Occurrence {
  kind: SymbolKind;
  name: string;
  /** Of the name as it is spelt there. It is empty where the name is only implied, and has no end for a whole file. */
  place: Place;
}

/** It reads only what it is asked for, so one can be made after every edit. */
export class SymbolTable {
  private project: Project;

  constructor(project: Project) {
    this.project = project;
  }

  definitions(kind: SymbolKind): Occurrence[] {
    const declared = this.declared(kind).map(([name, place]) => ({
      kind,
      name,
      place,
    }));
    const inScenes = [...this.project.scenes.values()].flatMap((scene) =>
      unpack(scene, scene.symbols.defined, (key) => key.startsWith(`${kind} `)),
    );
    return [...declared, ...inScenes];
  }

  definition(kind: SymbolKind, name: string): Place | undefined {
    return this.definitions(kind).find((it) => it.name === name)?.place;
  }

  /** In the scenes, whether or not the name is defined. */
  uses(kind: SymbolKind, name: string): Place[] {
    const wanted = `${kind} ${name}`;
    return [...this.project.scenes.values()]
      .flatMap((scene) =>
        unpack(scene, scene.symbols.used, (key) => key === wanted),
      )
      .map(({ place }) => place);
  }

  /** All that a scene defines or uses. `file` is `Scene.file`. */
  inScene(file: string, role: "defined" | "used"): Occurrence[] {
    const scene = this.project.scenes.get(file);
    return scene ? unpack(scene, scene.symbols[role], () => true) : [];
  }

  /** Those that are files, or entries of game.yaml. */
  private declared(kind: SymbolKind): [name: string, place: Place][] {
    const { scenes, assets, game, gameFile, placeInGameFile } = this.project;
    const top = (file: string): Place => ({ file, line: 1, column: 1 });
    if (kind === "scene")
      return [...scenes].map(([name, { path }]) => [name, top(path)]);
    if (kind === "asset")
      return [...assets].map(([key, file]) => [key, top(`content/${file}`)]);
    if (kind === "variable")
      return Object.keys(game.vars).map((name) => [
        name,
        placeInGameFile(keysOf(name)),
      ]);
    const key = SYMBOL_KINDS[kind];
    return key
      ? Object.keys(gameFile[key]).map((name) => [
          name,
          placeInGameFile([key, name]),
        ])
      : [];
  }
}

function keysOf(variable: string): string[] {
  const [owner, member] = variable.split(".") as [string, string?];
  if (member === undefined) return ["vars", owner];
  return owner === "meta"
    ? ["meta", member]
    : ["characters", owner, "vars", member];
}

function unpack(
  { path: file }: CompiledScene,
  occurrences: Occurrences,
  isWanted: (key: string) => boolean,
): Occurrence[] {
  const found: Occurrence[] = [];
  for (const key of Object.keys(occurrences).filter(isWanted)) {
    const [kind, name] = key.split(/ (.*)/s) as [SymbolKind, string];
    const list = occurrences[key]!;
    for (let at = 0; at < list.length; at += 3) {
      const [line, column] = [list[at]!, list[at + 1]!];
      const end = { line, column: column + list[at + 2]! };
      found.push({ kind, name, place: { file, line, column, end } });
    }
  }
  return found;
}
