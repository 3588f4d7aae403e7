// Cuts a game's fonts down to what one language shows.
import { createHash } from "node:crypto";
import path from "node:path";
import type { AssetCache } from "../assets/cache.ts";
import { shortHash } from "../project/short-hash.ts";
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

/** The OpenType features that shaping turns on, and a few that CSS can. The other variants are a third of a CJK font's cut. */
const FEATURES = [
  "rvrn ccmp locl liga clig calt rlig rclt kern mark mkmk curs dist",
  "ltra ltrm rtla rtlm frac numr dnom smcp onum lnum tnum pnum",
  // Joined scripts.
  "isol init medi med2 fina fin2 fin3 mset stch",
  // The scripts of South and Southeast Asia.
  "nukt akhn rphf rkrf pref blwf abvf half pstf vatu cjct cfar",
  "pres abvs blws psts haln abvm blwm",
  // Hangul, and East Asian spacing and vertical lines.
  "ljmo vjmo tjmo chws vchw halt vhal palt vpal vert vrt2 vkrn",
].flatMap((group) => group.split(" "));

/** In the `name` table: the copyright, trademark, maker, designer and licence, which most licences require to stay. */
const LEGAL_NAMES = [0, 7, 8, 9, 11, 12, 13, 14];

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
      name = `${shortHash(hash + text + FEATURES.join() + LEGAL_NAMES.join())}.woff2`;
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
  // Apart from the call, because the library's types lack the last two.
  const options = {
    targetFormat: "woff2" as const,
    keepFeatures: FEATURES,
    noHinting: true,
    preserveNameIds: LEGAL_NAMES,
  };
  return subsetFont(font, text, options);
}
