import type { Game, Page, Spot, Target } from "./program.ts";
import { EMPTY_SCREEN, type Screen } from "./screen.ts";
import type { Tally } from "./tally.ts";
import type { RichText } from "./text.ts";
import {
  fit,
  own,
  types,
  type Json,
  type Value,
  type Variable,
} from "./values.ts";

export interface Position {
  readonly file: string;
  readonly index: number;
}

export interface Message {
  readonly id: string;
  readonly text: RichText;
  /** The speaker's key, and the name to show. */
  readonly who?: string;
  readonly speaker?: string;
  /** The keys of those who speak with them. */
  readonly also?: readonly string[];
  readonly voice?: string;
  /** Continues the message before it, on a new line. */
  readonly join?: true;
  readonly page?: Page;
  readonly sent?: true;
  readonly caption?: true;
}

export interface MenuOption {
  readonly id: string;
  readonly text: RichText;
  readonly enabled: boolean;
  readonly reason?: string;
  readonly spot?: Spot;
}

/** Where the machine waits, and for what. */
export type Rest =
  | { readonly type: "start"; readonly section?: string }
  | { readonly type: "line" }
  | {
      readonly type: "choice";
      readonly options: readonly MenuOption[];
      readonly timeout?: number;
    }
  | {
      readonly type: "input";
      readonly prompt: string;
      readonly value: Value;
      readonly decimal?: true;
    }
  /** A `pause`, `modal` or `video`: the host advances when it is over. */
  | {
      readonly type: "hold";
      readonly command: string;
      readonly args: Readonly<Record<string, Json>>;
    }
  | {
      readonly type: "component";
      readonly name: string;
      readonly props: Readonly<Record<string, Json>>;
    }
  | { readonly type: "table"; readonly name: string; readonly table: Json }
  | { readonly type: "ending"; readonly id: string; readonly title?: string };

export interface PendingCall {
  /** The `call`, `interject` or `queue` op. */
  readonly site: Position;
  readonly target: Target;
  readonly args: Readonly<Record<string, Value>>;
}

/** What the current call (or the top level) has left to do when it ends. */
export interface LeftToDo {
  readonly queue?: readonly PendingCall[];
  /** Screen entries changed with `here`, and what they were before; null for off. */
  readonly scoped?: Readonly<Record<string, unknown>>;
}

export interface Frame {
  readonly site: Position;
  /** A queued call comes back to the `return` or `end` that ran it; any other, to the op after `site`. */
  readonly back?: Position;
  /** The caller's. */
  readonly duties: LeftToDo;
  /** What the call's arguments replaced. */
  readonly saved: Readonly<Record<string, Value>>;
  /** The stage that `interject` put aside. */
  readonly screen?: Screen;
}

export interface State {
  /** The op that the machine rests on. */
  readonly at: Position;
  readonly rest: Rest;
  /** The text on screen, oldest first: more than one after `join` and in full-page text. It stays as a choice's prompt. */
  readonly messages: readonly Message[];
  readonly stack: readonly Frame[];
  readonly duties: LeftToDo;
  /** Every variable of the game, and those of files that have been written. */
  readonly vars: Readonly<Record<string, Value>>;
  /** By op or option id: 1 for a used `once`, the next item for `cycle` and `sequence`. By `file.md#section`: entries. */
  readonly marks: Tally;
  readonly seed: number;
  /** How many draws each stream has given. */
  readonly streams: Tally;
  readonly screen: Screen;
  /** Steps taken in this playthrough. */
  readonly steps: number;
  /** What `start` was told to do after the ending. The machine only carries it along. */
  readonly onExit?: string | Readonly<Record<string, string>>;
}

export interface Beginning {
  seed: number;
  /** Values in place of defaults, by full name: stored `meta.*` variables, or an entry section's arguments. */
  vars?: Readonly<Record<string, Value>>;
  entry?: Target;
}

/** A page may not have the code of the type yet. It always has that of `meta` variables, the only ones from storage. */
const fitted = (variable: Variable, value?: Value): Value | undefined =>
  types[variable.type] ? fit(variable, value) : value;

/** The state before the first step. `advance` takes it to the first rest. */
export function begin(
  game: Game,
  { seed, vars = {}, entry = { file: game.start } }: Beginning,
): State {
  const declared = Object.entries(game.vars).map(([name, variable]) => [
    name,
    fitted(variable, own(vars, name)) ?? variable.default,
  ]);
  const ofFiles = Object.entries(vars).filter(([name]) => name.includes(":"));
  return {
    at: { file: entry.file, index: 0 },
    rest:
      entry.section === undefined
        ? { type: "start" }
        : { type: "start", section: entry.section },
    messages: [],
    stack: [],
    duties: {},
    vars: Object.fromEntries([...declared, ...ofFiles]),
    marks: {},
    seed,
    streams: {},
    screen: EMPTY_SCREEN,
    steps: 0,
  };
}
