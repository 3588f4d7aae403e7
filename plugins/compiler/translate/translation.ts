// The game in one of its languages.
import path from "node:path";
import { attempt, type Diagnostic } from "../diagnostics/diagnostic.ts";
import { withProgress } from "../diagnostics/progress.ts";
import { AssetLinker } from "../load/link/link-assets.ts";
import { stampOf } from "../project/content-reader.ts";
import type { Project } from "../project/project.ts";
import { Catalog } from "./catalog.ts";
import { translateGame } from "./game-texts.ts";
import { translateInterface } from "./interface-texts.ts";
import { sourceLanguage, type Locale } from "./languages.ts";
import { sum, type Outcome } from "./outcome.ts";
import type { Part } from "./part.ts";
import { withPickNames } from "./pick-names.ts";
import { scenePart } from "./scene-texts.ts";
import { translatedTable } from "./table-texts.ts";
import { translateScene, type TranslatedScene } from "./translate-scene.ts";

export type Count = Pick<Outcome, "total" | "translated">;

export interface Translation extends Pick<Outcome, "diagnostics" | "review"> {
  /** It has the source's hash, ops and ids. */
  project: Project;
  /** The interface's words, by key. */
  strings: Record<string, string>;
  /** Absent for the source language. */
  story?: Count;
  interface: Count;
}

interface Known {
  stamp: string;
  catalog: Catalog;
  scenes: WeakMap<Part, TranslatedScene>;
}

/** The dev server's, by folder. A build holds only one language at a time. */
const kept = new Map<string, Known>();

function open(project: Project, locale: Locale, keep: boolean): Known {
  const folder = path.join(project.dir, "content", locale.folder);
  const stamped = (file: string): string =>
    `${file} ${stampOf(path.join(project.dir, "content", file))}`;
  const stamp = keep ? [...locale.files.values()].map(stamped).join() : "";
  if (keep && kept.get(folder)?.stamp === stamp) return kept.get(folder)!;
  const known: Known = {
    stamp,
    catalog: new Catalog(project, locale),
    scenes: new WeakMap(),
  };
  if (keep) kept.set(folder, known);
  return known;
}

/**
 * The project must be playable. The assets that translations name are added to its `usedAssets`.
 * With `keep`, a later call redoes only what has changed.
 */
export function translateProject(
  project: Project,
  locale: Locale,
  keep = false,
): Translation {
  const known = open(project, locale, keep);
  const { catalog } = known;
  const { strings, ...ofInterface } = translateInterface(project, catalog);
  const story =
    locale.code === sourceLanguage(project)
      ? undefined
      : translateStory(project, known);
  const { diagnostics, review } = sum(
    story ? [story, ofInterface] : [ofInterface],
  );
  return {
    project: story?.project ?? project,
    strings,
    story: story && { translated: story.translated, total: story.total },
    interface: { translated: ofInterface.translated, total: ofInterface.total },
    diagnostics: [...catalog.diagnostics, ...diagnostics],
    review,
  };
}

function translateStory(
  source: Project,
  { catalog, scenes: known }: Known,
): Outcome & { project: Project } {
  const { game, gameFile, ...ofGame } = translateGame(source, catalog);
  const project: Project = {
    ...source,
    game,
    gameFile,
    scenes: new Map(),
    tables: new Map(),
  };
  const scenes = new Map<string, TranslatedScene>();
  const label = `Translating into ${game.language}`;
  for (const file of withProgress(label, [...source.scenes.keys()])) {
    const part = scenePart(source, file);
    if (!known.has(part))
      known.set(part, translateScene(source, file, part, catalog));
    scenes.set(file, known.get(part)!);
    project.scenes.set(file, withPickNames(known.get(part)!.compiled, project));
  }

  const outcomes: Outcome[] = [ofGame, ...scenes.values()];
  for (const name of source.tables.keys()) {
    const { table, ...outcome } = translatedTable(
      { ...source, game },
      name,
      catalog,
    );
    project.tables.set(name, table);
    outcomes.push(outcome);
  }
  const total = sum(outcomes);
  const diagnostics = [...total.diagnostics, ...linkAssets(source, scenes)];
  return { ...total, diagnostics, project };
}

function linkAssets(
  project: Project,
  scenes: Map<string, TranslatedScene>,
): Diagnostic[] {
  const wanting = [...scenes].filter(([, { assets }]) => assets.length > 0);
  if (wanting.length === 0) return [];
  const diagnostics: Diagnostic[] = [];
  const linker = new AssetLinker({ ...project, diagnostics });
  for (const [file, { assets }] of wanting)
    for (const it of assets)
      attempt(diagnostics, it.place, () => linker.use(it, it.place, file));
  linker.finish();
  // What is wrong with the source has been reported already.
  return diagnostics.filter(({ file }) => /\.po$/i.test(file));
}
