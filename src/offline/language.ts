// Of a game's languages, only the player's is stored. The page and the worker both use this.
import { missingFrom, storeMedia } from "./media.ts";
import type { MediaFile } from "./protocol.ts";

/** The entry in the media cache by which the page tells the next worker its language. Relative to the game's folder. */
export const LANGUAGE_MARK = "assets/language";

/** `mark` is the whole URL. */
export async function storedLanguage(
  cache: Cache,
  mark: string,
): Promise<string | undefined> {
  return (await cache.match(mark))?.text();
}

export function filesFor(
  language: string | undefined,
  files: readonly MediaFile[],
): MediaFile[] {
  return files.filter(
    ([, , languages]) => languages?.includes(language!) ?? true,
  );
}

/**
 * Stores the story's text among the files without asking, as the precache does in a game of one language, and
 * rejects if some is left out. Gives the art and sound that are still missing.
 */
export async function storeText(
  cache: Cache,
  files: readonly MediaFile[],
): Promise<MediaFile[]> {
  const missing = await missingFrom(cache, files);
  const isText = ([url]: MediaFile): boolean => /\/story\/[^/]+$/.test(url);
  if (await storeMedia(cache, missing.filter(isText)))
    throw new Error("The story's text was not stored.");
  return missing.filter((file) => !isText(file));
}
