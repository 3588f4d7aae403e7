// The part of paperstage.config.ts that lets a game's own components be translated.
import { own } from "../story/values.ts";
import {
  knownEnglish,
  translated,
  type StringValues,
} from "../ui/strings/index.ts";

export interface LocaleConfig {
  /** The words of the game's own screens and components, by key. `{name}` stands for a value. */
  strings?: Record<string, string>;
}

/** One of the config's `strings`, or one of the default interface's, in the player's language. Reactive. */
export function label(key: string, values?: StringValues): string {
  return translated(key, own(knownEnglish(), key) ?? key, values);
}
