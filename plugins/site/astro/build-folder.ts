// `paperstage build`: runs Astro on a folder, which need not be an Astro project.
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import type { AstroInlineConfig } from "astro";
import { modulesHolding } from "../../compiler/project/package-root.ts";
import { guardDestination, scratchFolder } from "./build/destination.ts";
import { startStoryThread } from "./build/story-thread.ts";

export async function buildFolder(dir: string, out?: string): Promise<void> {
  if (out) guardDestination(out, dir);
  const config = isAstroProject(dir)
    ? { root: dir, ...(out && { outDir: out }) }
    : await standInProject(dir, out ?? path.join(dir, "dist"));
  // Astro puts its scratch files under the working folder.
  process.chdir(config.root!);
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  const { build } = await import("astro");
  await build({ ...config, logLevel: "silent" });
}

/** It has a config, and what that imports is installed. */
function isAstroProject(dir: string): boolean {
  const require = createRequire(path.join(dir, "package.json"));
  try {
    require.resolve("astro/package.json");
    require.resolve("paperstage/package.json");
    return fs.readdirSync(dir).some((name) => name.startsWith("astro.config."));
  } catch {
    return false;
  }
}

/** An empty project that borrows our dependencies, so that nothing of Astro's is left in the writer's folder. */
async function standInProject(
  dir: string,
  outDir: string,
): Promise<AstroInlineConfig> {
  const story = startStoryThread(dir, { base: "./" });
  const { createIntegration } = await import("./integration.ts");
  const root = scratchFolder(os.tmpdir());
  fs.symlinkSync(
    modulesHolding("astro"),
    path.join(root, "node_modules"),
    "junction",
  );
  return {
    root,
    outDir,
    configFile: false,
    publicDir: path.join(dir, "public"),
    cacheDir: path.join(root, "cache"),
    vite: { cacheDir: path.join(root, "cache/vite") },
    integrations: [createIntegration({ dir }, story)],
  };
}
