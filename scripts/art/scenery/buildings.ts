// Each of these stands on its origin.
import {
  flat,
  pair,
  palette,
  piece,
  place,
  strip,
  type Art,
  type Placing,
} from "../paper.ts";
import { arch, box, oval, times } from "../shapes.ts";

export interface Paint {
  wall: string;
  roof: string;
  light: string;
}

export function house(placing: Placing, paint: Paint, floors = 2): Art {
  const top = -70 - floors * 62;
  const windows: [number, number][] = [
    [26, -26],
    ...times(floors - 1, (floor): [number, number][] => [
      [-27, -98 - floor * 62],
      [27, -98 - floor * 62],
    ]).flat(),
  ];
  const bars = windows.map(([x, y]) => `M${x} ${y}v-38m-13 21h26`).join("");
  return place(
    placing,
    piece(`M24 ${top}v-46h-4v-10h30v10h-4v70Z`, paint.roof, 3),
    piece(
      `M-60 60L-64 ${top + 36}L0 ${top - 44}L64 ${top + 36}L60 60Z`,
      paint.wall,
      5,
    ),
    flat(
      `M0 ${top - 44}L64 ${top + 36}L60 60H50V${top + 40}Z`,
      palette.shadow,
      0.12,
    ),
    piece(
      `M-80 ${top + 42}L0 ${top - 62}L80 ${top + 42}l-14 9L0 ${top - 32}L-66 ${top + 51}Z`,
      paint.roof,
      4,
    ),
    flat(
      windows.map(([x, y]) => arch(x, y, 26, 38)).join("") +
        oval(0, top + 14, 10),
      paint.light,
    ),
    strip(bars, paint.roof, 2.5),
    flat(arch(-24, 0, 34, 66) + box(-47, 2, 46, 6), paint.roof),
    flat(oval(-14, -28, 2.5) + box(-33, -42, 18, 4), paint.light),
  );
}

export const BELL =
  "M0-100C44-100 54-62 56-24C58 16 66 42 90 62V74H-90V62C-66 42-58 16-56-24C-54-62-44-100 0-100Z";

/** The bell tower of Underwick, 700 high. */
export function tower(placing: Placing, { wall, roof, light }: Paint): Art {
  return place(
    placing,
    strip("M0-620V-706M-24-680H24", roof, 5),
    piece(
      "M-30-706Q-6-724 16-708L32-720V-692L16-702Q-6-688-30-706Z",
      palette.gold,
      2,
    ),
    piece("M-76 40L-62-450H62L76 40Z", wall, 7),
    flat("M30-450H62L76 40H40Z", palette.shadow, 0.15),
    piece("M-88-440C-40-480-14-560 0-650C14-560 40-480 88-440Z", roof, 6),
    flat(arch(0, -312, 76, 112), light),
    strip("M0-424v24", roof, 5),
    place({ y: -368, scale: 0.32 }, flat(BELL + oval(0, 84, 18), roof)),
    piece(box(-80, -308, 160, 15), roof, 4),
    piece(oval(0, -236, 33), palette.sand, 3),
    strip("M14-246L0-236L15-226", roof, 4),
    flat(arch(0, -118, 20, 52) + arch(0, 10, 52, 88), roof),
    flat(
      box(-56, -180, 26, 9) + box(28, -150, 30, 9) + box(-62, -96, 22, 9),
      roof,
      0.3,
    ),
  );
}

export function boat(placing: Placing, hull: string, sail?: string): Art {
  return place(
    placing,
    strip("M0-30V-210", palette.ink, 6),
    sail
      ? piece("M8-204Q84-130 96-56H8ZM-8-176L-84-56H-8Z", sail, 4)
      : strip("M-104-46L0-196L100-40", palette.ink, 2),
    flat("M0-212l40 10l-40 12Z", palette.coral),
    piece("M-116-54Q0-30 110-48Q96 6 60 14H-66Q-104 0-116-54Z", hull, 5),
    strip("M-104-34Q0-14 100-30", palette.paper, 5),
  );
}

export function post(placing: Placing, colour: string): Art {
  return place(
    placing,
    flat(oval(0, 0, 60, 9), palette.shadow, 0.25),
    piece("M-19 2L-15-200L16-208L19 2Z", colour, 5),
    flat("M-16-184L16-190V-164L-16-158Z", palette.paper),
    strip(
      times(6, (notch) => `M-12 ${-136 + notch * 15}h13`).join(""),
      palette.sand,
      2.5,
    ),
  );
}

export function lamp(placing: Placing, iron: string): Art {
  return place(
    placing,
    flat(oval(0, -440, 104), palette.gold, 0.16),
    flat(oval(0, -440, 70), palette.gold, 0.2),
    piece("M-22 0V-60L-8-84V-384L-26-400H26L8-384V-84L22-60V0Z", iron, 5),
    flat("M-24-400L-36-474H36L24-400Z", "#ffe49a"),
    pair(strip("M24-400L36-474M0-400V-474", iron, 5)),
    piece(`M-50-472L0-514L50-472Z${oval(0, -520, 9)}`, iron, 4),
  );
}
