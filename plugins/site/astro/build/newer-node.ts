// Astro needs a newer Node than the other commands do. A game has one among its dependencies, in the package `node`.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { Mistake } from "../../../compiler/diagnostics/diagnostic.ts";
import { PACKAGE_ROOT } from "../../../compiler/project/package-root.ts";

const require = createRequire(import.meta.url);

/** False when this Node will do. Otherwise the whole command has been run again, and its exit status is ours. */
export function rerunOnNewerNode(dir: string): boolean {
  const { engines } = require("astro/package.json");
  const needed: string = engines.node.replace(">=", "");
  const isEnough = (version: string): boolean =>
    version.localeCompare(needed, "en", { numeric: true }) >= 0;
  if (isEnough(process.versions.node)) return false;

  const bundled = bundledNode(dir);
  if (!bundled || !isEnough(bundled.version))
    throw new Mistake(
      "old-node",
      `Building needs Node ${needed} or later, and this is ${process.versions.node}.`,
      "Install a newer Node, or give the project its own: npm install --save-dev node@24",
    );
  if (!existsSync(bundled.file))
    throw new Mistake(
      "old-node",
      `Building needs Node ${needed} or later. The project's own is missing, because the package \`node\` was not allowed to run its install script.`,
      "Run `npm rebuild node` (with pnpm, `pnpm approve-builds`), or install a newer Node.",
    );
  const { status, error } = spawnSync(bundled.file, process.argv.slice(1), {
    stdio: "inherit",
  });
  if (error) throw error;
  process.exitCode = status ?? 1;
  return true;
}

function bundledNode(
  dir: string,
): { file: string; version: string } | undefined {
  try {
    const paths = [dir, PACKAGE_ROOT];
    const manifest = require.resolve("node/package.json", { paths });
    const { bin, version } = require(manifest);
    return { file: path.join(path.dirname(manifest), bin.node), version };
  } catch {
    return undefined;
  }
}
