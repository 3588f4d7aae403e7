import { distance } from "fastest-levenshtein";
import { Mistake } from "./diagnostic.ts";

const LISTED = 8;

/** The candidate that `name` most likely misspells, if any is close. */
export function nearest(
  name: string,
  candidates: Iterable<string>,
): string | undefined {
  const wanted = name.toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) >= least) continue;
    const edits = distance(wanted, candidate.toLowerCase());
    if (edits < least && edits < Math.max(wanted.length, candidate.length))
      [best, least] = [candidate, edits];
  }
  return best;
}

/** Whether two neighbouring letters have changed places. */
export function hasSwappedLetters(word: string, meant: string): boolean {
  const at = [...word].findIndex((letter, index) => letter !== meant[index]);
  return (
    word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2) === meant
  );
}

/** A hint that names the nearest candidate; failing that `otherwise`, or a short list of them. */
export function suggest(
  name: string,
  candidates: Iterable<string>,
  otherwise?: string,
): string {
  const all = [...candidates];
  const match = nearest(name, all);
  if (match !== undefined) return `Did you mean \`${match}\`?`;
  if (otherwise !== undefined) return otherwise;
  const listed = all.slice(0, LISTED).map((candidate) => `\`${candidate}\``);
  return all.length === 0
    ? "There are none yet."
    : `Use one of ${listed.join(", ")}${all.length > LISTED ? ", …" : "."}`;
}

/** A word that is none of those that can stand in its place. */
export const unknownWord = (
  message: string,
  ...choice: Parameters<typeof suggest>
): Mistake => new Mistake("unknown-value", message, suggest(...choice));
