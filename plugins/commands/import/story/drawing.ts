// Pictures that an engine makes from others as it plays. The import makes each once, as a file.
import fs from "node:fs";
import path from "node:path";
import sharp, { type Sharp } from "sharp";
import { splitExtension } from "../../../compiler/project/asset-index.ts";

export type Size = [width: number, height: number];

export interface Changes {
  flipX?: boolean;
  flipY?: boolean;
  opacity?: number;
  grey?: boolean;
}

/** Only a file that cannot be read as a picture has no size. */
export type Drawing =
  | { size?: Size; file: string; isOpaque?: boolean }
  | { size: Size; colour: string }
  | { size: Size; parts: [x: number, y: number, Drawing][] }
  | ({ size: Size; of: Drawing } & Changes);

export const LARGEST_SIDE = 8192;

export async function measure(folder: string, file: string): Promise<Drawing> {
  // `check` says what is wrong with one that cannot be read.
  const found = await sharp(path.join(folder, file))
    .metadata()
    .catch(() => undefined);
  return found
    ? { file, size: [found.width, found.height], isOpaque: !found.hasAlpha }
    : { file };
}

export const isOpaque = (drawing: Drawing): boolean =>
  "of" in drawing
    ? drawing.opacity === undefined && isOpaque(drawing.of)
    : "file" in drawing && !!drawing.isOpaque;

export function extensionOf(drawing: Drawing): string {
  if ("file" in drawing) return splitExtension(drawing.file)[1];
  return isOpaque(drawing) ? "jpg" : "png";
}

export async function save(
  folder: string,
  drawing: Drawing,
  to: string,
): Promise<void> {
  if ("file" in drawing)
    return fs.copyFileSync(path.join(folder, drawing.file), to);
  const picture = await draw(folder, drawing);
  await (
    isOpaque(drawing)
      ? picture.jpeg({ quality: 95, optimiseCoding: false })
      : picture.png({ compressionLevel: 1 })
  ).toFile(to);
}

const blank = ([width, height]: Size, background = "#0000"): Sharp =>
  sharp({ create: { width, height, channels: 4, background } });

/** Sharp orders the operations of one pipeline by itself, so each part is finished before it is used. */
async function finished(folder: string, drawing: Drawing): Promise<Sharp> {
  const picture = (await draw(folder, drawing))
    .toColourspace("srgb")
    .ensureAlpha();
  const { data, info } = await picture
    .raw()
    .toBuffer({ resolveWithObject: true });
  return sharp(data, {
    raw: { width: info.width, height: info.height, channels: info.channels },
  });
}

async function draw(folder: string, drawing: Drawing): Promise<Sharp> {
  if ("file" in drawing) return sharp(path.join(folder, drawing.file));
  const { size } = drawing;
  if ("colour" in drawing) return blank(size, drawing.colour);
  if ("of" in drawing) {
    const { of, flipX = false, flipY = false, opacity = 1, grey } = drawing;
    const isPlain = "file" in of && opacity === 1;
    const picture = (await (isPlain ? draw : finished)(folder, of))
      .resize(...size, { fit: "fill" })
      .flop(flipX)
      .flip(flipY);
    if (grey) picture.modulate({ saturation: 0 });
    return opacity < 1
      ? picture.linear([1, 1, 1, opacity], [0, 0, 0, 0])
      : picture;
  }
  const overlays = drawing.parts.map(async ([x, y, part]) => {
    const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
    const width = Math.min(x + part.size![0], size[0]) - left;
    const height = Math.min(y + part.size![1], size[1]) - top;
    if (width <= 0 || height <= 0) return [];
    const inside = (await finished(folder, part)).extract({
      left: left - x,
      top: top - y,
      width,
      height,
    });
    return [
      {
        input: await inside.raw().toBuffer(),
        raw: { width, height, channels: 4 as const },
        left,
        top,
      },
    ];
  });
  return blank(size).composite((await Promise.all(overlays)).flat());
}
