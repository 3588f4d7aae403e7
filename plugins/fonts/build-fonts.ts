// Cuts a game's fonts down to what one language shows.
import { createHash } from "node:crypto";
import path from "node:path";
import { shortHash, type AssetCache } from "../assets/cache.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import type { Project } from "../project/project.ts";
import { charactersOf } from "./characters.ts";
import { badFont, fontsOf, readFont, type Role } from "./font-files.ts";

export interface BuiltFonts {
  urls: Partial<Record<Role, string>>;
  /** From each URL to the file on disk. */
  files: Map<string, string>;
  diagnostics: Diagnostic[];
}

/** `project` is in the language. Without a cache, as for the dev server, fonts are served whole. */
export async function buildFonts(
  project: Project,
  strings: Record<string, string>,
  cache?: AssetCache,
): Promise<BuiltFonts> {
  const built: BuiltFonts = { urls: {}, files: new Map(), diagnostics: [] };
  let characters: string | undefined;

  for (const [role, named] of fontsOf(project, project.game.language)) {
    const font = await readFont(project, named);
    if (!("bytes" in font)) {
      built.diagnostics.push(font);
      continue;
    }
    let file = font.path;
    let name = shortHash(file) + path.extname(file).toLowerCase();
    if (cache) {
      const text = (characters ??= charactersOf(project, strings));
      const hash = createHash("sha256").update(font.bytes).digest("hex");
      name = `${shortHash(hash + text)}.woff2`;
      file = await cache.product(name, () =>
        subset(font.bytes, text).catch(() => {
          built.diagnostics.push(badFont(named.file).at(named.place));
          return Buffer.alloc(0);
        }),
      );
    }
    built.urls[role] = `assets/${name}`;
    built.files.set(`assets/${name}`, file);
  }
  return built;
}

async function subset(font: Buffer, text: string): Promise<Buffer> {
  const { default: subsetFont } = await import("subset-font");
  return subsetFont(font, text, { targetFormat: "woff2" });
}
