// An SVG that the game's code or styles import has its editor's notes in it, as much as one that the story shows.
import fs from "node:fs/promises";
import path from "node:path";
import { normalizePath, type Plugin } from "vite";
import { stripSvg } from "../../../compiler/assets/strip-svg.ts";
import { playerFile } from "../../player-files.ts";

/** Vite would put a small one in a script, as it is on disk. */
export function keepSvgInFiles(dir: string): Plugin {
  const isWriters = (file: string): boolean =>
    file.startsWith(`${normalizePath(dir)}/`) &&
    !file.startsWith(`${playerFile("")}/`);
  return {
    name: "paperstage:svg-in-files",
    config: ({ build: { assetsInlineLimit: limit = 4096 } = {} }) => ({
      build: {
        assetsInlineLimit(file, content) {
          if (/\.svg$/i.test(file) && isWriters(file)) return false;
          return typeof limit === "number"
            ? content.length < limit
            : limit(file, content);
        },
      },
    }),
  };
}

/** `files` are from `out`. */
export async function stripBundledSvg(
  out: string,
  files: Iterable<string>,
): Promise<void> {
  for (const name of files) {
    if (!/\.svg$/i.test(name)) continue;
    const file = path.join(out, name);
    await fs.writeFile(file, await stripSvg(await fs.readFile(file, "utf8")));
  }
}
