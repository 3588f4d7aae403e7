import { memoise } from "../../../../src/story/maps.ts";
import { countWhile } from "../model/count-while.ts";
import type { Quantity, Range } from "./terms.ts";

/** Up to this many values between a count's landmarks are each told apart. */
const MAX_WINDOW = 5000;
const MARGIN = 12;

/** Parts all the values of a quantity into finitely many ranges, single values wherever the story may care. */
class Cells {
  readonly ranges: Range[];

  constructor({ limits, initial, landmarks, counts }: Quantity) {
    const marks = [initial[0], ...landmarks].sort((a, b) => a - b);
    const low = Math.max(marks[0]! - MARGIN, limits[0]);
    const high = Math.min(marks.at(-1)! + MARGIN, limits[1]);
    const singles =
      counts && high - low <= MAX_WINDOW
        ? Array.from({ length: high - low + 1 }, (_, index) => low + index)
        : marks;
    const starts = [
      limits[0],
      ...new Set(
        singles
          .flatMap((value) => [value, value + 1])
          .filter((start) => start > limits[0] && start <= limits[1]),
      ),
    ];
    this.ranges = starts.map((start, index) => [
      start,
      index + 1 < starts.length ? starts[index + 1]! - 1 : limits[1],
    ]);
  }

  indexOf(value: number): number {
    const below = countWhile(this.ranges, (range) => value > range[1]);
    return Math.min(below, this.ranges.length - 1);
  }

  overlapping([low, high]: Range): number[] {
    const cells = [];
    const last = this.indexOf(high);
    for (let cell = this.indexOf(low); cell <= last; cell++) cells.push(cell);
    return cells;
  }
}

export const cellsOf = memoise((quantity: Quantity) => new Cells(quantity));
