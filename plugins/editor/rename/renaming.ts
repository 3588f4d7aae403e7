import { renamed } from "../../../src/saves/places/renamed.ts";
import type { Rename } from "../../../src/story/program.ts";
import { Mistake } from "../../compiler/diagnostics/diagnostic.ts";
import type { Name } from "../names/occurrence.ts";

export interface RenameRequest extends Name {
  /** The new name, whole or only its last part. For a section, its new heading. */
  to: string;
}

/** One rename, with all that must go along with it. */
export interface Renaming {
  /** As game.yaml will list them. */
  renames: Rename[];
  heading?: { of: string; title: string };
}

/** What a rename does. Paths are from the game's folder. */
export interface Plan {
  /** By the path that a file has before any move. A file that is not there is to be made. */
  texts: Map<string, string>;
  moves: Map<string, string>;
  /** What is left for the writer to look at. */
  notes: string[];
}

/** The sources follow the very rule that saves do, so the two cannot disagree. */
export function nameAfter({ renames }: Renaming, { kind, name }: Name): string {
  if (kind === "pool") return name;
  // With the slash, a character's folder counts as one of its pictures.
  if (kind === "asset") return renamed(renames, kind, `${name}/`).slice(0, -1);
  return renamed(renames, kind === "scene" ? "file" : kind, name);
}

export const refusal = (message: string, hint: string): Mistake =>
  new Mistake("bad-rename", message, hint);
