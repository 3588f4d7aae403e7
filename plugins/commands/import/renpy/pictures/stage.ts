// What the conversion of a picture works with.
import type { Assets } from "../../story/assets.ts";
import type { Known } from "../../story/known.ts";
import type { Named } from "../../story/names.ts";
import type { Scope } from "../python/scope.ts";
import type { Images } from "./images.ts";

/** The parts of a game that concern its pictures. The last three go into game.yaml. */
export interface Stagecraft {
  images: Images;
  assets: Assets;
  cast: { keys: Set<string> };
  /** Those that the story shows anywhere. */
  figures: Set<string>;
  /** The tags that it shows as backgrounds. */
  covering: Set<string>;
  positions: Map<string, { x: number; y?: number | "bottom" }>;
  motions: Named<{ loop?: true; steps: Record<string, string | number>[] }>;
  layers: Map<
    string,
    { layers: Record<string, unknown>; looks: Record<string, string> }
  >;
}

export interface Stage<Game extends Stagecraft = Stagecraft> {
  game: Game;
  scope: Scope;
  known: Known;
}

/** Undefined where it depends on the way that the player came. */
export function isOnStage(
  { known }: Stage,
  figure: string,
): boolean | undefined {
  const key = `figure shown ${figure}`;
  return known.has(key)
    ? known.get(key)
    : known.get("scene")
      ? false
      : undefined;
}

/** `0.5` as `500ms`, after a space; nothing for none. */
export function duration(seconds: number | undefined): string {
  if (!seconds || seconds < 0.001) return "";
  return Number.isInteger(seconds)
    ? ` ${seconds}s`
    : ` ${Math.round(seconds * 1000)}ms`;
}
