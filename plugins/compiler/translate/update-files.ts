// Brings a language's .po files up to date with the game. Whatever a person wrote in them stays in one of them.
import path from "node:path";
import { withProgress } from "../diagnostics/progress.ts";
import { replaceFiles } from "../project/own-files.ts";
import type { Project } from "../project/project.ts";
import { keyOf, type Catalog } from "./catalog.ts";
import { gamePart } from "./game-texts.ts";
import { interfacePart } from "./interface-texts.ts";
import { sourceLanguage } from "./languages.ts";
import { entryFor, matchAll, retire } from "./merge.ts";
import type { Part, Text } from "./part.ts";
import {
  formatPo,
  isFuzzy,
  isTranslated,
  reviewed,
  type Entry,
  type PoFile,
} from "./po-file.ts";
import { scenePart } from "./scene-texts.ts";
import { tablePart } from "./table-texts.ts";

const OWN_HEADER = "X-Source-Language";

export interface Update {
  /** Paths from the game's folder. */
  written: string[];
  removed: string[];
  confirmed: Entry[];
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
    const files = [...project.scenes.keys()];
    for (const file of withProgress("Reading the story's texts", files))
      all.push(scenePart(project, file));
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

/** The catalog must have no diagnostics. A reworded text for which `stillFits` holds keeps its translation, with no review. */
export async function updateFiles(
  project: Project,
  catalog: Catalog,
  stillFits?: (entry: Entry) => boolean,
): Promise<Update> {
  const { code, folder, files } = catalog.locale;
  const parts = partsOf(project, code);
  const { matched, spare } = matchAll(catalog, [...parts.values()]);
  const update: Update = {
    written: [],
    removed: [],
    confirmed: [],
    total: 0,
    untranslated: 0,
    review: 0,
    obsolete: 0,
  };
  // Any other file that goes with no part of the game, such as a glossary, is the translator's own.
  const earlier = [...catalog.files].flatMap(([name, { headers }]) =>
    headers[OWN_HEADER] ? name : [],
  );
  const names = new Set([...parts.keys(), ...earlier]);
  const inGame = (file: string): string => path.join(project.dir, file);
  const texts = new Map<string, string>();

  for (const name of withProgress("Writing translations", [...names])) {
    const before = catalog.files.get(name);
    const live = (parts.get(name)?.texts ?? []).map((text) =>
      entryFor(text, code, matched.get(text)),
    );
    for (const entry of stillFits ? live.filter(stillFits) : []) {
      if (!isFuzzy(entry) || !entry.comments.previous) continue;
      entry.comments = reviewed(entry.comments);
      update.confirmed.push(entry);
    }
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
      continue;
    }
    const after: PoFile = {
      ...before,
      headers: { ...headersFor(project, code), ...before?.headers },
      entries,
    };
    // A file that an editor only folded or saved in its own way is left alone.
    if (before && isSame(before.entries, entries)) continue;
    texts.set(inGame(file), formatPo(after));
    update.written.push(file);
  }

  const merged = new Set(
    [...files.values()].map((file) => inGame(`content/${file}`)),
  );
  await replaceFiles(
    texts,
    (file) => merged.has(file),
    update.removed.map(inGame),
  );
  return update;
}

function isSame(before: Entry[], after: Entry[]): boolean {
  const essence = ({ comments, ...it }: Entry): string =>
    JSON.stringify([
      keyOf(it),
      it.translation,
      it.obsolete,
      comments.flag,
      it.obsolete || [comments.extracted, comments.reference],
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
    [OWN_HEADER]: gameFile.language.replaceAll("-", "_"),
  };
}
