import type { Station } from "./stations.ts";

/** A part of the map that is laid out by itself. */
export interface Sheet {
  readonly number: number;
  readonly title: string;
  readonly stations: Station[];
}

/** A story with no more stations than this is drawn whole. */
const ONE_SHEET = 90;
const SHEET_SIZE = 40;

/** One drawing of thousands of boxes cannot be read, so a large story is cut like an atlas, between files where it can be. */
export function cutIntoSheets(stations: Station[]): Sheet[] {
  const size = stations.length <= ONE_SHEET ? ONE_SHEET : SHEET_SIZE;
  const files = new Map<string, Station[]>();
  for (const station of stations) {
    if (!files.has(station.file)) files.set(station.file, []);
    files.get(station.file)!.push(station);
  }

  const groups: Station[][] = [];
  for (const file of files.values()) {
    const even = Math.ceil(file.length / Math.ceil(file.length / size));
    for (let start = 0; start < file.length; start += even) {
      const piece = file.slice(start, start + even);
      const last = groups.at(-1);
      if (last && last.length + piece.length <= size) last.push(...piece);
      else groups.push(piece);
    }
  }
  return groups.map((stations, index) => {
    const [first, last] = [stations[0]!, stations.at(-1)!];
    const title =
      first.file === last.file
        ? `${first.file}:${first.line}–${last.line}`
        : `${first.file} … ${last.file}`;
    return { number: index + 1, title, stations };
  });
}
