// The view from Saltmarrow: at sunset and at dawn.
import { seeded } from "../../seeded.ts";
import {
  flat,
  pair,
  palette,
  piece,
  place,
  strip,
  type Art,
} from "../paper.ts";
import { box, times } from "../shapes.ts";
import { boat, house, lamp, tower } from "./buildings.ts";
import { background, cloud, glitter, gulls, halo, waves } from "./sky.ts";

export interface Hour {
  /** From the top of the sky down to the sun. */
  sky: readonly string[];
  /** From the horizon to the quay. */
  sea: readonly string[];
  hills: readonly [far: string, near: string];
  walls: readonly string[];
  roof: string;
  windows: string;
  clouds: string;
}

export const SUNSET: Hour = {
  sky: [
    "#4a3566",
    "#74406f",
    "#a84f6c",
    "#d96a5f",
    "#ee9159",
    "#f6b96a",
    "#fdebb9",
  ],
  sea: ["#5a8a96", "#3f7489", "#2d5a78", "#25456a"],
  hills: ["#66406c", "#3f2f5a"],
  walls: ["#e9b48f", "#c9605a", "#f0d3ac", "#5d8a96", "#96557a"],
  roof: "#2e2448",
  windows: "#ffdf8a",
  clouds: "#f3a583",
};

export const DAWN: Hour = {
  sky: [
    "#8fc1c9",
    "#b5d5cf",
    "#e3dfcb",
    "#f7d3b8",
    "#f9c6a0",
    "#fbdc9a",
    "#fffae2",
  ],
  sea: ["#a9d6c8", "#7dbbb5", "#559ca3", "#3f7f8c"],
  hills: ["#8fb39c", "#5c917f"],
  walls: [palette.paper, palette.coral, "#f6d58a", palette.foam, "#e9a9a0"],
  roof: "#6a4059",
  windows: "#4d7f94",
  clouds: "#fffaf0",
};

function headland(hour: Hour, name: string): Art {
  const between = seeded(name);
  const terrace = (count: number, y: number, scale: number): Art =>
    times(count, (index) =>
      house(
        {
          x: 30 + index * 128 * scale,
          y: y + index * index * 5 + index * 14,
          scale: scale * between(0.92, 1.08),
          turn: between(-3, 3),
        },
        {
          wall: hour.walls[(index + name.length + count) % hour.walls.length]!,
          roof: hour.roof,
          light: hour.windows,
        },
        between(0, 1) > 0.55 ? 3 : 2,
      ),
    );
  return [
    terrace(5, 400, 0.62),
    piece(
      "M-40 390C200 390 380 480 500 580Q580 640 720 680V760H-40Z",
      hour.hills[0],
      10,
    ),
    terrace(4, 610, 0.95),
    piece(
      "M-40 606C160 606 380 660 470 720Q520 760 600 800V900H-40Z",
      hour.hills[1],
      10,
    ),
  ];
}

export function harbour(hour: Hour): string {
  const [top, ...bands] = hour.sky;
  const { roof, sea } = hour;
  const stones = times(13, (index) => box(index * 152 - 20, 950, 144, 44));
  return background(
    top!,
    halo([960, 560], 150, 112, bands),
    cloud({ x: 560, y: 230, scale: 0.9 }, hour.clouds),
    cloud({ x: 1370, y: 170, scale: 0.7, flip: true }, hour.clouds),
    cloud({ x: 1290, y: 470, scale: 0.5 }, hour.clouds),
    gulls(
      palette.paper,
      { x: 1090, y: 250 },
      { x: 1170, y: 300, scale: 0.7 },
      { x: 800, y: 130, scale: 0.8, turn: -14 },
    ),
    tower(
      { x: 960, y: 800, scale: 0.52, turn: 3 },
      { wall: roof, roof, light: bands.at(-1)! },
    ),
    waves(612, 64, sea[0]!),
    glitter([960, 648], 3, bands.at(-1)!),
    headland(hour, "west"),
    place({ x: 1920, y: 20, flip: true }, headland(hour, "eastern")),
    waves(706, 96, sea[1]!),
    boat({ x: 1290, y: 790, scale: 0.9, turn: 3 }, palette.red, palette.paper),
    waves(780, 130, sea[2]!),
    boat({ x: 600, y: 868, scale: 1.1, turn: -4 }, palette.gold),
    waves(858, 176, sea[3]!),
    lamp({ x: 1690, y: 960, scale: 1.1 }, roof),
    [150, 400].map((x) =>
      place(
        { x, y: 950 },
        pair(piece("M-1 4V-96Q44-96 44-74Q44-62 26-58L32 4Z", roof, 4)),
      ),
    ),
    strip("M176 896Q276 950 374 896", palette.sand, 9),
    piece(box(-40, 940, 2000, 200), roof, 12),
    flat(stones.join(""), palette.coral, 0.22),
  );
}
