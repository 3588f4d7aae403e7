// What every card's picture is made on. The origin is its centre.
import {
  flat,
  palette,
  piece,
  place,
  sheet,
  strip,
  type Art,
} from "../paper.ts";
import { around, box, oval, polygon, sparkle, times } from "../shapes.ts";

export function card(ground: string, ...art: Art[]): string {
  return sheet(
    300,
    360,
    flat(box(0, 0, 300, 360), ground),
    place({ x: 150, y: 180 }, art),
  );
}

/** A strip of sea from `y` to the bottom edge. */
export function water(y: number, colour: string, shift = 0): string {
  const crests = "q30 30 60 0".repeat(7);
  return piece(`M${-210 + shift} ${y}${crests}V240H-210Z`, colour, 3);
}

export function glow(colour: string, y = -10): string {
  return flat(oval(0, y, 122), colour, 0.3);
}

export function bubbles(x: number, y: number): string {
  const rings = oval(x, y, 9) + oval(x + 14, y - 30, 6) + oval(x, y - 52, 4);
  return strip(rings, `${palette.paper}aa`, 3);
}

export function stars(...points: [number, number][]): string {
  const shapes = points.map(([x, y], at) => sparkle(x, y, 15 - (at % 3) * 3));
  return flat(shapes.join(""), palette.paper);
}

export const seabed: Art = piece(
  "M-160 136Q-80 112 0 134T160 124V190H-160Z",
  palette.sand,
  4,
);

/** It looks the same upside down. */
export function back(ground: string, trim: string): string {
  const half = [
    times(3, (row) =>
      strip(`M-105 ${128 + row * 22}${"q21 20 42 0".repeat(5)}`, trim, 6),
    ),
  ];
  return sheet(
    300,
    434,
    flat(box(0, 0, 300, 434), ground),
    strip(box(16, 16, 268, 402), palette.paper, 4),
    place(
      { x: 150, y: 217 },
      half,
      place({ turn: 180 }, half),
      piece(polygon(around([0, 0], 4, [104])), palette.night, 4),
      strip(polygon(around([0, 0], 4, [86])), trim, 4),
      piece(sparkle(0, 0, 56), palette.paper, 2),
    ),
  );
}
