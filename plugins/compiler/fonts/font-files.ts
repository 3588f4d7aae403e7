// The fonts that game.yaml names.
import fs from "node:fs/promises";
import path from "node:path";
import {
  Mistake,
  type Diagnostic,
  type Place,
} from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import type { Project } from "../project/project.ts";
import { matchLanguage } from "../../../src/locale/match-language.ts";

const ROLES = ["text", "heading"] as const;
export type Role = (typeof ROLES)[number];

export interface FontFile {
  /** Under content/, as written. */
  file: string;
  place: Place;
}

/** The first bytes of TrueType, OpenType, WOFF and WOFF2. */
const SIGNATURES = ["\0\x01\0\0", "true", "OTTO", "wOFF", "wOF2"];

/** A language's own fonts, or else the game's. */
export function fontsOf(
  project: Project,
  language: string,
): Map<Role, FontFile> {
  const { languages = {}, ...usual } = project.gameFile.fonts;
  const code = matchLanguage([language], Object.keys(languages));
  const own = code ? languages[code] : undefined;
  const fonts = new Map<Role, FontFile>();
  for (const role of ROLES) {
    const file = (own ?? usual)[role];
    const keys = own ? ["fonts", "languages", code!, role] : ["fonts", role];
    if (file) fonts.set(role, { file, place: project.placeInGameFile(keys) });
  }
  return fonts;
}

export function badFont(file: string): Mistake {
  return new Mistake(
    "bad-font",
    `content/${file} is not a font that can be cut down.`,
    "Use one TTF, OTF, WOFF or WOFF2 file, not a collection (TTC). If it is kept in Git LFS, run `git lfs pull`.",
  );
}

export async function readFont(
  project: Project,
  { file, place }: FontFile,
): Promise<{ path: string; bytes: Buffer } | Diagnostic> {
  const wanted = path.posix.normalize(file).normalize("NFC");
  const found = project.files.find((name) => name.normalize("NFC") === wanted);
  if (!found) {
    const fonts = project.files.filter((name) =>
      /\.([ot]tf|woff2?)$/i.test(name),
    );
    return new Mistake(
      "missing-font",
      `There is no file content/${file}.`,
      suggest(file, fonts, "Name a font file by its path under content/."),
    ).at(place);
  }
  const absolute = path.join(project.dir, "content", found);
  const bytes = await fs.readFile(absolute);
  const isFont = SIGNATURES.includes(bytes.toString("latin1", 0, 4));
  return isFont ? { path: absolute, bytes } : badFont(file).at(place);
}
