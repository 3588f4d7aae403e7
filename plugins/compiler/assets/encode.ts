import { readFile } from "node:fs/promises";
import type { GameFile } from "../project/game-schema.ts";
import { openPicture } from "./inspect.ts";

export type Box = Record<"left" | "top" | "width" | "height", number>;

/** All that decides the bytes of an encoded picture, besides its source. It is part of the file's name. */
export interface Recipe {
  width: number;
  height: number;
  /** Without it, lossless. */
  quality?: number;
  /** The part that is kept, once it has that size. */
  crop?: Box;
}

/** A picture as it was drawn. */
export interface Drawing {
  key: string;
  width: number;
  height: number;
  isVector: boolean;
  /** The height that is scaled to the stage's, if it is more. A character's pictures share theirs. */
  tallest: number;
  /** Of a layer: all that is not transparent. */
  drawn?: Box;
}

const WEBP_LONGEST_SIDE = 16_383;
/** Twice what the stage shows, as a share of its height. */
const PARTICLE_SIDE = 0.16;
/** Around a trimmed layer, for the edge that scaling softens. */
const MARGIN = 3;

/** Never larger than a raster source, nor than the stage shows it at the game's resolution. */
export function recipeFor(
  { key, width, height, isVector, tallest, drawn }: Drawing,
  { resolution: [stageWidth, stageHeight], pixelArt }: GameFile,
): Recipe {
  const covers = /^(backgrounds|cgs|masks)\//.test(key);
  const shown = key.startsWith("particles/")
    ? (PARTICLE_SIDE * stageHeight) / Math.max(width, height)
    : Math.max(stageHeight / tallest, covers ? stageWidth / width : 0);
  const scale = Math.min(
    covers && isVector ? Infinity : 1,
    pixelArt && !isVector ? 1 : shown,
    WEBP_LONGEST_SIDE / Math.max(width, height),
  );
  const scaled = (pixels: number): number =>
    Math.max(1, Math.round(pixels * scale));
  const recipe: Recipe = { width: scaled(width), height: scaled(height) };
  // Line art shows its flaws sooner than scenery, and a mask's are magnified. Flat colour hides them.
  if (!pixelArt)
    recipe.quality =
      (key.startsWith("backgrounds/") ? 82 : 90) - (isVector ? 12 : 0);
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
  { width, height, quality, crop }: Recipe,
): Promise<Buffer> {
  const picture = await openPicture(await readFile(file));
  picture.autoOrient().resize(width, height, { fit: "fill" });
  if (crop) picture.extract(crop);
  // More effort than this doubles the time to save a few bytes in a hundred.
  return picture.webp({ quality, lossless: !quality, effort: 2 }).toBuffer();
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
