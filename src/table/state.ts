// These are type aliases because only those can be given where `Json` is expected.
import type { Item, Value } from "../story/values.ts";
import type { ScriptKey } from "./data.ts";

/** What the names `me`, `self`, `it` and `target` stand for. */
export type Context = {
  me: string;
  self?: string;
  it?: string;
  target?: string;
  /** Those of the `for` loops around it, by name. */
  items?: Record<string, Item>;
};

/** A script under way. */
export type Frame = Context & {
  script: ScriptKey;
  at: number;
  /** The ability that it belongs to. */
  ability?: string;
  /** The parts that a `look` shows, top first, and how many it has kept so far. */
  looking?: readonly string[];
  kept?: number;
};

export type Triggered = Context & { ability: string };

export const STAGES = [
  "setup",
  "turn-start",
  "phase-start",
  "phase",
  "turn-end",
] as const;

export type TableState = {
  /** The parts on each path, bottom (or left) first. */
  paths: Record<string, readonly string[]>;
  facings: Record<string, string>;
  /** By `round` or `mio.oil`. One that was never written has its default. */
  counters: Record<string, number>;
  turn: number;
  phase: string;
  stage: (typeof STAGES)[number];
  first: string;
  nextFirst: string;
  /** Who has yet to act in this phase, the current player first. */
  waiting: readonly string[];
  /** Each player's intents in this phase. */
  made: Record<string, number>;
  /** The current player has acted, and hands over once everything has resolved. */
  handOver: boolean;
  /** Uses of limited abilities in this turn, by `ability part`. */
  used: Record<string, number>;
  /** Between steps, it is empty unless the innermost script waits for an answer: the response phase. */
  stack: Frame[];
  queue: Triggered[];
  /** The outcome, and whether the player has seen it and left. */
  result: string | null;
  left: boolean;
  /** The story variables that the table reads, so that the view can list legal intents from this state alone. */
  vars: Record<string, Value>;
  steps: number;
  /** Whether the next intent is the computer's, and how many it has made in a row. */
  computer: boolean;
  streak: number;
  /** Seeds the computer's choices. It is a draw of its own, so it tells nothing of any shuffle. */
  luck: number;
  /** What happened in the last step, for the view to play and read out. No rule looks at it. */
  log: TableEvent[];
};

/** It is always made by the player whose decision it is. Names are the manifest's own, so it outlives a patch. */
export type Intent =
  /** `index` counts from the bottom, without the part itself. By default it goes on top. */
  | { type: "move"; part: string; path: string; index?: number }
  | { type: "face"; part: string; facing: string }
  | { type: "activate"; ability: string; part?: string }
  /** A mode's name, a part, or whether to pay. */
  | { type: "answer"; value: string | boolean }
  | { type: "pass" }
  | { type: "leave" };

export type TableEvent =
  | {
      type: "move";
      part: string;
      from: string;
      path: string;
      /** Before and after. */
      facings: [string, string];
      /** Set when a player did it, rather than a script. */
      by?: string;
    }
  | { type: "face"; part: string; path: string; facing: string; by?: string }
  | { type: "shuffle"; path: string }
  | { type: "ability"; ability: string; by: string; part?: string }
  | { type: "mode"; text: string; by: string; part?: string }
  | { type: "pass"; by: string }
  | { type: "restart" }
  | { type: "say"; text: string }
  | { type: "open"; dialog: string };
