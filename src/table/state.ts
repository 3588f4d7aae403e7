// A table's state may come from an imported file, so it is declared as a schema, which is checked before any rule reads it.
import * as z from "zod/mini";
import type { Value } from "../story/values.ts";

const [text, flag, integer] = [z.string(), z.boolean(), z.int()];
const texts = z.readonly(z.array(text));
const counts = z.record(text, integer);

/** What the names `me`, `self`, `it` and `target` stand for. */
const context = z.object({
  me: text,
  self: z.optional(text),
  it: z.optional(text),
  target: z.optional(text),
  /** Those of the `for` loops around it, by name. */
  items: z.optional(z.record(text, z.union([text, flag, z.number()]))),
});
export type Context = z.infer<typeof context>;

/** A script under way. */
const frame = z.extend(context, {
  script: text,
  at: integer,
  /** The ability that it belongs to. */
  ability: z.optional(text),
  /** The parts that a `look` shows, top first, and how many it has kept so far. */
  looking: z.optional(texts),
  kept: z.optional(integer),
});
export type Frame = z.infer<typeof frame>;

const triggered = z.extend(context, { ability: text });
export type Triggered = z.infer<typeof triggered>;

const state = z.object({
  /** The parts on each path, bottom (or left) first. */
  paths: z.record(text, texts),
  facings: z.record(text, text),
  /** By `round` or `mio.oil`. One that was never written has its default. */
  counters: counts,
  turn: integer,
  phase: text,
  stage: z.enum(["setup", "turn-start", "phase-start", "phase", "turn-end"]),
  first: text,
  nextFirst: text,
  /** Who has yet to act in this phase, the current player first. */
  waiting: texts,
  /** Each player's intents in this phase. */
  made: counts,
  /** The current player has acted, and hands over once everything has resolved. */
  handOver: flag,
  /** Uses of limited abilities in this turn, by `ability part`. */
  used: counts,
  /** Between steps, it is empty unless the innermost script waits for an answer: the response phase. */
  stack: z.array(frame),
  queue: z.array(triggered),
  /** The outcome, and whether the player has seen it and left. */
  result: z.nullable(text),
  left: flag,
  /** The story variables that the table reads, so that the view can list legal intents from this state alone. */
  vars: z.record(text, z.custom<Value>()),
  steps: integer,
  /** Whether the next intent is the computer's, and how many it has made in a row. */
  computer: flag,
  streak: integer,
  /** Seeds the computer's choices. It is a draw of its own, so it tells nothing of any shuffle. */
  luck: integer,
  /** What happened in the last step, for the view to play and read out. No rule looks at it. */
  log: z.array(z.object({}) as unknown as z.ZodMiniType<TableEvent>),
});
export type TableState = z.infer<typeof state>;

export function isState(value: unknown): value is TableState {
  if (!state.safeParse(value).success) return false;
  const parts = Object.values((value as TableState).paths).flat();
  return new Set(parts).size === parts.length;
}

// These are type aliases because only those can be given where `Json` is expected.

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
