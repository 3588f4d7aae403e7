// What a load answers. The interface words these codes in the player's language.
import type { Moment } from "../../story/playthrough.ts";
import type { Refusal } from "../codec.ts";
import type { SavesConfig } from "../config.ts";

export interface LoadOptions extends SavesConfig {
  /** Whether a key such as `music/harbour` can still be shown or played. A colour counts as `backgrounds/black`. */
  hasAsset?(key: string): boolean | Promise<boolean>;
}

/** Why a save is not exactly where it was. */
export type Cause = "line-gone" | "call-gone";

/** Something that the save held, and that the load could not bring along for sure. */
export interface Loss {
  /** `once` is a used `once`, or the place in a `cycle` or `sequence`. A `table` has started again. */
  kind:
    | "variable"
    | "visits"
    | "once"
    | "asset"
    | "character"
    | "table"
    | "backlog";
  /** As the old story named it. Empty for `once` and the backlog. */
  name: string;
}

export interface Resumed {
  /**
   * - `resumed`: on the saved line, with everything as it was. Nothing to say.
   * - `updated`: on the saved line, and `changed` or `lost` names something. Tell the player.
   * - `moved`: next to where the saved line was. Tell the player.
   * - `earlier`: at the furthest point that could be reached. Ask the player before using it.
   */
  outcome: "resumed" | "updated" | "moved" | "earlier";
  /** Which step of the load gave it. */
  by: "snapshot" | "replay" | "relocation";
  cause?: Cause;
  /** The variables and sections' visits that do not have the value that was saved. */
  changed: string[];
  lost: Loss[];
  /** For `Playthrough.restore`. */
  history: Moment[];
}

export type Loaded = Resumed | Refusal;
