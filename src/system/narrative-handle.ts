// All that the interface can see of the story, and do to it. Every getter is reactive.
import type { Screen } from "../story/screen.ts";
import type { Message, Rest } from "../story/state.ts";
import type { Json, Value } from "../story/values.ts";
import type { TextProps } from "../text/text.tsx";
import type { Register } from "./system-handle.ts";

type Exposed = Register extends { exposed: infer Types }
  ? Types
  : Record<string, Value | undefined>;

export type PlayMode = "manual" | "auto" | "skip" | "nextChoice";

export interface BacklogEntry {
  /** For `rewind`. */
  step: number;
  /** For an answer, its text is the option that was picked or the value that was typed. */
  message: Message;
  answer: boolean;
  /** The player had seen it, or picked it, before this time. */
  read: boolean;
}

export interface Narrative {
  /** The text on screen, oldest first. */
  messages(): readonly Message[];
  /** What the story waits for: a press, a choice with its options, a typed value, and so on. */
  rest(): Rest;
  /** What is shown and what is playing. */
  screen(): Screen;
  /** For the text renderer, while the last message is still appearing. */
  reveal(): TextProps["reveal"];
  /** Oldest first. */
  history(): BacklogEntry[];
  pickedBefore(optionId: string): boolean;
  /** The share of a timed choice's time that is left, from 1 to 0. */
  timeLeft(): number;
  /** A variable that game.yaml lists under `expose`. Any other name gives undefined. */
  exposed<Name extends keyof Exposed>(name: Name): Exposed[Name];
  /** An overlay or a dialog is over the game, or the page is out of sight. */
  paused(): boolean;

  playMode(): PlayMode;
  setPlayMode(mode: PlayMode): void;
  /** Whether the player has hidden the window. */
  hidden(): boolean;
  setHidden(hidden: boolean): void;

  /** A press: it finishes the reveal, then releases a pause, then goes on. */
  advance(): void;
  select(optionId: string): void;
  /** For an `input` or a component. Gives the reason if the value is refused. */
  answer(value?: Value): string | undefined;
  /** For a table. */
  act(action: Json): void;
  /** Leaves an ending. */
  exit(): void;
  canGoBack(): boolean;
  back(): void;
  rewind(step: number): void;
  replayVoice(name: string): void;
  /** By default, into the quick slot. */
  save(slot?: string): void;
}
