// The installed app's icons, and the picture of a shared link.
import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import {
  Mistake,
  type Diagnostic,
} from "../../compiler/diagnostics/diagnostic.ts";
import type { Project } from "../../compiler/project/project.ts";
import { shortHash } from "../../compiler/project/short-hash.ts";

export const BACKDROP = "#14121c";

/** A paper theatre: two curtains, a moon and a stage. */
const EMBLEM = Buffer.from(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="630" height="630">
    <path d="M0 0h64v64H0z" fill="${BACKDROP}"/>
    <path d="M12 13h19c-1 13-6 20-13 24l3 9h-9zM52 13H33c1 13 6 20 13 24l-3 9h9z" fill="#e2725b"/>
    <circle cx="32" cy="37" r="5" fill="#f6efe2"/>
    <path d="M10 48h44v4H10z" fill="#f6efe2"/>
  </svg>`,
);

export interface Pictures {
  urls: Record<"small" | "large" | "maskable" | "share", string>;
  /** By URL, relative to the page. */
  files: Map<string, Buffer>;
  diagnostics: Diagnostic[];
}

/** The dev server asks on every save. */
let latest: { stamp: string; pictures: Promise<Pictures> } | undefined;

export async function makePictures(project: Project): Promise<Pictures> {
  const { icon, shareImage = sceneryOf(project) } = project.gameFile;
  const sources = [icon, shareImage].map((file) => {
    const source = file && path.join(project.dir, "content", file);
    return [source, source && existsSync(source) && statSync(source).ctimeMs];
  });
  const stamp = JSON.stringify(sources);
  if (latest?.stamp !== stamp)
    latest = { stamp, pictures: draw(project, icon, shareImage) };
  return latest.pictures;
}

async function draw(
  project: Project,
  iconFile?: string,
  shareFile?: string,
): Promise<Pictures> {
  const { default: sharp } = await import("sharp");
  const files = new Map<string, Buffer>();
  const diagnostics: Diagnostic[] = [];

  async function read(file?: string): Promise<Buffer | undefined> {
    if (file === undefined) return undefined;
    try {
      const bytes = await readFile(path.join(project.dir, "content", file));
      await sharp(bytes, { failOn: "error" }).resize(8, 8).raw().toBuffer();
      return bytes;
    } catch {
      diagnostics.push(unreadable(project, file));
      return undefined;
    }
  }

  /** A `margin` keeps the picture clear of the edges, where a phone may crop it. */
  async function render(
    source: Buffer,
    [width, height]: [number, number],
    { margin = 0, whole = false },
  ): Promise<string> {
    const format = width === height ? "png" : "jpg";
    const bytes = await sharp(source, { failOn: "error", autoOrient: true })
      .resize(width - 2 * margin, height - 2 * margin, {
        fit: whole ? "contain" : "cover",
        background: BACKDROP,
      })
      .flatten({ background: BACKDROP })
      .extend({ ...sides(margin), background: BACKDROP })
      .toFormat(format === "png" ? "png" : "jpeg")
      .toBuffer();
    const url = `icons/${shortHash(bytes)}.${format}`;
    files.set(url, bytes);
    return url;
  }

  const icon = (await read(iconFile)) ?? EMBLEM;
  const scenery = await read(shareFile);
  const [small, large, maskable, share] = await Promise.all([
    render(icon, [192, 192], { whole: true }),
    render(icon, [512, 512], { whole: true }),
    render(icon, [512, 512], { whole: true, margin: 52 }),
    render(scenery ?? icon, [1200, 630], { whole: !scenery }),
  ]);
  return { urls: { small, large, maskable, share }, files, diagnostics };
}

const sides = (size: number): Record<string, number> => ({
  top: size,
  right: size,
  bottom: size,
  left: size,
});

/** The title's background only: any other might give the story away. */
function sceneryOf({ assets, gameFile }: Project): string | undefined {
  return assets.get(`backgrounds/${gameFile.titleScreen.background}`);
}

function unreadable(project: Project, file: string): Diagnostic {
  const { icon, shareImage } = project.gameFile;
  const key =
    file === icon ? "icon" : shareImage ? "shareImage" : "titleScreen";
  return new Mistake(
    "bad-picture",
    `content/${file} is missing, or is not a picture.`,
    "Name a PNG, JPEG, WebP or SVG file by its path under content/, such as icon.png.",
  ).at(project.placeInGameFile([key]));
}
