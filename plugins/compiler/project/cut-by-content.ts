import { hash } from "../../../src/story/hash.ts";

interface Cuttable {
  size: number;
  /** What decides whether a cut may follow this item. It should outlast edits elsewhere. */
  key?: string;
}

/**
 * Runs of about `target` in size, and from a half to twice that. Where a cut falls depends on the content around it,
 * never on an offset, so an edit changes the run that it is in and leaves the rest the same.
 */
export function cutByContent(
  items: Cuttable[],
  target: number,
): [start: number, end: number][] {
  const runs: [number, number][] = [];
  let start = 0;
  let total = 0;
  items.forEach(({ size, key }, index) => {
    total += size;
    const chosen =
      total >= target / 2 && key && hash(key) % (target >> 1) < size;
    if (chosen || total >= 2 * target || index === items.length - 1) {
      runs.push([start, index + 1]);
      start = index + 1;
      total = 0;
    }
  });
  return runs;
}
