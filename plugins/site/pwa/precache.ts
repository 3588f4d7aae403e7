// Which of a built site's files the game needs in order to run.
import fs from "node:fs/promises";
import path from "node:path";
import type { PrecacheEntry } from "workbox-precaching";
import { shortHash } from "../../compiler/project/short-hash.ts";

/** Hosts read these and do not serve them, and one file that is missing fails the whole precache. */
const NOT_THE_GAMES =
  /(^|\/)\.|\.html?$|^(_headers|_redirects|_routes\.json|_worker\.js|CNAME|web\.config|(vercel|staticwebapp\.config)\.json)$/;
const LARGEST_PUBLIC_FILE = 2e6;

async function listFiles(folder: string): Promise<string[]> {
  const entries = await fs
    .readdir(folder, { recursive: true, withFileTypes: true })
    .catch(() => []);
  return entries
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) =>
      path.relative(folder, path.join(parentPath, name)),
    )
    .map((file) => file.replaceAll(path.sep, "/"))
    .sort();
}

/** The bundler's files that the page leads to. In a site with other pages, the rest are theirs. */
export async function bundledFiles(
  folder: string,
  html: string,
): Promise<string[]> {
  const unseen = new Set(await listFiles(folder));
  const found: string[] = [];
  const texts = [html];
  for (const text of texts)
    for (const file of unseen) {
      const name = path.basename(file);
      if (!text.includes(name) && !text.includes(encodeURI(name))) continue;
      unseen.delete(file);
      found.push(file);
      if (/\.(js|css)$/.test(file))
        texts.push(await fs.readFile(path.join(folder, file), "utf8"));
    }
  return found.filter((file) => !file.endsWith(".map"));
}

/** Those of the files from public/ that a game's components might ask for, and those that are too large for it. */
export async function publicFiles(
  folder: string,
): Promise<{ stored: string[]; tooLarge: string[] }> {
  const stored: string[] = [];
  const tooLarge: string[] = [];
  for (const file of await listFiles(folder)) {
    const stat = await fs.stat(path.join(folder, file));
    if (stat.isFile() && !NOT_THE_GAMES.test(file))
      (stat.size > LARGEST_PUBLIC_FILE ? tooLarge : stored).push(file);
  }
  return { stored, tooLarge };
}

const urlOf = (file: string): string =>
  encodeURI(file).replace(/[?#]/g, encodeURIComponent);

/** For a file that is named by its content. */
export const hashedEntry = (file: string): PrecacheEntry => ({
  url: urlOf(file),
  revision: null,
});

export async function revisedEntry(
  home: string,
  file: string,
): Promise<PrecacheEntry> {
  const content = await fs.readFile(path.join(home, file));
  return { url: urlOf(file), revision: shortHash(content) };
}
