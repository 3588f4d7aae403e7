import { build, type Rolldown } from "vite";
import type { PrecacheEntry } from "workbox-precaching";
import {
  WORKER_FILE,
  type WorkerSetup,
} from "../../../src/offline/protocol.ts";
import { BUILD_TARGETS } from "../../../src/delivery/browsers.ts";
import { playerFile } from "../player-files.ts";

/** `home` is the game's folder in the built site. Gives the source files that went into the worker. */
export async function writeWorker(
  home: string,
  setup: WorkerSetup,
  precache: PrecacheEntry[],
): Promise<string[]> {
  const built = await build({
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
      target: BUILD_TARGETS,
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
  return (built as Rolldown.RolldownOutput[])[0]!.output[0].moduleIds;
}
