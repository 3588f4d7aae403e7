import { createRequire } from "node:module";
import path from "node:path";

/** The folder of the paperstage package, whether this file runs from plugins/ or compiled from lib/. */
export const PACKAGE_ROOT = path.dirname(
  createRequire(import.meta.url).resolve("paperstage/package.json"),
);

/** The node_modules folder that one of our dependencies is in. */
export function modulesHolding(name: string): string {
  const require = createRequire(import.meta.url);
  return path.join(require.resolve(`${name}/package.json`), "../..");
}
