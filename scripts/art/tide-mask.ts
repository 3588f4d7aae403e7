import { flat, sheet } from "./paper.ts";
import { box, times } from "./shapes.ts";

const ROWS = 60;
const CRESTS = "q120 110 240 0".repeat(9);

/** A mask's light parts change first, so this one brings a picture in like rising water. */
export const tide = sheet(
  1920,
  1080,
  flat(box(0, 0, 1920, 1080), "#000"),
  times(ROWS, (row) => {
    const grey = Math.round((255 * (row + 1)) / ROWS);
    return flat(
      `M${-row * 4} ${row * 19 - 60}${CRESTS}V1140H-240Z`,
      `rgb(${grey},${grey},${grey})`,
    );
  }),
);
