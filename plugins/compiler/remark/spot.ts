import type { Diagnostic, Mistake, Place } from "../diagnostics/diagnostic.ts";

/** A place in the file at hand. */
export type Spot = Omit<Place, "file">;

export type Report = (
  mistake: Mistake,
  spot: Spot,
  severity?: Diagnostic["severity"],
) => void;

/** Finds the spots of offsets in a text, which must be asked for in rising order. */
export function spotFinder(text: string): (offset: number) => Spot {
  let line = 1;
  let lineStart = 0;
  return (offset) => {
    for (;;) {
      const end = text.indexOf("\n", lineStart);
      if (end < 0 || end >= offset) break;
      line++;
      lineStart = end + 1;
    }
    return { line, column: offset - lineStart + 1 };
  };
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1))
    count++;
  return count;
}

/** How many of some offsets or lines, in rising order, are at most `limit`. */
export function countUpTo(rising: number[], limit: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[middle]! <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
