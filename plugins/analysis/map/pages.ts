import { groupBy } from "../../../src/story/maps.ts";
import type { Box } from "./boxes.ts";

/** A part of the map that is laid out by itself. */
export interface Page {
  readonly number: number;
  readonly title: string;
  readonly boxes: Box[];
}

/** A story with no more boxes than this is drawn whole. */
const ONE_PAGE = 90;
const PAGE_SIZE = 40;

/** One drawing of thousands of boxes cannot be read, so a large story is cut like an atlas, between files where it can be. */
export function cutIntoPages(boxes: readonly Box[]): Page[] {
  const size = boxes.length <= ONE_PAGE ? ONE_PAGE : PAGE_SIZE;
  const files = groupBy(boxes, ({ file }) => file);

  const groups: Box[][] = [];
  for (const file of files.values()) {
    const even = Math.ceil(file.length / Math.ceil(file.length / size));
    for (let start = 0; start < file.length; start += even) {
      const piece = file.slice(start, start + even);
      const last = groups.at(-1);
      if (last && last.length + piece.length <= size) last.push(...piece);
      else groups.push(piece);
    }
  }
  return groups.map((boxes, index) => {
    const [first, last] = [boxes[0]!, boxes.at(-1)!];
    const title =
      first.file === last.file
        ? `${first.file}:${first.line}–${last.line}`
        : `${first.file} … ${last.file}`;
    return { number: index + 1, title, boxes };
  });
}
