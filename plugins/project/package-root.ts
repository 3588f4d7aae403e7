import { createRequire } from "node:module";
import path from "node:path";

/** The folder of the paperstage package, whether this file runs from plugins/ or compiled from lib/. */
export const PACKAGE_ROOT = path.dirname(
  createRequire(import.meta.url).resolve("paperstage/package.json"),
);
