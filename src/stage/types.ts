// How the rest of the page drives the stage. Types only, so importing this loads neither GSAP nor Howler.
import type { Volumes } from "../audio/types.ts";
import type { WhenStill } from "../frames/chores.ts";
import type { Command } from "../story/command.ts";
import type { Op } from "../story/program.ts";
import type { Screen } from "../story/screen.ts";
import type { State } from "../story/state.ts";
import type { Effect } from "../story/story.ts";
import type { StageConfig } from "./config.ts";
import type { AssetManifest } from "../delivery/manifest.ts";
import type { Scene } from "./scene.ts";
import type { Portrait } from "./portrait.tsx";

/** The functions may read signals: the stage follows them. */
export interface StageOptions {
  /** Each language has its own. Asked again on Retry if it rejects. */
  loadManifest(): Promise<AssetManifest>;
  config?: StageConfig & { commands?: readonly Command[] };
  /** The player's setting. The stage also heeds the system's reduced-motion setting by itself. */
  animations(): boolean;
  /** While true, nothing animates, and voices and sound effects are left out. */
  skipping(): boolean;
  volumes(): Volumes;
  /** Whether a voice goes on over later lines, until another one starts. */
  voiceSustain?(): boolean;
  /** A setting that `effectSettings` names. Only `false` turns an effect off. */
  setting?(name: string): unknown;
  /** Text is being uncovered, so its speaker's mouth moves. */
  revealing?(): boolean;
  whenStill: WhenStill;
  /** The story's first picture, where the page has drawn it already. */
  drawn?: Scene;
}

export interface Toast {
  text: string;
  /** It stays until dismissed. */
  sticky?: boolean;
}

/** `loading` only once a wait is long enough to notice. */
export type ArtStatus = "ready" | "loading" | "failed";

export interface Stage {
  /** Fills its nearest positioned ancestor. */
  readonly element: HTMLElement;
  /** Here so that its code comes with the stage's. */
  readonly Portrait: typeof Portrait;
  /** Plays a commit of a `Playthrough`: picture, sound, voice, toasts, and the `effect` of a game's commands. */
  present(commit: {
    cause: "step" | "rewind" | "load";
    state: State;
    previous?: State;
    effects: readonly Effect[];
  }): void;
  /** The reveal has reached this cue. */
  cue(cue: number): void;
  /** Jumps to the end of the step, cues included. */
  finish(): void;
  /** Leaves the story for a screen such as the title's: voices, sound effects and toasts stop. */
  show(screen: Screen): void;
  /** Decodes the art and sound of the ops that may come next, nearest first. It settles when the art has arrived. */
  prepare(ops: readonly Op[]): Promise<void>;
  /** Decodes the art of a screen that may be loaded. It reads `manifest`, so an effect will call it again. */
  expect(screen: Screen): void;
  /** Plays a recording under voice/ again. */
  playVoice(name: string): void;
  /** Keeps all of the background in view, until the function that it gives is called. */
  showWhole(): () => void;
  toast(toast: Toast): void;
  dismiss(toast: Toast): void;
  /** For `Video`: how its download is going, and how to start it over. */
  reportVideo(status: ArtStatus, retry: () => void): void;
  retry(): void;
  dispose(): void;

  // Signals.
  manifest(): AssetManifest | undefined;
  /** Fires whenever something on stage may have come to rest in a new place. */
  redrawn(): void;
  /** The screen as far as the step has played: unlike `state.screen`, it leaves out cues still to come. */
  screen(): Screen;
  /** Something is animating, or waiting for its turn. */
  busy(): boolean;
  speaking(): boolean;
  status(): ArtStatus;
  toasts(): readonly Toast[];
  /** False when `effectSettings` ties this command, or this word of it, to a setting that is off. */
  allows(command: string, word?: unknown): boolean;
  volumes(): Volumes;
}
