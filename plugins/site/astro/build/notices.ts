// The copyright notice and licence of each library that a built game holds.
import fs from "node:fs";
import path from "node:path";
import { normalizePath, type Plugin } from "vite";
import {
  modulesHolding,
  PACKAGE_ROOT,
} from "../../../compiler/project/package-root.ts";

export const NOTICES_FILE = "third-party-notices.txt";

const PACKAGE = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/.][^/]*(?=\/)/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const BANNER = /\/\*![^]*?\*\//;

/** GSAP's licence forbids removing the notice from its script, which minifying would do. */
export const keepBanners: Plugin = {
  name: "paperstage:keep-banners",
  applyToEnvironment: ({ config }) => config.consumer === "client",
  outputOptions: (options) => ({
    ...options,
    comments: { legal: true, annotation: false, jsdoc: false },
  }),
};

/** `modules` are the source files that were bundled. */
export function noticesFor(modules: Iterable<string>): string {
  // Astro writes scripts of its own into the page.
  const always = [PACKAGE_ROOT, path.join(modulesHolding("astro"), "astro")];
  const packages = new Map<string, string[]>(
    always.map((folder) => [normalizePath(fs.realpathSync(folder)), []]),
  );
  for (const id of modules) {
    const [folder] = PACKAGE.exec(id) ?? [];
    if (folder) packages.set(folder, [...(packages.get(folder) ?? []), id]);
  }
  const notices = [...packages].map((it) => noticeOf(...it)).sort();
  return ["This game's scripts include the software below.\n", ...notices].join(
    `\n${"=".repeat(80)}\n`,
  );
}

function noticeOf(folder: string, modules: string[]): string {
  const read = (file: string): string =>
    fs.readFileSync(path.resolve(folder, file), "utf8");
  const { name, version, license = "" } = JSON.parse(read("package.json"));
  const files = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name));
  const texts =
    files.length > 0
      ? files.map((file) => read(file.name).trim())
      : modules.filter(fs.existsSync).map((id) => BANNER.exec(read(id))?.[0]);
  const parts = new Set([`${name} ${version}\n${license}`, ...texts]);
  return `${[...parts].filter(Boolean).join("\n\n")}\n`;
}
