// What a host gives the machine, and what passes between them in a step.
import type { Command } from "./command.ts";
import type { Environment } from "./expression.ts";
import type { FaultCode } from "./fault.ts";
import type { Branch, Game, PoolEvent, Scene } from "./program.ts";
import type { Screen } from "./screen.ts";
import type { Position, State } from "./state.ts";
import type { Json, Value } from "./values.ts";

/** A compiled story in one language, of which any part may not have arrived yet. */
export interface Story {
  readonly game: Game;
  /** The game's own commands. */
  readonly commands?: readonly Command[];
  scene(file: string): Scene | undefined;
  table(name: string): TableRules | undefined;
  /** For a `draw` that has been sent without its events. */
  pool?(name: string): readonly PoolEvent[] | undefined;
  /** Rejects when a download fails. Resolves with nothing added when the story has no such thing. */
  load(need: Need): Promise<void>;
  /** Every scene's file. */
  files(): Promise<string[]>;
}

export type Need =
  | { type: "op"; file: string; index: number }
  | { type: "labels"; file: string }
  /** The whole of it. The machine never asks for this; loading a save into a changed story does. */
  | { type: "scene"; file: string }
  | { type: "table"; name: string }
  | { type: "pool"; name: string }
  /** An extension of the machine. */
  | { type: "code"; name: string };

/** The story's variables and luck, as a table or a command may use them during a step. */
export interface StoryAccess extends Environment {
  set(name: string, value: Value): void;
}

export interface TableRules {
  readonly outcomes: readonly string[];
  start(story: StoryAccess): Json;
  /** Pure: gives a new state, or says why the action is illegal. */
  step(
    table: Json,
    action: Json,
    story: StoryAccess,
  ): { table: Json } | { refused: string };
  /** Fits a saved state to these rules, which a patch may have changed. */
  resume?(table: Json, story: StoryAccess): Json;
  /** Whether no move has been made yet. That is how a load knows that a table has started again. */
  isUnplayed?(table: Json): boolean;
  outcome(table: Json): string | undefined;
}

export type Input =
  | { type: "advance" }
  | { type: "choose"; id: string }
  | { type: "timeout" }
  /** Typed text for an `input`, a component's result, or an outcome that stands in for playing a table. */
  | { type: "answer"; value?: Value }
  | { type: "act"; action: Json }
  /** Runs the op at `state.at` afresh: after a save was moved there, or the story's text changed. */
  | { type: "resume" };

/** A command that ran, or `interject` or `restore` where the machine itself changed the screen. */
export interface Effect {
  readonly command: string;
  readonly args: Readonly<Record<string, Json>>;
  /** The screen just after it. */
  readonly screen: Screen;
  /** Set when it fires inside the line, at the span with this number. */
  readonly cue?: number;
}

export interface Draw {
  readonly stream: string;
  readonly low: number;
  readonly high: number;
  readonly value: number;
}

/** What the values of a draw from a pool stand for, so that a replay in a changed story can draw the same event. */
export interface PoolNames {
  nameOf(value: number): string;
  find(name: string): number | undefined;
}

export interface Hooks {
  /** May give another value within the bounds, as a replay does. For a `random` list, the value picks one of `among`. */
  draw?(draw: Draw, among?: readonly Branch[] | PoolNames): number;
  /** Hears each op before it runs. */
  visit?(file: string, index: number): void;
  /** Lets the step change the state that it is given. For a long replay that keeps no earlier state, and ends at a fault. */
  inPlace?: boolean;
}

export interface Fault {
  readonly code: FaultCode;
  readonly message: string;
  readonly at: Position;
}

export type Step =
  | {
      type: "rest";
      state: State;
      effects: readonly Effect[];
      draws: readonly Draw[];
    }
  /** Load this, then give the same input again. */
  | { type: "need"; need: Need }
  /** The input does not fit this rest. */
  | { type: "refused"; reason: string }
  | { type: "fault"; fault: Fault };

/** A step with nothing left to load. */
export type Settled = Exclude<Step, { type: "need" }>;
