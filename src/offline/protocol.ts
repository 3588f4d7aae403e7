// What the build, the page and the service worker agree on.

export const WORKER_FILE = "sw.js";

/** The names of a game's caches go on with its folder's URL, a space, and what they hold. */
export const cachePrefix = (gameId: string): string => `paperstage ${gameId} `;

/** The build writes this into the worker. */
export interface WorkerSetup {
  gameId: string;
  version: string;
  /** The URL of the `MediaFile[]`, which is precached. */
  media: string;
}

/** Its URL is relative to the page. With `languages`, only players of those store it. */
export type MediaFile = [url: string, bytes: number, languages?: string[]];

/** A page sends its version to the worker, with a port for this answer. It gets none if the worker lacks files that it cannot fetch. */
export interface WorkerAnswer {
  version: string;
  mediaCache: string;
  media: MediaFile[];
}
