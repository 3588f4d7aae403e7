// Brings a language's .po files up to date with the game. Whatever a person wrote in them stays in one of them.
import fs from "node:fs/promises";
import path from "node:path";
import pMap from "p-map";
import { startProgress } from "../diagnostics/progress.ts";
import type { Project } from "../project/project.ts";
import { describeForms } from "../remark/expressions/plural.ts";
import { bestBy, keyOf, type Catalog } from "./catalog.ts";
import { gamePart } from "./game-texts.ts";
import { interfacePart } from "./interface-texts.ts";
import { sourceLanguage } from "./languages.ts";
import type { Part, Text } from "./part.ts";
import {
  formatPo,
  hasWork,
  isFuzzy,
  isTranslated,
  type Entry,
  type PoFile,
} from "./po-file.ts";
import { scenePart } from "./scene-texts.ts";
import { tablePart } from "./table-texts.ts";

export interface Update {
  /** Paths from the game's folder. */
  written: string[];
  removed: string[];
  /** Counts of entries. */
  total: number;
  untranslated: number;
  review: number;
  obsolete: number;
}

/** By name. A scene may be called `game.md`, and then shares game.yaml's file. */
function partsOf(project: Project, language: string): Map<string, Part> {
  const all: Part[] = [interfacePart(project, language)];
  if (language !== sourceLanguage(project)) {
    const progress = startProgress("Reading the story's texts");
    for (const file of project.scenes.keys())
      progress.update(
        all.push(scenePart(project, file)),
        project.scenes.size + 1,
      );
    progress.finish();
    all.push(gamePart(project));
    for (const name of project.tables.keys())
      all.push(tablePart(project, name));
  }
  const parts = new Map<string, Part>();
  for (const { name, texts } of all) {
    const joined = [...(parts.get(name)?.texts ?? []), ...texts];
    const seen = new Set<string>();
    const isFirst = (text: Text): boolean =>
      seen.size < seen.add(keyOf(text)).size;
    parts.set(name, { name, texts: joined.filter(isFirst) });
  }
  return parts;
}

/** Each text's entry so far, and the entries with work in them that no text has. */
function matchAll(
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

function entryFor(text: Text, language: string, old?: Entry): Entry {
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

/** The catalog must have no diagnostics. */
export async function updateFiles(
  project: Project,
  catalog: Catalog,
): Promise<Update> {
  const { code, folder, files } = catalog.locale;
  const parts = partsOf(project, code);
  const { matched, spare } = matchAll(catalog, [...parts.values()]);
  const update: Update = {
    written: [],
    removed: [],
    total: 0,
    untranslated: 0,
    review: 0,
    obsolete: 0,
  };
  const names = new Set([...parts.keys(), ...files.keys()]);
  const draftOf = (file: string): string =>
    path.join(project.dir, `${file}.new`);

  async function draft(name: string): Promise<void> {
    const before = catalog.files.get(name);
    const live = (parts.get(name)?.texts ?? []).map((text) =>
      entryFor(text, code, matched.get(text)),
    );
    const obsolete = retire(
      (before?.entries ?? []).filter((entry) => spare.has(entry)),
      live,
    );
    update.total += live.length;
    update.untranslated += live.filter((entry) => !isTranslated(entry)).length;
    update.review += live.filter(
      (entry) => isTranslated(entry) && isFuzzy(entry),
    ).length;
    update.obsolete += obsolete.length;

    const file = `content/${files.get(name) ?? `${folder}/${name}.po`}`;
    const entries = [...live, ...obsolete];
    if (entries.length === 0 && !before?.comments?.translator) {
      if (before) update.removed.push(file);
      return;
    }
    const after: PoFile = {
      ...before,
      headers: { ...headersFor(project, code), ...before?.headers },
      entries,
    };
    // A file that an editor only folded or saved in its own way is left alone.
    if (before && isSame(before.entries, entries)) return;
    await fs.mkdir(path.dirname(draftOf(file)), { recursive: true });
    await fs.writeFile(draftOf(file), formatPo(after));
    update.written.push(file);
  }

  const progress = startProgress("Writing translations");
  let done = 0;
  await pMap(
    names,
    (name) => draft(name).then(() => progress.update(++done, names.size)),
    { concurrency: 8 },
  ).finally(() => progress.finish());
  // Entries move between files, so none is replaced until all are written, and none is removed until the end.
  for (const file of update.written)
    await fs.rename(draftOf(file), path.join(project.dir, file));
  for (const file of update.removed) await fs.rm(path.join(project.dir, file));
  return update;
}

/** gettext allows a key only once in a file, so a second entry with it is set apart by its context. */
function retire(entries: Entry[], live: Entry[]): Entry[] {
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

function isSame(before: Entry[], after: Entry[]): boolean {
  const essence = ({
    context,
    source,
    translation,
    obsolete,
    comments,
  }: Entry): string =>
    JSON.stringify([
      context,
      source,
      translation,
      obsolete,
      comments.flag,
      obsolete || [comments.extracted, comments.reference],
    ]);
  return (
    before.length === after.length &&
    before.every((entry, at) => essence(entry) === essence(after[at]!))
  );
}

function headersFor(
  { gameFile }: Project,
  language: string,
): PoFile["headers"] {
  return {
    "Project-Id-Version": gameFile.title.replace(/\s+/g, " "),
    Language: language.replaceAll("-", "_"),
    "MIME-Version": "1.0",
    "Content-Transfer-Encoding": "8bit",
    "X-Source-Language": gameFile.language.replaceAll("-", "_"),
  };
}
