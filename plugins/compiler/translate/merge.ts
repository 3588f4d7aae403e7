// Carries translators' work from the entries that they wrote to the texts that the game has now.
import { describeForms } from "../scene/expressions/plural.ts";
import { bestBy, keyOf, type Catalog } from "./catalog.ts";
import type { Part, Text } from "./part.ts";
import { hasWork, isFuzzy, isTranslated, type Entry } from "./po-file.ts";

/** Each text's entry so far, and the entries with work in them that no text has. */
export function matchAll(
  catalog: Catalog,
  parts: Part[],
): { matched: Map<Text, Entry>; spare: Set<Entry> } {
  const matched = new Map(parts.flatMap((part) => [...catalog.match(part)]));
  const spare = new Set(catalog.entries.filter(hasWork));
  for (const entry of matched.values()) spare.delete(entry);

  // A line that lost its id, as when its side file was deleted, is still known by its words.
  const bySource = bestBy(
    [...spare].filter(({ obsolete }) => !obsolete),
    ({ source }) => source,
  );
  for (const text of parts.flatMap(({ texts }) => texts)) {
    const entry = !matched.has(text) && bySource.get(text.source);
    if (!entry) continue;
    matched.set(text, entry);
    spare.delete(entry);
  }
  return { matched, spare };
}

export function entryFor(text: Text, language: string, old?: Entry): Entry {
  const { context, source, place, builtIn = "" } = text;
  const notes = [...text.notes];
  if (source.includes("plural("))
    notes.push(`Plural forms in this language: ${describeForms(language)}`);
  const translation = old && isTranslated(old) ? old.translation : builtIn;
  if (translation === builtIn && builtIn && builtIn !== source)
    notes.push("Model-translated");
  const comments = {
    ...old?.comments,
    extracted: notes.join("\n"),
    reference: place && `${place.file}:${place.line}`,
  };
  if (old && isTranslated(old) && keyOf(old) !== keyOf(text)) {
    if (!isFuzzy(old))
      comments.flag = ["fuzzy", comments.flag].filter(Boolean).join(", ");
    // After two rewordings, the reviewer still needs the words that were translated.
    if (!isFuzzy(old) || !comments.previous)
      comments.previous = `msgid ${JSON.stringify(old.source)}`;
  }
  return {
    context,
    source,
    translation,
    comments,
    obsolete: false,
    file: "",
    line: 0,
  };
}

/** gettext allows a key only once in a file, so a second entry with it is set apart by its context. */
export function retire(entries: Entry[], live: Entry[]): Entry[] {
  if (entries.length === 0) return [];
  const taken = new Set(live.map(keyOf));
  return entries.map((old) => {
    const { reference, ...comments } = old.comments;
    const entry = { ...old, comments, obsolete: true };
    for (let copy = 2; taken.has(keyOf(entry)); copy++)
      entry.context = `${old.context} (${copy})`;
    taken.add(keyOf(entry));
    return entry;
  });
}
