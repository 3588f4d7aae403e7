import { createContext, useContext } from "solid-js";
import type { Shell } from "../system/shell.ts";

/** The default screens get the story's handle as a prop, like a game's own. */
export type Surroundings = Pick<
  Shell,
  | "system"
  | "notices"
  | "stage"
  | "late"
  | "story"
  | "language"
  | "chooseLanguage"
  | "reading"
  | "actions"
>;

export const SurroundingsContext = createContext<Surroundings>();

export const useSurroundings = (): Surroundings =>
  useContext(SurroundingsContext)!;
