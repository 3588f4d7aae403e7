// A new project: the files of starter/, and a copy of this package for it to depend on.
import fs from "node:fs";
import path from "node:path";
import { walkFiles } from "../../compiler/project/list-files.ts";
import { isTaken } from "../../compiler/project/own-files.ts";
import { PACKAGE_ROOT } from "../../compiler/project/package-root.ts";
import { newGameId } from "./game-id.ts";
import { ownManifest, packSelf } from "./own-package.ts";

const STARTER = path.join(PACKAGE_ROOT, "starter");
/** `npm run compile` makes it, after the code. */
const BUILT_EXTENSION = path.join(PACKAGE_ROOT, "lib/paperstage.vsix");
export const EXTENSION = "vendor/paperstage.vsix";
/** Files whose names start with a dot are passed over, by npm and by us. */
const RENAMED = new Map([
  ["gitignore", ".gitignore"],
  ["yarnrc", ".yarnrc"],
  ["yarnrc.yml", ".yarnrc.yml"],
  ["pages.yml", ".github/workflows/pages.yml"],
]);
/** They would change how an existing project is installed or served. */
const FOR_NEW_PROJECTS = /^(yarnrc|pnpm-|public\/)/;

export interface Written {
  written: string[];
  /** They were there already, and are as they were. */
  kept: string[];
  manifest: Record<string, unknown>;
}

export function writeStarter(dir: string): Written {
  const own = ownManifest();
  const tarball = `vendor/paperstage-${own.version}.tgz`;
  const id = newGameId(path.basename(dir));
  const pinned = (name: string): Record<string, string> => ({
    [name]: own.dependencies[name] ?? own.devDependencies[name]!,
  });
  const manifest = {
    name: id,
    private: true,
    type: "module",
    scripts: {
      dev: "astro dev",
      // Unlike `astro build`, it finds the Node below under Yarn too.
      build: "paperstage build",
      check: "paperstage check",
      test: "playwright test",
      itch: "paperstage pack && paperstage record",
    },
    dependencies: {
      ...pinned("astro"),
      paperstage: `file:${tarball}`,
      ...pinned("solid-js"),
    },
    // Astro needs a newer Node than 20, so npm's scripts run on this one.
    devDependencies: { ...pinned("@playwright/test"), ...pinned("node") },
    allowScripts: { node: true },
  };

  const result: Written = { written: [], kept: [], manifest };
  const put = (name: string, make: (file: string) => void): void => {
    const file = path.join(dir, name);
    const exists = isTaken(file);
    result[exists ? "kept" : "written"].push(name);
    if (exists) return;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    make(file);
  };

  const content = path.join(dir, "content");
  const hasStory = fs.existsSync(content) && walkFiles(content).length > 0;
  if (hasStory) result.kept.push("content/");
  const isProject = isTaken(path.join(dir, "package.json"));
  for (const name of walkFiles(STARTER)) {
    if (isProject && FOR_NEW_PROJECTS.test(name)) continue;
    if (hasStory && name.startsWith("content/")) continue;
    const text = fs.readFileSync(path.join(STARTER, name), "utf8");
    put(RENAMED.get(name) ?? name, (file) =>
      fs.writeFileSync(file, text.replace(/^id: starter\b/m, `id: ${id}`)),
    );
  }
  put("package.json", (file) =>
    fs.writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`),
  );
  // The package is in no registry, and a path to it would not exist where the game is deployed from.
  if (result.written.includes("package.json")) put(tarball, packSelf);
  if (isTaken(BUILT_EXTENSION))
    put(EXTENSION, (file) => fs.copyFileSync(BUILT_EXTENSION, file));
  return result;
}
