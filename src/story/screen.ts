import type { Look } from "./program.ts";

/** What is shown and what is playing once every animation has finished. Files in commands/ add entries. */
export interface Screen {
  /** `name` is a file under backgrounds/, or else a CSS colour. */
  readonly background?: { readonly name: string; readonly alt?: string };
  /** Back to front. */
  readonly figures: readonly Figure[];
  /** Each character's last look, also while off stage. Side portraits show it. */
  readonly looks: Readonly<Record<string, Look>>;
  /** `x` is the point zoomed in on, as a percentage of the width. */
  readonly camera?: { readonly zoom: number; readonly x: number };
  readonly music?: Loop;
  readonly ambience: readonly Loop[];
  readonly audioFilter?: string;
  readonly windowHidden?: boolean;
  readonly skipOff?: boolean;
}

export interface Figure {
  readonly kind: "character" | "prop";
  readonly name: string;
  /** Its centre, as a percentage of the width. */
  readonly x: number;
}

export interface Loop {
  readonly name: string;
  /** From 0 to 1. */
  readonly volume: number;
  /** Of music: the millisecond from which it repeats, or that it does not. */
  readonly loopFrom?: number;
  readonly once?: true;
}

export interface Transition {
  name: string;
  ms?: number;
  /** A colour for `fade`, a direction for `wipe` and `slide`, a file under masks/ for `mask`. */
  option?: string;
}

export const EMPTY_SCREEN: Screen = { figures: [], looks: {}, ambience: [] };

/** The word by which a story names a value of the screen. */
export const nameOf = (value: unknown): unknown =>
  (value as { name?: string } | undefined)?.name ?? value;

/** A changed copy. An undefined or null entry is left out, so that a screen equals its own JSON. */
export function changeScreen(screen: Screen, changes: Partial<Screen>): Screen {
  const all: Record<string, unknown> = { ...screen, ...changes };
  const changed: typeof all = {};
  for (const key in all) if (all[key] != null) changed[key] = all[key];
  return changed as unknown as Screen;
}
