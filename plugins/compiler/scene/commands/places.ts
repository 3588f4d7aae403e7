// Where a figure stands, and points on a picture.
import type { Place, Point } from "../../../../src/story/screen.ts";
import { own } from "../../../../src/story/values.ts";
import { unknownWord } from "../../diagnostics/suggest.ts";
import type { Reading } from "./parameters.ts";
import { readPercent } from "./units.ts";

export const POSITIONS: Record<string, number> = {
  "far-left": 12,
  left: 27,
  center: 50,
  centre: 50,
  right: 73,
  "far-right": 88,
};

export const SIDES: Record<string, Point> = {
  left: { x: 0 },
  right: { x: 100 },
  top: { y: 0 },
  bottom: { y: 100 },
  center: { x: 50, y: 50 },
  centre: { x: 50, y: 50 },
};

// Adding zero turns -0 into 0, which JSON would do later.
const percentage = (text = ""): number | undefined =>
  /^-?\d*\.?\d+%$/.test(text) ? parseFloat(text) + 0 : undefined;

export function findPlace(
  text: string,
  { compilation }: Reading,
): number | Place | undefined {
  return (
    percentage(text) ??
    own(compilation.context.positions, text) ??
    own(POSITIONS, text)
  );
}

export const xOf = (place: number | Place): number =>
  typeof place === "number" ? place : place.x;

/** A position, and with `withHeight` any height after it. */
export function readPlace(
  reading: Reading,
  withHeight: boolean,
): number | Place {
  const { compilation, words } = reading;
  const { text } = words.shift()!;
  const place = findPlace(text, reading);
  if (place === undefined)
    throw unknownWord(
      `\`${text}\` is not a named position, or a percentage such as 35%.`,
      text,
      Object.keys({ ...POSITIONS, ...compilation.context.positions }),
    );
  if (!withHeight) return xOf(place);
  const y = words[0]?.text === "bottom" ? "bottom" : percentage(words[0]?.text);
  if (y === undefined) return place;
  words.shift();
  return { ...(typeof place === "number" ? { x: place } : place), y };
}

export function readPoint({ words }: Reading): Point {
  const { text } = words.shift()!;
  if (readPercent(text) === undefined) {
    const side = own(SIDES, text);
    if (side) return side;
    const message = `\`${text}\` is not a side of the picture, or a percentage such as 70%.`;
    throw unknownWord(message, text, Object.keys(SIDES));
  }
  if (readPercent(words[0]?.text ?? "") === undefined) return parseFloat(text);
  return { x: parseFloat(text), y: parseFloat(words.shift()!.text) };
}
