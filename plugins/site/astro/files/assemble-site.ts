// Everything that the page is given or can fetch, besides its scripts. The build writes it, and the dev server serves it.
import {
  DISK_FILE,
  diskScript,
} from "../../../../src/delivery/address-checks.ts";
import { findAsset } from "../../../../src/delivery/manifest.ts";
import type {
  HeadData,
  Localised,
  SiteData,
} from "../../../../src/delivery/site-data.ts";
import { buildAssets } from "../../../compiler/assets/build.ts";
import {
  byPlace,
  hasErrors,
  type Diagnostic,
} from "../../../compiler/diagnostics/diagnostic.ts";
import { checkModes } from "../../../compiler/screens/check-modes.ts";
import { checkTheme } from "../../../compiler/screens/theme.ts";
import { stopsPlay, type Project } from "../../../compiler/project/project.ts";
import { BACKDROP, makePictures } from "../../pwa/pictures.ts";
import { MANIFEST_FILE, webManifest } from "../../pwa/web-manifest.ts";
import type { LanguageReport } from "../../../compiler/languages/check-languages.ts";
import { commandFilesOf, type CommandFiles } from "./command-files.ts";
import { DataFiles } from "./data-files.ts";
import { languagesByUrl, packEditions, splitStrings } from "./editions.ts";
import { earlyStyles, titleScreenOf } from "./first-page.ts";
import { firstPictureOf } from "./first-picture.ts";
import { codeOf, type GameCode } from "./game-code.ts";
import {
  ALL_EXTENSIONS,
  usedExtensions,
  type UsedExtensions,
} from "./used-extensions.ts";

export interface Site {
  code: GameCode;
  extensions: UsedExtensions;
  /** The dev server has every command at once. */
  commandFiles?: CommandFiles;
  /** More stylesheets for the page itself, under src/ui. */
  styles: string[];
  data: SiteData;
  head: HeadData;
  /** Generated files, by URL relative to the page. */
  files: Map<string, string | Uint8Array>;
  /** More, as data to be made on request. A build has none. */
  deferred: Map<string, () => unknown>;
  /** Art and sound, from URL to the file on disk. */
  media: Map<string, string>;
  /** For each file or piece of media that not every language needs, the languages that do. */
  languages: Map<string, string[]>;
}

export interface SiteOptions {
  /** `SiteData.base`. */
  base: string;
  /** The page's address on the web, if it is known. */
  address?: string;
  dev: boolean;
}

export interface SiteResult {
  /** Absent when there are errors. */
  site?: Site;
  languages?: LanguageReport;
  diagnostics: Diagnostic[];
}

export async function assembleSite(
  project: Project,
  { base, address, dev }: SiteOptions,
): Promise<SiteResult> {
  const packed = project.diagnostics.some(stopsPlay)
    ? undefined
    : await packEditions(project, dev);
  const { editions, report } = packed ?? {};
  const ofEditions = report?.diagnostics ?? [];
  const [assets, pictures] = await Promise.all([
    buildAssets(project, {
      optimise: !dev && !hasErrors([...project.diagnostics, ...ofEditions]),
      editions,
    }),
    makePictures(project),
  ]);
  const diagnostics = [project, assets, pictures]
    .flatMap((part) => part.diagnostics)
    .concat(ofEditions, checkModes(project), await checkTheme(project))
    .sort(byPlace);
  if (!editions || hasErrors(diagnostics)) return { diagnostics };

  const { game, gameFile } = project;
  const { description, author, expose } = gameFile;
  const { styles, theme, resolution, vertical, pixelArt } = gameFile;
  const localised = editions.map(({ data, files }, at): Localised => ({
    ...data,
    assets: files.add(assets.editions[at]!.manifest),
  }));
  const shared = new DataFiles();
  const first = dev ? { art: [] } : firstPictureOf(project, assets.manifest);
  const data: SiteData = {
    ...localised[0]!,
    ...(!dev && splitStrings(localised[0]!.strings, shared)),
    base,
    firstPicture: first.picture && shared.add(first.picture),
    languages: editions.map(({ language, files }, at) =>
      at > 0 ? { ...language, url: files.add(localised[at]) } : language,
    ),
    settings: {
      ...{ description, author, expose },
      titleScreen: titleScreenOf(project, assets.manifest),
      ...{ styles, theme, resolution, vertical, pixelArt },
    },
  };
  const { small, share } = pictures.urls;
  const title = findAsset(
    assets.manifest,
    `backgrounds/${gameFile.titleScreen.background}`,
  );
  const head: HeadData = {
    description: description ?? `${game.title}, a visual novel.`,
    shareImage: address ? new URL(share, address).href : base + share,
    icon: small,
    themeColor: BACKDROP,
    titlePicture: title && {
      url: title.url,
      placeholder: assets.titlePlaceholder,
    },
    firstArt: first.art,
  };
  const files = new Map<string, string | Buffer>([
    ...editions.flatMap((edition) => [...edition.files.texts]),
    ...shared.texts,
    ...pictures.files,
    [DISK_FILE, diskScript(localised[0]!.strings["offline.fromDisk"]!)],
    [MANIFEST_FILE, webManifest(editions, head, pictures.urls)],
  ]);
  const deferred = new Map(
    editions.flatMap(({ files }) => [...files.deferred]),
  );
  const media = new Map([
    ...assets.files,
    ...editions.flatMap(({ fonts }) => [...fonts]),
  ]);
  const languages = languagesByUrl(
    editions.map(({ language, files, fonts }, at) => [
      language.code,
      [...files.texts.keys(), ...fonts.keys(), ...assets.editions[at]!.voices],
    ]),
  );
  const code = codeOf(project);
  // A writer's next edit may use any of them.
  const extensions = dev
    ? ALL_EXTENSIONS
    : usedExtensions(
        project,
        editions.flatMap(({ files, data }) => [
          JSON.stringify(data.edition.game),
          ...files.texts.values(),
        ]),
      );
  const openings = editions.flatMap(({ data }) => data.edition.opening);
  const commandFiles = dev ? undefined : commandFilesOf(project, openings);
  return {
    site: {
      code,
      extensions,
      commandFiles,
      styles: earlyStyles(project, dev ? [] : openings),
      data,
      head,
      files,
      deferred,
      media,
      languages,
    },
    languages: report,
    diagnostics,
  };
}
