import type { Command } from "../../../src/story/command.ts";
import type { Target } from "../../../src/story/program.ts";
import type { Variable } from "../../../src/story/values.ts";
import type { Spot } from "../remark/spot.ts";
import type { Type } from "../scene/expressions/scope.ts";

/** All that a scene's compilation depends on, beside its own text and the game's commands. Plain JSON. */
export interface Declared {
  language: string;
  vars: Record<string, Variable>;
  /** From each character's key to its name, as written. */
  names: Record<string, string>;
  /** Each character's pictures: `smile`, `coat/smile`, `side/smile`. */
  art: Record<string, string[]>;
  positions: Record<string, number>;
  styles: string[];
  transitions: string[];
}

export interface Context extends Declared {
  commands: readonly Command[];
}

/** What a scene asks of the rest of the game. Linking checks it. */
export type Request =
  | { type: "target"; target: Target; args?: Record<string, Type> }
  | { type: "visits"; target: Target }
  | { type: "asset"; key: string }
  /** The file of a Markdown image, and the key that it goes by. */
  | { type: "image"; file: string; key: string }
  /** `shown` when it brings the character on stage; otherwise the character speaks. */
  | { type: "look"; who: string; outfit?: string; face?: string; shown?: true }
  | { type: "table"; name: string; into?: Type & { name: string } }
  | { type: "import"; from: string }
  /** An undeclared name before a colon. */
  | { type: "stranger"; name: string };

export type Reference = Request & Spot;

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
