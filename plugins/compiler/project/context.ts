import type { PluggableList } from "unified";
import type { GameConfig } from "../../../src/config/index.ts";
import type { Command } from "../../../src/story/command.ts";
import type { Place } from "../../../src/story/screen.ts";
import type { Variable } from "../../../src/story/values.ts";
import type { Layered } from "./layers.ts";

/** All that a scene's compilation depends on, beside its own text and the game's code. Plain JSON. */
export interface Declared {
  language: string;
  vars: Record<string, Variable>;
  /** The game's own, by name. `body` is as written, since its types depend on the arguments of each call. */
  functions: Record<string, { params: string[]; body: string }>;
  /** The keys of each table of game.yaml that a declaration's `one` and `of` may name. */
  keys: Record<string, string[]>;
  /** From each character's key to its name, as written. */
  names: Record<string, string>;
  itemNames: Record<string, string>;
  /** Each character's pictures: `smile`, `coat/smile`, `side/smile`. */
  art: Record<string, string[]>;
  layered: Record<string, Layered>;
  /** The names of the music that could be taken for a word of its command. */
  wordlikeMusic: string[];
  positions: Record<string, number | Place>;
  motions: Record<string, "loop" | "once">;
  styles: string[];
  transitions: string[];
  /** Asks for `CompiledScene.texts`. */
  keepsTexts?: boolean;
}

export interface Context extends Declared {
  commands: readonly Command[];
  remarkPlugins: PluggableList;
}

export function codeOf(config: GameConfig): Omit<Context, keyof Declared> {
  const { commands = [], remarkPlugins = [] } = config;
  return { commands, remarkPlugins };
}

/** A piece of the story's text as the writer wrote it, for translators. */
export interface SourceText {
  /** The op, and the keys that lead from it to the `Template`. */
  index: number;
  path: (string | number)[];
  /** A message is Markdown with cues; an option, Markdown without stage cues; quoted text has only braces. */
  kind: "message" | "option" | "quoted";
  source: string;
  line: number;
}
