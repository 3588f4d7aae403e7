import type { Position, Rest } from "../../../src/story/state.ts";
import type { Value } from "../../../src/story/values.ts";

export interface StartOptions {
  /** Fixes the luck. By default 1. */
  seed?: number;
  /** What earlier playthroughs left in `meta`: `{ cleared: true }`. */
  meta?: Record<string, Value>;
  /** A file in tests/scenarios/, without its extension. In a browser it needs the dev server. */
  scenario?: string;
}

/** What the player sees and hears. */
export interface View {
  rest: Rest["type"];
  at: Position;
  steps: number;
  /** The shown name and the plain text of the message on screen. Both are empty where there is none. */
  speaker: string;
  text: string;
  /** The names of the background, and of the characters and props on stage. */
  pictures: string[];
  music?: string;
  ending?: string;
  options: { text: string; enabled: boolean }[];
  timed: boolean;
}

/** Plays one game, in a browser or without. Each action resolves when the story has come to its next rest. */
export interface Driver {
  start(options: StartOptions): Promise<void>;
  view(): Promise<View>;
  advance(from: View): Promise<void>;
  /** By its place among the listed options, from 0; or, with none, by letting the time run out. */
  pick(from: View, option?: number): Promise<void>;
  /** The text for an `input`, or the outcome that stands in for a table or a component. */
  answer(from: View, value: string): Promise<void>;
  save(slot: number): Promise<void>;
  load(slot: number): Promise<void>;
}
