// The site's files for each of the game's languages.
import type {
  Language,
  Localised,
  SiteData,
} from "../../../../src/delivery/site-data.ts";
import type { AssetEdition } from "../../../compiler/assets/build.ts";
import type { Project } from "../../../compiler/project/project.ts";
import {
  checkLanguages,
  type LanguageReport,
} from "../../../compiler/languages/check-languages.ts";
import { screensOf } from "../../../compiler/screens/built-in.ts";
import { routeChartOf } from "../../../compiler/screens/route-chart/route-chart.ts";
import { isLaterWord } from "../../../compiler/translate/interface-words.ts";
import { describeLanguage } from "../../../compiler/translate/languages.ts";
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

/** The source language is first. The project must be playable. */
export async function packEditions(
  project: Project,
  dev: boolean,
): Promise<{ editions: PackedEdition[]; report: LanguageReport }> {
  const editions: PackedEdition[] = [];
  const report = await checkLanguages(
    project,
    dev ? "dev" : "build",
    ({ project: told, voices, strings, fonts }) => {
      const { game, gameFile } = told;
      const { notice } = gameFile.titleScreen;
      const files = new DataFiles();
      const edition = packStory(told, files);
      // Each takes a walk through the whole story, and a writer who saves seldom looks at it.
      const add = (name: string, make: () => unknown): string =>
        dev ? files.defer([name, edition, gameFile], make) : files.add(make());
      const routeChart =
        screensOf(told).chapters && add("chart", () => routeChartOf(told));
      const catalogue = add("catalogue", () => ({
        ...catalogueOf(told),
        routeChart,
      }));
      editions.push({
        ...{ game, gameFile, voices, files },
        language: describeLanguage(game.language),
        fonts: fonts.files,
        data: {
          edition,
          catalogue,
          strings: {
            ...strings,
            ...(notice && { "titleScreen.notice": notice }),
          },
          fonts: fonts.urls,
        },
      });
    },
  );
  for (const { language } of editions) {
    const { story } =
      report.languages.find(({ code }) => code === language.code) ?? {};
    if (story && story.translated < story.total)
      language.translated = Math.floor((100 * story.translated) / story.total);
  }
  return { editions, report };
}

/** A whole interface in the page would be a tenth of what the first line may weigh. */
export function splitStrings(
  strings: Localised["strings"],
  files: DataFiles,
): Pick<SiteData, "strings" | "laterStrings"> {
  const part = (isLater: boolean): Localised["strings"] =>
    Object.fromEntries(
      Object.entries(strings).filter(([key]) => isLaterWord(key) === isLater),
    );
  return { strings: part(false), laterStrings: files.add(part(true)) };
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
