// Everything that the page is given or can fetch, besides its scripts. The build writes it, and the dev server serves it.
import type { HeadData, SiteData } from "../../src/delivery/site-data.ts";
import { findAsset } from "../../src/stage/manifest.ts";
import { buildAssets } from "../assets/build.ts";
import {
  byPlace,
  hasErrors,
  type Diagnostic,
} from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import { BACKDROP, makePictures } from "../pwa/pictures.ts";
import { MANIFEST_FILE, webManifest } from "../pwa/web-manifest.ts";
import { catalogueOf } from "./catalogue.ts";
import { DataFiles } from "./data-files.ts";
import { packStory } from "./pack-story.ts";

export interface Site {
  project: Project;
  data: SiteData;
  head: HeadData;
  /** Generated files, by URL relative to the page. */
  files: Map<string, string | Buffer>;
  /** Art and sound, from URL to the file on disk. */
  media: Map<string, string>;
}

export interface SiteOptions {
  /** `SiteData.base`. */
  base: string;
  /** The page's address on the web, if it is known. */
  address?: URL;
  dev: boolean;
}

export interface Assembly {
  /** Absent when there are errors. */
  site?: Site;
  diagnostics: Diagnostic[];
}

export async function assembleSite(
  project: Project,
  { base, address, dev }: SiteOptions,
): Promise<Assembly> {
  const [assets, pictures] = await Promise.all([
    buildAssets(project, { optimise: !dev && !hasErrors(project.diagnostics) }),
    makePictures(project),
  ]);
  const diagnostics = [project, assets, pictures]
    .flatMap((part) => part.diagnostics)
    .sort(byPlace);
  if (hasErrors(diagnostics)) return { diagnostics };

  const { game, gameFile } = project;
  const { description, author, titleScreen, expose } = gameFile;
  const { styles, theme, resolution, vertical } = gameFile;
  const backdrop = findAsset(
    assets.manifest,
    `backgrounds/${titleScreen.background}`,
  );
  const dataFiles = new DataFiles();
  const data: SiteData = {
    base,
    edition: packStory(project, dataFiles),
    languages: [{ code: game.language, name: game.language }],
    settings: {
      ...{ description, author, expose },
      titleScreen: { ...titleScreen, backgroundUrl: backdrop?.url },
      ...{ styles, theme, resolution, vertical },
    },
    assets: dataFiles.add(assets.manifest),
    catalogue: dataFiles.add(catalogueOf(project)),
  };
  const { small, share } = pictures.urls;
  const head: HeadData = {
    description: description ?? `${game.title}, a visual novel.`,
    shareImage: address ? new URL(share, address).href : base + share,
    icon: small,
    themeColor: BACKDROP,
  };
  const files = new Map<string, string | Buffer>([
    ...dataFiles.texts,
    ...pictures.files,
    [MANIFEST_FILE, webManifest(game, head, pictures.urls)],
  ]);
  return {
    site: { project, data, head, files, media: assets.files },
    diagnostics,
  };
}
