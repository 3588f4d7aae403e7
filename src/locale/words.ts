// The interface's words. Each is declared beside what shows it, and reaches the page as data, in the player's language.
import { createSignal } from "solid-js";
import { own } from "../story/values.ts";

/** What Paperstage ships besides English, model-translated. `zh` is in simplified characters. */
export const SHIPPED = ["ja", "zh", "fr", "es", "de", "ar"] as const;

/** `{name}` stands for a value, and must stay in a translation. */
export type WordLists<Key extends string = string> = {
  en: Record<Key, string>;
} & Record<(typeof SHIPPED)[number], Record<NoInfer<Key>, string>>;

type Values = Record<string, string | number>;

/** By key. */
export const [pageWords, setPageWords] = createSignal<Record<string, string>>(
  {},
);

const fill = (text: string, values?: Values): string =>
  text.replace(/\{(\w+)\}/g, (all, name) => String(own(values, name) ?? all));

/** One of the config's `strings`, or one of the default interface's, in the player's language. Reactive. */
export const label = (key: string, values?: Values): string =>
  fill(own(pageWords(), key) ?? key, values);

/**
 * Gives a `label` that takes these keys. The build collects the lists and leaves them out of the scripts, so write
 * them in the call, as plain literals. Away from a page, as in the terminal, the words are the English ones.
 */
export function defineWords<Key extends string>(
  lists?: WordLists<Key>,
): (key: Key, values?: Values) => string {
  return (key, values) =>
    fill(own(pageWords(), key) ?? lists?.en[key] ?? key, values);
}
