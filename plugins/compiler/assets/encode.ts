import { readFile } from "node:fs/promises";
import type { GameFile } from "../project/game-schema.ts";
import { openPicture } from "./inspect.ts";

export type Box = Record<"left" | "top" | "width" | "height", number>;

/** All that decides the bytes of an encoded picture, besides its source. It is part of the file's name. */
export interface Recipe {
  width: number;
  height: number;
  format: "avif" | "webp";
  /** Without it, lossless. */
  quality?: number;
  effort: number;
  /** The part that is kept, once it has that size. */
  crop?: Box;
}

/** A picture as it was drawn. */
export interface Drawing {
  key: string;
  width: number;
  height: number;
  isVector: boolean;
  isAnimated: boolean;
  /** The height that is scaled to the stage's, if it is more. A character's pictures share theirs. */
  tallest: number;
  /** Of a layer: all that is not transparent. */
  drawn?: Box;
}

/** WebP's limit, and within AVIF's. */
const LONGEST_SIDE = 16_383;
/** Twice what the stage shows, as a share of its height. */
const PARTICLE_SIDE = 0.16;
/** Around a trimmed layer, for the edge that scaling softens. */
const MARGIN = 3;

/** Judged by eye, magnified as a phone shows them. Line art shows its flaws sooner than scenery, and a mask's are magnified. */
const QUALITY: Record<string, number> = { backgrounds: 47, cgs: 50, masks: 75 };
const FIGURE_QUALITY = 57;
const HIGHER_BY = 20;
/** The longest side of the blur that stands in for a picture. */
const PLACEHOLDER_SIDE = 16;

/** sharp writes no animated AVIF, and a lossless one is larger than WebP. */
function compressionFor(
  { key, isAnimated }: Drawing,
  { pixelArt, pictureQuality }: GameFile,
): Pick<Recipe, "format" | "quality" | "effort"> {
  if (pixelArt) return { format: "webp", effort: 2 };
  if (isAnimated) return { format: "webp", quality: 85, effort: 2 };
  const ofScenery = QUALITY[key.split("/")[0]!];
  return {
    format: "avif",
    quality:
      (ofScenery ?? FIGURE_QUALITY) +
      (pictureQuality === "high" ? HIGHER_BY : 0),
    // Each step nearly doubles the time. Only smooth scenery repays it.
    effort: ofScenery ? 3 : 1,
  };
}

/** Never larger than a raster source, nor than the stage shows it at the game's resolution. */
export function recipeFor(drawing: Drawing, gameFile: GameFile): Recipe {
  const { key, width, height, isVector, tallest, drawn } = drawing;
  const {
    resolution: [stageWidth, stageHeight],
    pixelArt,
  } = gameFile;
  const covers = /^(backgrounds|cgs|masks)\//.test(key);
  const shown = key.startsWith("particles/")
    ? (PARTICLE_SIDE * stageHeight) / Math.max(width, height)
    : Math.max(stageHeight / tallest, covers ? stageWidth / width : 0);
  const scale = Math.min(
    covers && isVector ? Infinity : 1,
    pixelArt && !isVector ? 1 : shown,
    LONGEST_SIDE / Math.max(width, height),
  );
  const scaled = (pixels: number): number =>
    Math.max(1, Math.round(pixels * scale));
  const recipe: Recipe = {
    width: scaled(width),
    height: scaled(height),
    ...compressionFor(drawing, gameFile),
  };
  if (!drawn) return recipe;

  const left = Math.max(0, scaled(drawn.left) - MARGIN);
  const top = Math.max(0, scaled(drawn.top) - MARGIN);
  const right = Math.min(
    recipe.width,
    scaled(drawn.left + drawn.width) + MARGIN,
  );
  const bottom = Math.min(
    recipe.height,
    scaled(drawn.top + drawn.height) + MARGIN,
  );
  return {
    ...recipe,
    crop: { left, top, width: right - left, height: bottom - top },
  };
}

export async function encode(
  file: string,
  { width, height, format, quality, effort, crop }: Recipe,
): Promise<Buffer> {
  const picture = await openPicture(await readFile(file));
  picture.autoOrient().resize(width, height, { fit: "fill" });
  if (crop) picture.extract(crop);
  return picture[format]({ quality, lossless: !quality, effort }).toBuffer();
}

/** About 100 bytes of WebP. */
export async function placeholderOf(file: string): Promise<Buffer> {
  const picture = await openPicture(await readFile(file), false);
  return picture
    .autoOrient()
    .resize(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, { fit: "inside" })
    .blur(0.8)
    .webp({ quality: 50 })
    .toBuffer();
}

/** The smallest box around all that is not transparent, in any frame. */
export async function drawnPartOf(file: string): Promise<Box> {
  const picture = await openPicture(await readFile(file));
  const { data, info } = await picture
    .autoOrient()
    .ensureAlpha()
    .extractChannel("alpha")
    .raw()
    .toBuffer({ resolveWithObject: true });
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let row = 0; row < info.height; row++) {
    const pixels = data.subarray(row * info.width, (row + 1) * info.width);
    const first = pixels.findIndex(Boolean);
    if (first < 0) continue;
    const y = row % (info.pageHeight ?? info.height);
    [left, right] = [
      Math.min(left, first),
      Math.max(right, pixels.findLastIndex(Boolean)),
    ];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return right < 0
    ? { left: 0, top: 0, width: 1, height: 1 }
    : { left, top, width: right - left + 1, height: bottom - top + 1 };
}
