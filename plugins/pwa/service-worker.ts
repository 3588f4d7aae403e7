import path from "node:path";
import { build } from "vite";
import type { ManifestEntry } from "workbox-build";
// The package's main entry also loads Rollup and Babel, which take most of a second.
import { injectManifest } from "workbox-build/build/inject-manifest.js";
import { WORKER_FILE, type WorkerSetup } from "../../src/offline/protocol.ts";
import { playerFile } from "../astro/player-files.ts";

/** `home` is the game's folder in the built site. */
export async function writeWorker(
  home: string,
  setup: WorkerSetup,
  precache: ManifestEntry[],
): Promise<void> {
  await build({
    configFile: false,
    root: playerFile("offline"),
    logLevel: "error",
    publicDir: false,
    define: {
      "process.env.NODE_ENV": '"production"',
      "self.__SETUP": JSON.stringify(setup),
    },
    build: {
      outDir: home,
      emptyOutDir: false,
      reportCompressedSize: false,
      lib: {
        entry: "worker.ts",
        name: "worker",
        formats: ["iife"],
        fileName: () => WORKER_FILE,
      },
    },
  });
  const worker = path.join(home, WORKER_FILE);
  await injectManifest({
    swSrc: worker,
    swDest: worker,
    globDirectory: home,
    globPatterns: [],
    additionalManifestEntries: precache,
  });
}
