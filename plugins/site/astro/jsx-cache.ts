// Compiling this package's own components takes a third of a small game's build and a fifth of the dev server's
// start, and gives the same every time.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import type { Plugin, PluginOption } from "vite";
import { shortHash } from "../../compiler/project/short-hash.ts";
import { PACKAGE_ROOT } from "../../compiler/project/package-root.ts";
import { playerFile } from "../player-files.ts";

const FOLDER = path.join(PACKAGE_ROOT, "node_modules/.cache/paperstage");

/** Puts a cache around the Solid plugin among these. */
export function cacheJsx(plugins: PluginOption[] = []): void {
  const solid = (plugins as Plugin[]).flat().find((it) => it?.name === "solid");
  const compile = solid?.transform;
  if (!solid || typeof compile !== "function") return;
  // It pins the versions of Solid and of its compiler.
  const versions = readFileSync(
    path.join(PACKAGE_ROOT, "package.json"),
    "utf8",
  );

  solid.transform = {
    filter: { id: /\.[mc]?[jt]sx\b/ },
    async handler(source, id, options) {
      if (!id.startsWith(playerFile("")))
        return compile.call(this, source, id, options);

      const { command, mode, consumer } = this.environment.config;
      const key = [versions, command, mode, consumer, id, source].join("\0");
      const file = path.join(FOLDER, `${shortHash(key)}.json`);
      const cached = await fs.readFile(file, "utf8").catch(() => undefined);
      if (cached) return JSON.parse(cached);
      const result = await compile.call(this, source, id, options);
      // It only saves time, so a folder that cannot be written is no fault.
      if (result) await store(file, JSON.stringify(result)).catch(() => {});
      return result;
    },
  };
}

/** By renaming, because another build may be reading. */
async function store(file: string, json: string): Promise<void> {
  const draft = path.join(FOLDER, randomUUID());
  await fs.mkdir(FOLDER, { recursive: true });
  await fs.writeFile(draft, json);
  await fs.rename(draft, file);
}
