// All of one language's entries, and which of them belongs to each text of the game.
import { likeness } from "../../../src/saves/places/matching.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { append, groupBy } from "../../../src/story/maps.ts";
import type { Project } from "../project/project.ts";
import type { Locale } from "./languages.ts";
import type { Part, Text } from "./part.ts";
import {
  hasWork,
  isTranslated,
  parsePo,
  type Entry,
  type PoFile,
} from "./po-file.ts";

/** Past this many, reworded texts of one kind in one file are not compared with each other. */
const MOST_COMPARED = 50;
const ALIKE = 0.5;

export const keyOf = ({
  context,
  source,
}: Pick<Text, "context" | "source">): string => `${context}\u0004${source}`;

/** For each key the entry to use: one with a translation, and a live one before an obsolete one. */
export function bestBy(
  entries: readonly Entry[],
  key: (entry: Entry) => string,
): Map<string, Entry> {
  const rank = (entry: Entry): number =>
    2 * Number(isTranslated(entry)) + Number(!entry.obsolete);
  const best = new Map<string, Entry>();
  for (const entry of entries) {
    const other = best.get(key(entry));
    if (hasWork(entry) && (!other || rank(entry) > rank(other)))
      best.set(key(entry), entry);
  }
  return best;
}

export class Catalog {
  readonly project: Project;
  readonly locale: Locale;
  /** By `Part.name`. */
  readonly files = new Map<string, PoFile>();
  /** With any of these, a file is missing from `files`. */
  readonly diagnostics: Diagnostic[] = [];
  private everywhere?: Record<"byKey" | "byContext", Map<string, Entry>>;

  constructor(project: Project, locale: Locale) {
    this.project = project;
    this.locale = locale;
    for (const [name, file] of locale.files) {
      const { text, diagnostics } = project.read(file);
      const parsed = diagnostics[0] ?? parsePo(text, `content/${file}`);
      if ("entries" in parsed) this.files.set(name, parsed);
      else this.diagnostics.push(parsed);
    }
  }

  get entries(): Entry[] {
    return [...this.files.values()].flatMap(({ entries }) => entries);
  }

  /** An entry whose source differs from its text's was written before a rewording. Lines may have come from other files. */
  match({ name, texts }: Part): Map<Text, Entry> {
    const own = this.files.get(name)?.entries ?? [];
    const byKey = bestBy(own, keyOf);
    const found = new Map<Text, Entry>();
    const reworded = new Map<string, Text[]>();
    const blank = new Set(
      own.filter((entry) => !entry.obsolete && !hasWork(entry)).map(keyOf),
    );
    for (const text of texts) {
      const key = keyOf(text);
      // A translator who empties a shared text here must not get it back from another scene.
      if (text.shared && blank.has(key) && !byKey.has(key)) continue;
      const entry = byKey.get(key) ?? this.elsewhere(text);
      if (entry) found.set(text, entry);
      else if (text.shared) append(reworded, text.context, text);
    }
    if (reworded.size > 0) pairReworded(reworded, unused(byKey, texts), found);
    return found;
  }

  private elsewhere(text: Text): Entry | undefined {
    const { byKey, byContext } = (this.everywhere ??= {
      byKey: bestBy(this.entries, keyOf),
      byContext: bestBy(this.entries, ({ context }) => context),
    });
    return (
      byKey.get(keyOf(text)) ??
      (text.shared ? undefined : byContext.get(text.context))
    );
  }
}

/** The live entries that no text of the file has word for word, by context. */
function unused(
  byKey: Map<string, Entry>,
  texts: Text[],
): Map<string, Entry[]> {
  const present = new Set(texts.map(keyOf));
  const spare = [...byKey.values()].filter(
    (entry) => !entry.obsolete && !present.has(keyOf(entry)),
  );
  return groupBy(spare, ({ context }) => context);
}

/** Texts with no id, such as toasts, are told apart by their words. */
function pairReworded(
  reworded: Map<string, Text[]>,
  candidates: Map<string, Entry[]>,
  found: Map<Text, Entry>,
): void {
  for (const [context, texts] of reworded) {
    const entries = candidates.get(context) ?? [];
    if (Math.min(texts.length, entries.length) > MOST_COMPARED) continue;
    const isOnly = entries.length === 1 && new Set(texts.map(keyOf)).size === 1;
    for (const text of texts) {
      const [best] = entries
        .map((entry) => ({ entry, score: likeness(entry.source, text.source) }))
        .sort((a, b) => b.score - a.score);
      if (best && (isOnly || best.score >= ALIKE)) found.set(text, best.entry);
    }
  }
}
