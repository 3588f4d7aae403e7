// What the build, the page and the service worker agree on.

export const WORKER_FILE = "sw.js";

/** The build writes this into the worker. */
export interface WorkerSetup {
  gameId: string;
  version: string;
  /** The URL of the `MediaFile[]`, which is precached. */
  media: string;
}

/** Its URL is relative to the page. One that is not named by its content has a query that is. */
export type MediaFile = [url: string, bytes: number];

/** A page sends its version to the worker, with a port for this answer. */
export interface WorkerAnswer {
  version: string;
  mediaCache: string;
  media: MediaFile[];
}
