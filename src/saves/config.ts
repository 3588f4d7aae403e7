import type { Screen } from "../story/screen.ts";
import type { Value } from "../story/values.ts";

export type SeenKind = "endings" | "assets" | "terms" | "achievements";

/** The parts of an old save that a migration may change, in place. */
export interface OldSave {
  /** By full name: `coins`, `mio.trust`, `meta.cleared`, `start.md:tries`. */
  vars: Record<string, Value>;
  screen: Screen;
  /** Only when it runs on the stored meta: the endings reached, by id, and the extras unlocked, such as `music/harbour`. */
  seen?: Record<SeenKind, string[]>;
}

/** It runs on every state that a save holds, so it must depend on nothing but its argument. */
export type Migration = (save: OldSave) => void;

export interface SavesConfig {
  /** By the `saveVersion` that each leads to: `2` turns a save of version 1 into one of version 2. */
  migrations?: Record<number, Migration>;
}
