import type { Look } from "./program.ts";

/** What is shown and what is playing once every animation has finished. Files in commands/ add entries. */
export interface Screen {
  readonly background?: Backdrop;
  /** An event picture. It takes the background's place, and the figures are put away. */
  readonly cg?: Backdrop;
  /** Back to front. */
  readonly figures: readonly Figure[];
  /** Each character's last look, also while off stage. Side portraits show it. */
  readonly looks: Readonly<Record<string, Look>>;
  /** `x` is the point zoomed in on, as a percentage of the width. */
  readonly camera?: { readonly zoom: number; readonly x: number };
  /** The motion that the camera repeats. */
  readonly cameraMotion?: string;
  readonly music?: Loop;
  readonly ambience: readonly Loop[];
  readonly audioFilter?: string;
  readonly windowHidden?: boolean;
  readonly skipOff?: boolean;
}

/** Percentages of a picture's width and height. A bare number lies along the side that is longer than the stage. */
export type Point = number | { readonly x?: number; readonly y?: number };

export interface Backdrop {
  /** A file under backgrounds/ or cgs/, or else a CSS colour. */
  readonly name: string;
  readonly alt?: string;
  readonly fit?: "cover" | "contain";
  /** What a crop keeps in view. */
  readonly focus?: Point;
  /** Where the last pan ended. */
  readonly pan?: Point;
}

export interface Pose {
  readonly scale?: number;
  /** Degrees, clockwise. */
  readonly rotate?: number;
  readonly flip?: boolean;
  /** From 0 to 1. */
  readonly opacity?: number;
}

export interface Place extends Pose {
  /** The picture's centre, as percentages from the left and from the top. With no `y`, it stands. */
  readonly x: number;
  readonly y?: number | "bottom";
}

export interface Figure {
  readonly kind: "character" | "prop";
  readonly name: string;
  readonly x: number;
  /** The rest of its place, which it leaves behind when it moves to another. */
  readonly place?: Omit<Place, "x">;
  /** What commands gave the figure itself. It wins over the place. */
  readonly pose?: Pose;
  /** The motion that it repeats. */
  readonly motion?: string;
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
  /** `name` is a motion, as a figure's entrance or exit. */
  motion?: true;
}

export const EMPTY_SCREEN: Screen = { figures: [], looks: {}, ambience: [] };

/** The word by which a story names a value of the screen. */
export const nameOf = (value: unknown): unknown =>
  (value as { name?: string } | undefined)?.name ?? value;

/** A copy without its undefined and null entries, so that it equals its own JSON. */
export function defined<Given extends object>(given: Given): Given {
  const copy = {} as Given;
  for (const key in given) if (given[key] != null) copy[key] = given[key];
  return copy;
}

export const changeScreen = (
  screen: Screen,
  changes: Partial<Screen>,
): Screen => defined({ ...screen, ...changes });

/** In a change, `/blush/tears/` empties the layer if it shows one of those, and otherwise leaves it. */
export function changeLook(before: Look = {}, change: Look = {}): Look {
  const look = { ...before };
  for (const [layer, picture] of Object.entries(change)) {
    if (picture![0] !== "/") look[layer] = picture;
    else if (picture!.includes(`/${look[layer]}/`)) look[layer] = "";
  }
  return look;
}

/** Whether a command's `who` is this figure. `all` is every figure, unless a character goes by that name. */
export const means = (who: Partial<Figure>, name: string): boolean =>
  who.name === name || (who.name === "all" && who.kind === "prop");
