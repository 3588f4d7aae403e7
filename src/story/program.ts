// The format at which the compiler and the machine meet. It holds no source line numbers,
// so an edit to one scene leaves the others byte for byte the same.
import type { Expression } from "./expression.ts";
import type { Template } from "./text.ts";
import type { Json, Value, Variable } from "./values.ts";

export interface Game {
  id: string;
  title: string;
  /** The language of this story's text. */
  language: string;
  /** The first scene's file. */
  start: string;
  saveVersion: number;
  /** Oldest first. A save counts those made before it, so a name can be used again. */
  renames?: Rename[];
  /** Changes whenever any scene, table or declaration does. Translations share their source's hash. */
  hash: string;
  characters: Record<string, Character>;
  /** Story, character and meta variables, by full name. */
  vars: Record<string, Variable>;
}

export type Rename = [
  kind:
    | "variable"
    | "character"
    | "file"
    | "section"
    | "asset"
    | "item"
    | "term"
    | "achievement",
  from: string,
  to: string,
];

export interface Character {
  name: Template;
  color?: string;
  /** How the character looks when first shown. */
  look?: Look;
  layered?: true;
}

/** A picture's name for each layer, or "" for none. A flat character has only an `outfit` and a `face`. */
export type Look = Record<string, string | undefined>;

/** One file of the story. A player may hold only part of one: `ops` can have holes, and `labels` can be absent. */
export interface Scene {
  /** The path under content/, with forward slashes, in Unicode NFC. */
  file: string;
  /** The last one is always `end`. */
  ops: Op[];
  /** Section names to the index of their `section` op. */
  labels?: Record<string, number>;
  /** Set while `labels` holds only some of the sections. */
  partial?: true;
  /** The file's own variables, by full name (`start.md:tries`). */
  vars?: Record<string, Variable>;
}

export interface Target {
  file: string;
  section?: string;
}

/** A command's argument: a constant, text to interpolate, or an expression. */
export type Argument =
  { constant: Json } | { text: Template } | { value: Expression };
export type Arguments = Record<string, Argument>;

/** An option of a choice, or an item of `cycle`, `sequence` or `random`. */
export interface Branch {
  id: string;
  /** The index of its `branch` op. Its body follows, and ends with a `goto` to the end of the list. */
  to: number;
  if?: Expression;
  once?: true;
}

/** Full-page text: plain, or set as a chat or a letter. */
export type Page = true | "phone" | "letter";

/** A figure's name, or a region of the picture in percentages. */
export type Spot =
  string | readonly [left: number, top: number, width: number, height: number];

export interface Option extends Branch {
  text: Template;
  needs?: Expression;
  reason?: Template;
  else?: true;
  spot?: Spot;
  /** In a `pick`, the value that it stands for. */
  member?: string;
}

/** A section that a `draw` may call. Its expressions draw nothing. */
export interface PoolEvent {
  target: Target;
  if?: Expression;
  priority?: Expression;
  weight?: Expression;
  /** Of the variables of its file that these read, so that they can be asked without its scene. */
  defaults?: Record<string, Value>;
}

/** An op that goes to another place. */
export type Departure =
  | { op: "jump"; target: Target }
  | {
      op: "call" | "interject" | "queue";
      id: string;
      target: Target;
      args?: Record<string, Expression>;
      /** Takes the value of the `return`, after the arguments have been put back. */
      into?: string;
    };

/**
 * An `id` is eight base-32 digits, unique in its file, derived from file, section, parent option, text and occurrence.
 * Every number that names an op (`to`, `else`, `end`) is an index into the same scene.
 */
export type Op =
  | {
      op: "say";
      id: string;
      text: Template;
      /** A character's key. */
      who?: string;
      /** Those who speak the line together with `who`. */
      also?: string[];
      look?: Look;
      as?: Template;
      join?: true;
      page?: Page;
      /** In a chat, the phone's owner wrote it. */
      sent?: true;
      /** Text on the stage, with no box. */
      caption?: true;
      voice?: string;
    }
  /** A page break in full-page text. */
  | { op: "clear" }
  /** `counted` is set where some `visits()` asks about the section. */
  | { op: "section"; name: string; title: string; counted?: true }
  | { op: "set"; name: string; value: Expression }
  | { op: "if"; test: Expression; else: number }
  | { op: "once"; id: string; else: number }
  | { op: "goto"; to: number }
  | Departure
  /** A link with braces. Linking gives it a case for each place that `values` can spell. */
  | {
      op: "switch";
      id: string;
      link: string;
      values: Expression[];
      cases: { when: Value[]; op: Departure }[];
    }
  /** Calls an event. Linking gives it `events`, which a site sends apart when they are many. */
  | {
      op: "draw";
      id: string;
      pool: string;
      events?: readonly PoolEvent[];
      args?: Record<string, Expression>;
      /** Whether there was one. */
      into?: string;
    }
  | { op: "return"; value?: Expression }
  | { op: "end" }
  | {
      op: "choice";
      id: string;
      options: Option[];
      end: number;
      timeout?: number;
      /** For a `pick`, the variable that holds the members. They are offered in its order. */
      from?: string;
    }
  | {
      op: "cycle" | "sequence" | "random";
      id: string;
      options: Branch[];
      end: number;
    }
  | { op: "branch" }
  | { op: "input"; id: string; into: string; prompt: Template }
  | {
      op: "command";
      name: string;
      args: Arguments;
      /** Only on one that holds the story. */ id?: string;
    }
  | { op: "table"; id: string; name: string; into?: string }
  | {
      op: "component";
      id: string;
      name: string;
      props: Record<string, Expression>;
      into?: string;
    }
  | { op: "ending"; ending: string; title?: Template };

export type OpOf<Name extends Op["op"]> = Op & { op: Name };
