// What the title page and the first line show besides text.
import type { OpeningScene } from "../../../../src/delivery/format.ts";
import {
  findAsset,
  type Asset,
  type AssetManifest,
} from "../../../../src/delivery/manifest.ts";
import type { PageSettings } from "../../../../src/delivery/site-data.ts";
import { namedPicture } from "../../../compiler/project/asset-index.ts";
import type { Project } from "../../../compiler/project/project.ts";

export function titleScreenOf(
  { gameFile, files }: Project,
  manifest: AssetManifest,
): PageSettings["titleScreen"] {
  const { background, music, logo, splash } = gameFile.titleScreen;
  const picture = (name: string): Asset =>
    findAsset(manifest, namedPicture(files, name)!.key)!;
  return {
    background,
    music,
    logo: logo ? picture(logo) : undefined,
    splashUrls: splash?.map((name) => picture(name).url),
  };
}

/** The stylesheets under src/ui that cannot wait for the first line in this game. */
export function earlyStyles(
  { gameFile }: Project,
  openings: readonly OpeningScene[],
): string[] {
  const pages = openings
    .flatMap(({ ops }) => Object.values(ops))
    .flatMap((op) =>
      op.op === "say" && typeof op.page === "string"
        ? `game/${op.page}.css`
        : [],
    );
  const splash = gameFile.titleScreen.splash?.length
    ? ["pages/splash.css"]
    : [];
  return [...splash, ...new Set(pages)];
}
