import { build } from "vite";
import type { PrecacheEntry } from "workbox-precaching";
import {
  WORKER_FILE,
  type WorkerSetup,
} from "../../../src/offline/protocol.ts";
import { playerFile } from "../player-files.ts";

/** `home` is the game's folder in the built site. */
export async function writeWorker(
  home: string,
  setup: WorkerSetup,
  precache: PrecacheEntry[],
): Promise<void> {
  await build({
    configFile: false,
    root: playerFile("offline"),
    logLevel: "error",
    publicDir: false,
    define: {
      "process.env.NODE_ENV": '"production"',
      "self.__SETUP": JSON.stringify(setup),
      "self.__WB_MANIFEST": JSON.stringify(precache),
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
}
