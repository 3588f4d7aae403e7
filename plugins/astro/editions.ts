// The site's files for each of the game's languages. One language is held at a time.
import type { Language, Localised } from "../../src/delivery/site-data.ts";
import type { AssetEdition } from "../assets/build.ts";
import { AssetCache } from "../assets/cache.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { buildFonts } from "../fonts/build-fonts.ts";
import type { Project } from "../project/project.ts";
import { distinct } from "../translate/check-languages.ts";
import { describeLanguage, findLocales } from "../translate/languages.ts";
import { translateProject } from "../translate/translation.ts";
import {
  attachVoices,
  findRecordings,
  useRecordings,
} from "../voice/recordings.ts";
import { catalogueOf } from "./catalogue.ts";
import { DataFiles } from "./data-files.ts";
import { packStory } from "./pack-story.ts";

export interface PackedEdition extends AssetEdition {
  language: Language;
  voices: ReadonlyMap<string, string>;
  /** The manifest comes later, when it is known what every language uses. */
  data: Omit<Localised, "assets">;
  files: DataFiles;
  /** From URL to the file on disk. */
  fonts: Map<string, string>;
}

/** The source language is first. The project must be playable; what its languages use is added to its `usedAssets`. */
export async function packEditions(
  project: Project,
  dev: boolean,
): Promise<{ editions: PackedEdition[]; diagnostics: Diagnostic[] }> {
  const { locales, diagnostics } = findLocales(project);
  const found = [diagnostics];
  const recordings = findRecordings(project, [...locales.keys()]);
  const cache = dev ? undefined : await AssetCache.open(project.dir);
  const editions: PackedEdition[] = [];

  for (const [code, locale] of locales) {
    const { strings, ...translation } = translateProject(project, locale, dev);
    const { project: told, voices } = attachVoices(
      translation.project,
      recordings,
      code,
    );
    const fonts = await buildFonts(told, strings, cache);
    const files = new DataFiles();
    found.push(translation.diagnostics, fonts.diagnostics);
    editions.push({
      ...{ game: told.game, gameFile: told.gameFile, voices, files },
      language: { ...describeLanguage(code), code: told.game.language },
      fonts: fonts.files,
      data: {
        edition: packStory(told, files),
        catalogue: files.add(catalogueOf(told)),
        strings,
        fonts: fonts.urls,
      },
    });
  }

  for (const { voices } of editions) useRecordings(project, voices.values());
  const fonts = editions.flatMap((edition) => [...edition.fonts.values()]);
  await cache?.prune(new Set(fonts), /\.woff2$/);
  return { editions, diagnostics: distinct(found.flat()) };
}

/** For each URL that not every language needs, the languages that do. */
export function languagesByUrl(
  needs: [code: string, urls: string[]][],
): Map<string, string[]> {
  const languages = new Map<string, string[]>();
  for (const [code, urls] of needs)
    for (const url of new Set(urls))
      languages.set(url, [...(languages.get(url) ?? []), code]);
  return new Map(
    [...languages].filter(([, codes]) => codes.length < needs.length),
  );
}
