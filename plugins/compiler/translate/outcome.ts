// Puts a part's translations to use, and keeps count.
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import { saysTheSame } from "../project/rewording.ts";
import type { Catalog } from "./catalog.ts";
import type { Part, Text } from "./part.ts";
import {
  isFuzzy,
  isTranslated,
  translatedFrom,
  type Entry,
} from "./po-file.ts";

export interface Outcome {
  total: number;
  translated: number;
  /** Mistakes in translations. Such a text is shown in the source language. */
  diagnostics: Diagnostic[];
  /** The translations that were made for another text, or are marked as needing work. */
  review: Diagnostic[];
}

/** `use` throws a `Mistake` to refuse a translation. */
export function useTranslations<Kind extends Text>(
  catalog: Catalog,
  part: Part<Kind>,
  use: (text: Kind, entry: Entry) => void,
): Outcome {
  const outcome: Outcome = {
    total: part.texts.length,
    translated: 0,
    diagnostics: [],
    review: [],
  };
  const entries = catalog.match(part);
  for (const text of part.texts) {
    const entry = entries.get(text);
    if (!entry || !isTranslated(entry)) continue;
    if (!saysTheSame(catalog.project, translatedFrom(entry), text.source)) {
      const mistake = heldBack(text, catalog.locale.code);
      outcome.review.push(mistake.at(entry, "warning"));
      continue;
    }
    const doubt = doubtAbout(text, entry);
    try {
      use(text, entry);
      outcome.translated++;
      if (doubt) outcome.review.push(doubt.at(entry, "warning"));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      // Work that is marked as unfinished should not stop a build.
      outcome.diagnostics.push(error.at(entry, doubt ? "warning" : "error"));
    }
  }
  return outcome;
}

function heldBack({ source, context }: Text, language: string): Mistake {
  const id = /^\w+$/.test(context) ? context : JSON.stringify(context);
  return new Mistake(
    "review-translation",
    `The words of the source have changed since this was translated, so it is left out of the game. They now read: ${source}`,
    `Run \`paperstage translate\`, mend the translation, and clear its \`fuzzy\` flag. If it still fits, run \`paperstage confirm --lang ${language} --id ${id}\`.`,
  );
}

function doubtAbout(text: Text, entry: Entry): Mistake | undefined {
  if (entry.source !== text.source)
    return new Mistake(
      "review-translation",
      `The spelling, punctuation or markup of the source has changed. The translation still shows. The source now reads: ${text.source}`,
      "Run `paperstage translate`, review the translation, and clear its `fuzzy` flag.",
    );
  if (!isFuzzy(entry)) return undefined;
  return new Mistake(
    "review-translation",
    `This translation is marked for review. The source reads: ${text.source}`,
    "Review it, and clear its `fuzzy` flag (Needs work in Poedit, Needs editing in Weblate).",
  );
}

export function sum(outcomes: readonly Outcome[]): Outcome {
  const add = (key: "total" | "translated"): number =>
    outcomes.reduce((count, outcome) => count + outcome[key], 0);
  return {
    total: add("total"),
    translated: add("translated"),
    diagnostics: outcomes.flatMap(({ diagnostics }) => diagnostics),
    review: outcomes.flatMap(({ review }) => review),
  };
}
