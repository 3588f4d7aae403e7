// Opens a picture, sound or video to learn its size, and that it is whole.
import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Sharp } from "sharp";
import { isPicture } from "../project/asset-index.ts";
import { isCutShort } from "./cut-short.ts";
import { isHeavySvg } from "./heavy-svg.ts";

export type Facts =
  | {
      kind: "vector" | "heavy-vector" | "raster";
      width: number;
      height: number;
    }
  /** An animated PNG. sharp would keep only its first frame. */
  | { kind: "apng"; width: number; height: number }
  | { kind: "media"; container: string; seconds: number; channels: number }
  | { kind: "corrupt"; cause: string };

/** sharp is imported on first use: a game whose art is all cached never loads it. */
export async function openPicture(bytes: Buffer): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  // No operation is repeated, so the cache of them only costs time.
  sharp.cache(false);
  // Stricter than this, it refuses photographs that every browser shows.
  return sharp(bytes, { failOn: "error", animated: true });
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
  const picture = await openPicture(bytes);
  const { format, autoOrient, pageHeight, height } = await picture.metadata();
  const size = {
    width: autoOrient.width,
    height: pageHeight ?? autoOrient.height,
  };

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
  const animated =
    format === "png" &&
    bytes.subarray(0, bytes.indexOf("IDAT")).includes("acTL");
  return { kind: animated ? "apng" : "raster", ...size };
}

async function inspectMedia(file: string): Promise<Facts> {
  const { parseBuffer } = await import("music-metadata");
  const bytes = await readFile(file);
  // With no name to go by, the parser judges by the content, as browsers do.
  const { format } = await parseBuffer(bytes, undefined, {
    duration: true,
    skipCovers: true,
  }).catch(() => {
    throw new Error("it is not a whole sound or video file");
  });
  if (!format.container || !(format.codec || format.hasVideo))
    throw new Error("it holds no sound or video");
  const { container, duration } = format;
  if (isCutShort(bytes) || (container === "WAVE" && !duration))
    throw new Error("it is cut short");
  return {
    kind: "media",
    container,
    seconds: duration ?? 0,
    channels: format.numberOfChannels ?? 2,
  };
}
