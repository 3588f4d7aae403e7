import type { HeadData } from "../../src/delivery/site-data.ts";
import type { Game } from "../../src/story/program.ts";
import type { Pictures } from "./pictures.ts";

export const MANIFEST_FILE = "manifest.webmanifest";

/** It has no `id`, so browsers tell games on one host apart by their folders. */
export function webManifest(
  { title, language }: Game,
  { description, themeColor }: HeadData,
  { small, large, maskable }: Pictures["urls"],
): string {
  const type = "image/png";
  return JSON.stringify({
    name: title,
    short_name: title,
    description,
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
