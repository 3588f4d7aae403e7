// This package, as the tarball that a new project depends on.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createSync } from "tar";
import { PACKAGE_ROOT } from "../../compiler/project/package-root.ts";

interface Manifest {
  version: string;
  files: string[];
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

export const ownManifest = (): Manifest =>
  JSON.parse(fs.readFileSync(path.join(PACKAGE_ROOT, "package.json"), "utf8"));

export function packSelf(file: string): void {
  // lib/ is compiled already, and npm would ask the writer to approve `prepare`.
  const manifest = { ...ownManifest(), scripts: undefined };
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "paperstage-"));
  const folder = path.join(cwd, "package");
  try {
    for (const name of ["LICENSE", "README.md", ...manifest.files])
      fs.cpSync(path.join(PACKAGE_ROOT, name), path.join(folder, name), {
        recursive: true,
      });
    fs.writeFileSync(
      path.join(folder, "package.json"),
      JSON.stringify(manifest, null, 2),
    );
    createSync({ file, cwd, gzip: true, portable: true }, ["package"]);
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}
