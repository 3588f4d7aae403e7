import type { HeadData } from "../../../src/delivery/site-data.ts";
import type { Project } from "../../compiler/project/project.ts";
import type { Pictures } from "./pictures.ts";

export const MANIFEST_FILE = "manifest.webmanifest";

type Edition = Pick<Project, "game" | "gameFile">;

/** The source language is first. It has no `id`, so browsers tell games on one host apart by their folders. */
export function webManifest(
  [source, ...translations]: readonly Edition[],
  { description, themeColor }: HeadData,
  { small, large, maskable }: Pictures["urls"],
): string {
  const { title, language } = source!.game;
  const localized = (
    wordsOf: (edition: Edition) => string | undefined,
  ): Record<string, string | undefined> | undefined => {
    const own = translations.filter((one) => wordsOf(one) !== wordsOf(source!));
    if (own.length === 0) return undefined;
    return Object.fromEntries(
      own.map((one) => [one.game.language, wordsOf(one)]),
    );
  };
  const names = localized(({ game }) => game.title);
  const type = "image/png";
  return JSON.stringify({
    name: title,
    short_name: title,
    description,
    name_localized: names,
    short_name_localized: names,
    description_localized: localized(({ gameFile }) => gameFile.description),
    lang: language,
    start_url: "./",
    scope: "./",
    display: "standalone",
    categories: ["games"],
    theme_color: themeColor,
    background_color: themeColor,
    icons: [
      { src: small, sizes: "192x192", type },
      { src: large, sizes: "512x512", type },
      { src: maskable, sizes: "512x512", type, purpose: "maskable" },
    ],
  });
}
