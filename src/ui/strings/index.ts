import { createSignal } from "solid-js";
import { own } from "../../story/values.ts";
import type { ENGLISH } from "./english.ts";
import { FIRST_ENGLISH } from "./first.ts";

export type StringKey = keyof typeof ENGLISH;
export type StringValues = Record<string, string | number>;

/** The code that follows the first line brings the rest. */
export const [knownEnglish, setKnownEnglish] = createSignal(
  FIRST_ENGLISH as typeof ENGLISH,
);

const [strings, setStrings] = createSignal<Record<string, string>>({});

/** Takes the interface's words in the player's language, by key. What it lacks stays in English. */
export { setStrings };

/** Reactive. For a string whose English is kept elsewhere: with a part that loads late, or in a game's config. */
export function translated(
  key: string,
  english: string,
  values?: StringValues,
): string {
  return (own(strings(), key) ?? english).replace(/\{(\w+)\}/g, (all, name) =>
    String(own(values, name) ?? all),
  );
}

/** Reactive. */
export function t(key: StringKey, values?: StringValues): string {
  return translated(key, knownEnglish()[key], values);
}
