// The rests since the last answer. As differences they are nearly all 1, and compress to little.
import type { Body } from "../format.ts";

export interface Stop {
  readonly context: string;
  readonly index: number;
}

export function encodePath(stops: readonly Stop[]): Body["path"] {
  const path: Body["path"] = [];
  let last: Stop = { context: "", index: 0 };
  for (const stop of stops) {
    if (stop.context !== last.context) path.push(stop.context);
    path.push(stop.index - last.index);
    last = stop;
  }
  return path;
}

export function decodePath(path: Body["path"]): Stop[] {
  const stops: Stop[] = [];
  let context = "";
  let index = 0;
  for (const part of path) {
    if (typeof part === "string") context = part;
    else stops.push({ context, index: (index += part) });
  }
  return stops;
}

/** How often the saved line was reached under the same calls, since the last answer and within the last `steps`. */
export function lapOf(path: Body["path"], steps: number): number {
  const stops = decodePath(path);
  const last = stops.at(-1);
  return stops
    .slice(Math.max(stops.length - steps, 0))
    .filter((it) => it.context === last!.context && it.index === last!.index)
    .length;
}
