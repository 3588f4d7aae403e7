// Opens a picture, sound or video to learn its size, and that it is whole.
import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Sharp } from "sharp";
import { isPicture } from "../project/asset-index.ts";
import { isHeavySvg } from "./heavy-svg.ts";
import { inspectMedia, tracksOf, type MediaFacts } from "./inspect-media.ts";

export type Facts =
  | {
      kind: "vector" | "heavy-vector" | "raster";
      width: number;
      height: number;
      isAnimated?: boolean;
    }
  /** One that browsers show and sharp cannot encode again, such as an animated PNG or AVIF. */
  | { kind: "as-is"; width: number; height: number }
  | MediaFacts
  | { kind: "corrupt"; cause: string };

/** Over all the frames of an animation. sharp would hold them in memory at once. */
const MOST_ENCODED_PIXELS = 100e6;

/** sharp is imported on first use: a game whose art is all cached never loads it. */
export async function openPicture(
  bytes: Buffer,
  animated = true,
): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  // No operation is repeated, so the cache of them only costs time.
  sharp.cache(false);
  // Stricter than this, it refuses photographs that every browser shows.
  return sharp(bytes, { failOn: "error", animated });
}

export async function inspect(file: string): Promise<Facts> {
  try {
    return await (isPicture(file) ? inspectPicture(file) : inspectMedia(file));
  } catch (error) {
    const [firstLine] = (error as Error).message.split("\n");
    return {
      kind: "corrupt",
      cause: firstLine!.replace(/^Input buffer/, "it"),
    };
  }
}

async function inspectPicture(file: string): Promise<Facts> {
  const bytes = await readFile(file);
  if (/^(BM|.{4}ftypavis)/s.test(bytes.toString("latin1", 0, 12)))
    return inspectUnknownToSharp(bytes);
  const picture = await openPicture(bytes, false);
  const { format, autoOrient, height, pages = 1 } = await picture.metadata();
  const size = { width: autoOrient.width, height: autoOrient.height };

  if (path.extname(file).toLowerCase() === ".svg") {
    if (format !== "svg") throw new Error(`it is a ${format} file, not SVG`);
    if (!bytes.includes("http://www.w3.org/2000/svg"))
      throw new Error('its <svg> lacks xmlns="http://www.w3.org/2000/svg"');
    const kind = isHeavySvg(bytes.toString()) ? "heavy-vector" : "vector";
    return { kind, ...size };
  }

  // A header can be whole when the pixels are not.
  // Other formats can be decoded small. A PNG cannot, and one column takes all its rows at half the cost of scaling.
  if (format === "png") picture.extract({ left: 0, top: 0, width: 1, height });
  else picture.resize(8, 8, { fit: "fill" });
  await picture.raw().toBuffer();
  const isAnimatedPng =
    format === "png" &&
    bytes.subarray(0, bytes.indexOf("IDAT")).includes("acTL");
  const isLong =
    pages > 1 && pages * size.width * size.height > MOST_ENCODED_PIXELS;
  if (isAnimatedPng || isLong) return { kind: "as-is", ...size };
  return { kind: "raster", ...size, isAnimated: pages > 1 };
}

/** A BMP, or an animated AVIF. */
async function inspectUnknownToSharp(bytes: Buffer): Promise<Facts> {
  const tracks = await tracksOf(bytes);
  const { Width: width, Height: height } =
    tracks.find((it) => it["@type"] === "Video" || it["@type"] === "Image") ??
    {};
  if (!width || !height || tracks[0]?.extra?.IsTruncated === "Yes")
    throw new Error("it is not a whole picture");
  return { kind: "as-is", width, height };
}
