// The files that the worker stores before it takes over, each with its revision.
import { escapePath } from "tinyglobby";
import type { ManifestEntry } from "workbox-build";
// The package's own entry also loads Babel and Rollup, which takes four times as long.
import { getManifest } from "workbox-build/build/get-manifest.js";
import { WORKER_FILE } from "../../../src/offline/protocol.ts";
import { MANIFEST_FILE } from "./web-manifest.ts";

/** Pages, what a build replaces, and what hosts do not serve: one file that is missing fails the whole precache. */
const NOT_STORED = [
  "**/*.{html,htm,env}",
  "{_headers,_redirects,_routes.json,_worker.js,CNAME,web.config,vercel.json,staticwebapp.config.json}",
  WORKER_FILE,
  MANIFEST_FILE,
];
const LARGEST_PUBLIC_FILE = 2e6;

/** `files` are from `home`, the game's folder in the site. `extras` is its folder under public/. */
export async function precacheOf(
  home: string,
  files: string[],
  extras: string,
): Promise<ManifestEntry[]> {
  const built = await getManifest({
    globDirectory: home,
    globPatterns: files.map(escapePath),
    globIgnores: [],
    // Those in folders are named by their content.
    dontCacheBustURLsMatching: /\//,
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
  });
  if (built.warnings.length > 0) throw new Error(built.warnings[0]);
  const copied = await getManifest({
    globDirectory: extras,
    globPatterns: ["**/*"],
    globIgnores: NOT_STORED,
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
    manifestTransforms: [(all) => ({ manifest: all.filter(isSmall) })],
  });
  return [...built.manifestEntries, ...copied.manifestEntries]
    .map((entry) => ({
      ...entry,
      url: encodeURI(entry.url).replace(/[?#]/g, encodeURIComponent),
    }))
    .sort((a, b) => (a.url < b.url ? -1 : 1));
}

function isSmall({ url, size }: ManifestEntry & { size: number }): boolean {
  if (size > LARGEST_PUBLIC_FILE)
    console.error(
      `warning: ${url} in public/ is over 2 MB, so it is not stored for offline play. Art and sound belong under content/.`,
    );
  return size <= LARGEST_PUBLIC_FILE;
}
