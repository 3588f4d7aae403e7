import { readFile } from "node:fs/promises";
import { openPicture, type Facts } from "./inspect.ts";

/** All that decides the bytes of an encoded picture, besides its source. It is part of the file's name. */
export interface Recipe {
  width: number;
  height: number;
  quality: number;
}

const WEBP_LONGEST_SIDE = 16_383;

/** Never larger than a raster source, nor than the stage shows it at the game's resolution. */
export function recipeFor(
  key: string,
  { kind, width, height }: Facts & { width: number; height: number },
  [stageWidth, stageHeight]: readonly [number, number],
): Recipe {
  const covers = /^(backgrounds|masks)\//.test(key);
  const isFlat = kind === "heavy-vector";
  const scale = Math.min(
    covers && isFlat ? Infinity : 1,
    Math.max(stageHeight / height, covers ? stageWidth / width : 0),
    WEBP_LONGEST_SIDE / Math.max(width, height),
  );
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
    // Line art shows its flaws sooner than scenery, and a mask's are magnified. Flat colour hides them.
    quality: (key.startsWith("backgrounds/") ? 82 : 90) - (isFlat ? 12 : 0),
  };
}

export async function encode(
  file: string,
  { width, height, quality }: Recipe,
): Promise<Buffer> {
  const picture = await openPicture(await readFile(file));
  return (
    picture
      .autoOrient()
      .resize(width, height, { fit: "fill" })
      // More effort than this doubles the time to save a few bytes in a hundred.
      .webp({ quality, effort: 2 })
      .toBuffer()
  );
}
