// One definition gives a command its syntax, its checks and its effect.
import type { ZodMiniType } from "zod/mini";
import type { Look } from "./program.ts";
import type { Figure, Place, Point, Screen, Transition } from "./screen.ts";
import type { Value } from "./values.ts";

/** What each type of parameter becomes by the time the command runs. */
export interface ParameterTypes {
  /** One bare word, out of `values` if they are given. */
  word: string;
  /** Quoted, interpolated and translated. */
  text: string;
  /** A whole number, a variable, or `{an expression}`. */
  integer: number;
  /** A constant that may have a fraction. */
  number: number;
  /** `800ms` or `2s`, as milliseconds. */
  duration: number;
  /** `80%`, as 0.8. */
  percent: number;
  /** The parameter's own name, present or not. */
  flag: boolean;
  /** The parameter's own name, with `off` after it for false. */
  switch: boolean;
  /** The name of a file under `folder`, one of `values`, or `{an enum variable}`. */
  asset: string;
  /** A named position or a percentage, as a percentage of the width. */
  position: number;
  /** A named position, or one or two percentages. A number alone is its `x`. */
  place: number | Place;
  /** A side of a picture, or one or two percentages. */
  point: Point;
  /** A motion's name. One that repeats until it is stopped is given as `loop`. */
  motion: string | { loop: string };
  /** A character or a prop, or one of `values`. */
  figure: Pick<Figure, "kind" | "name">;
  /** A figure's name, or a position. */
  focus: string | number;
  /** The outfit and face, or the layers, of the figure before it. */
  look: Look;
  transition: Transition;
}

export type AssetFolder =
  | "backgrounds"
  | "cgs"
  | "particles"
  | "characters"
  | "props"
  | "masks"
  | "music"
  | "sounds"
  | "voice"
  | "videos";

export interface Parameter {
  type: keyof ParameterTypes;
  /** Written after its own name (`at left`), in any order, and optional. Others are written in order. */
  named?: true;
  optional?: true;
  values?: readonly string[];
  folder?: AssetFolder;
  /** A `word` that is a key of this table of game.yaml. */
  keyOf?: "items" | "glossary" | "achievements";
}

export type Parameters = Record<string, Parameter>;

type ArgumentOf<P extends Parameter> = P extends {
  type: "word";
  values: readonly (infer Word)[];
}
  ? Word
  : ParameterTypes[P["type"]];
type Optional =
  { named: true } | { optional: true } | { type: "flag" | "switch" | "look" };
export type ArgumentsOf<P extends Parameters> = {
  [Name in keyof P]:
    ArgumentOf<P[Name]> | (P[Name] extends Optional ? undefined : never);
};

export interface CommandContext {
  readonly screen: Screen;
  show(changes: Partial<Screen>): void;
  /** Changes some of a character's look, keeping the rest. */
  dress(who: string, look?: Look): void;
  /** Says whether the coming change to this screen entry ends with the current file or call. */
  scope(entry: keyof Screen, here: boolean): void;
  /** Gives the next message a recording. */
  voice(name: string): void;
  get(name: string): Value;
  /** Only for the variables listed in `writes`. */
  set(name: string, value: Value): void;
}

export interface Command<P extends Parameters = Parameters> {
  name: string;
  params?: P;
  /** The variables that `apply` may set. The checker assumes that it can set them to anything. */
  writes?: readonly string[];
  /** The story rests on it, until the host advances. */
  holds?: true;
  /** At build time: what is wrong with the arguments, if anything. Those known only in play are undefined here. */
  check?(args: Partial<ArgumentsOf<P>>): string | undefined;
  /** Changes the state. It runs again in replays and in the checker, so it must be pure. */
  apply?(args: ArgumentsOf<P>, context: CommandContext): void;
  /** Runs in the page, once, when the step is committed. Never in a load, a rewind or the checker. */
  effect?(args: ArgumentsOf<P>): void;
}

// @__NO_SIDE_EFFECTS__
export function defineCommand<const P extends Parameters>(
  command: Command<P>,
): Command {
  return command as Command;
}

export const builtInCommands = new Map<string, Command>();

export function installCommands(
  files: Record<string, { commands: Command[] }>,
): void {
  for (const { commands } of Object.values(files))
    for (const command of commands) builtInCommands.set(command.name, command);
}

/** One entry of the screen, as saves and the stage deal with it. In a list, `asset` is asked of each item. */
export interface ScreenPart {
  entry: keyof Screen;
  /** The command that sets it. When `effectSettings` turns that off, the entry is left out. */
  command?: string;
  /** What a save may hold. */
  stored: ZodMiniType;
  /** The key of the file that a value needs. The stage waits for it, and a load drops the value once the file is gone. */
  asset?(value: never): string | undefined;
  /** Makes it scenery, which changes in a dissolve. While it is set, `.scene` has its name in `data-ENTRY`. */
  css?: string;
  /** Draws a value afresh. `add` gives a new element in `.scene-ENTRY`, which lies over the figures. */
  draw?(value: never, canvas: Canvas): void;
}

export interface Canvas {
  add(): HTMLElement;
  /** The picture that `asset` named, if the game has it. Its size is in heights of the stage. */
  picture?: { url: string; width?: number; height?: number };
}
