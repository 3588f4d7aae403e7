import type { GameConfig } from "../../../src/config/index.ts";
import type { Game, Scene, Op } from "../../../src/story/program.ts";
import type { Story, TableRules } from "../../../src/story/story.ts";
import type { Diagnostic, Place } from "../diagnostics/diagnostic.ts";
import type { Context, SourceText } from "./context.ts";
import type { GameFile } from "./game-schema.ts";
import type { TextFile } from "./read-text.ts";
import { shortHash } from "./short-hash.ts";
import type { SceneSymbols } from "./symbols.ts";

/** A game's folder, compiled and linked. With errors among `diagnostics` it is incomplete, and must not be played. */
export interface Project {
  /** Absolute. It holds content/. */
  dir: string;
  /** game.yaml, validated, with defaults filled in. */
  gameFile: GameFile;
  /** Where the entry at a path of keys was written in game.yaml. */
  placeInGameFile(path: readonly PropertyKey[]): Place;
  /** What the scenes were compiled against. */
  context: Context;
  /** The default export of paperstage.config.ts, and that file's absolute path if there is one. */
  config: GameConfig;
  configPath?: string;
  game: Game;
  /** Those that the start, a replay or an entry leads to, by `Scene.file`, in sorted order. */
  scenes: Map<string, CompiledScene>;
  /** The other Markdown files: notes, drafts and cut scenes. They may have errors, and are not linked. */
  unpublished: Map<string, CompiledScene>;
  /** The keys of the art and sound that those would need. */
  unpublishedAssets: Set<string>;
  /** Every file under content/, as spelt on disk. */
  files: string[];
  /** Reads one of `files` as text. */
  read(name: string): TextFile;
  /** From a key such as `backgrounds/pier` or `characters/mio/coat/smile` to its file under content/. */
  assets: Map<string, string>;
  /** For a key that two pictures have, the second. */
  assetTwins: Map<string, string>;
  /** The keys that the story or game.yaml can show or play, each with the first place that asks for it. */
  usedAssets: Map<string, Place>;
  tables: Map<string, ProjectTable>;
  diagnostics: Diagnostic[];
}

/** A form that takes code which other games do without. */
export type SceneFeature = "spots" | "pick" | "phone" | "letter" | "roll";

export interface CompiledScene {
  scene: Scene;
  /** The file for diagnostics, as spelt on disk: `content/start.md`. */
  path: string;
  /** Its front matter says `draft: true`. */
  draft?: true;
  /** Changes whenever `scene` does. */
  hash: string;
  /** Where each op was written, by its index. An option's place is that of its `branch` op. */
  lines: number[];
  columns: number[];
  endLines: number[];
  endColumns: number[];
  /** The names that it defines and uses. */
  symbols: SceneSymbols;
  /** Those that it uses. */
  features?: SceneFeature[];
  /** Its text as written. Kept only where the writer's plugins have run, since it cannot be found again without them. */
  texts?: SourceText[];
  /** The components of an .mdx scene, by the name that it uses. `from` is as written; `export` may be `default`. */
  components?: Record<string, { from: string; export: string }>;
}

export interface ProjectTable {
  rules: TableRules;
  /** What the player's table code is given. */
  data: unknown;
  /** The manifest, for diagnostics (`content/tables/duel.yaml`), and its text. */
  path: string;
  source: string;
  /** The story variables that it may assign, by full name. */
  writes: string[];
}

/** A story can be read through before its art and sound exist. */
export function stopsPlay({ severity, code }: Diagnostic): boolean {
  return severity === "error" && !/^(missing|duplicate)-asset$/.test(code);
}

export function placeOf(compiled: CompiledScene, index: number): Place {
  const { path, lines, columns, endLines, endColumns } = compiled;
  const [line = 1, column = 1] = [lines[index], columns[index]];
  const end = { line: endLines[index] ?? 1, column: endColumns[index] ?? 1 };
  return { file: path, line, column, end };
}

/** A copy with other ops. `change` tells how they differ, if that should show in the hash. */
export function withOps(
  compiled: CompiledScene,
  ops: Op[],
  change?: string,
): CompiledScene {
  const hash =
    change === undefined ? compiled.hash : shortHash(compiled.hash + change);
  return { ...compiled, scene: { ...compiled.scene, ops }, hash };
}

/** The project as the machine plays it, with everything at hand. */
export function storyOf({ game, config, scenes, tables }: Project): Story {
  return {
    game,
    commands: config.commands,
    scene: (file) => scenes.get(file)?.scene,
    table: (name) => tables.get(name)?.rules,
    load: () => Promise.resolve(),
    files: () => Promise.resolve([...scenes.keys()]),
  };
}
