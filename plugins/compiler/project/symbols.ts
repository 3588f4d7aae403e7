// The symbol table: where each name of a game is defined and used.
import type { Position } from "unist";
import { topOf, type Place } from "../diagnostics/diagnostic.ts";
import type { CompiledScene, Project } from "./project.ts";

type Definitions = (project: Project) => [name: string, place: Place][];

const keysUnder =
  (key: keyof Project["gameFile"]): Definitions =>
  ({ gameFile, placeInGameFile }) =>
    Object.keys(gameFile[key]!).map((it) => [it, placeInGameFile([key, it])]);

/** Each kind of symbol, with those of its definitions that are not in a scene. */
const KINDS = {
  /** `day.md` */
  scene: ({ scenes }) => [...scenes].map(([it, { path }]) => [it, topOf(path)]),
  /** `day.md#morning` */
  section: () => [],
  /** `coins`, `mio.trust`, `meta.cleared`, `day.md:tries` */
  variable: ({ game, placeInGameFile }) =>
    Object.keys(game.vars).map((it) => [it, placeInGameFile(keysOf(it))]),
  /** `backgrounds/pier` */
  asset: ({ assets }) =>
    [...assets].map(([key, file]) => [key, topOf(`content/${file}`)]),
  /** Of events. Each `event` defines it. */
  pool: () => [],
  character: keysUnder("characters"),
  item: keysUnder("items"),
  term: keysUnder("glossary"),
  achievement: keysUnder("achievements"),
} satisfies Record<string, Definitions>;

export type SymbolKind = keyof typeof KINDS;

/** What the keys of each table of game.yaml are. */
export const KIND_OF_KEYS: Record<string, SymbolKind> = {
  characters: "character",
  items: "item",
  glossary: "term",
  achievements: "achievement",
};

function keysOf(variable: string): string[] {
  const [owner, name] = variable.split(".") as [string, string?];
  if (name === undefined) return ["vars", owner];
  return owner === "meta" ? [owner, name] : ["characters", owner, "vars", name];
}

/** By kind and name, the line, column and length of each occurrence. One flat list, since a story has very many. */
type Occurrences = Partial<Record<SymbolKind, Record<string, number[]>>>;

export type SceneSymbols = Record<"defined" | "used", Occurrences>;

export function addSymbol(
  occurrences: Occurrences,
  kind: SymbolKind,
  name: string,
  { start, end }: Position,
): void {
  const names = (occurrences[kind] ??= Object.create(null));
  (names[name] ??= []).push(
    start.line,
    start.column,
    end.column - start.column,
  );
}

/** Each place is that of the name as it is spelt there, and is empty where the name is only implied. */
export function symbolsIn(
  { path: file, symbols }: Pick<CompiledScene, "path" | "symbols">,
  role: keyof SceneSymbols,
  kind: SymbolKind,
): [name: string, place: Place][] {
  return Object.entries(symbols[role][kind] ?? {}).flatMap(([name, list]) =>
    Array.from({ length: list.length / 3 }, (_, at): [string, Place] => {
      const [line = 1, column = 1, length = 0] = list.slice(3 * at, 3 * at + 3);
      const end = { line, column: column + length };
      return [name, { file, line, column, end }];
    }),
  );
}

export function definitionsOf(
  project: Project,
  kind: SymbolKind,
): Map<string, Place> {
  const scenes = [...project.scenes.values()];
  const inScenes = scenes.flatMap((scene) => symbolsIn(scene, "defined", kind));
  return new Map([...KINDS[kind](project), ...inScenes]);
}
