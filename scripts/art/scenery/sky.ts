// What is behind everything: the sheet itself, the sky, and the lines of land and water.
import { seeded } from "../../seeded.ts";
import {
  flat,
  grain,
  palette,
  piece,
  place,
  sheet,
  type Art,
  type Placing,
} from "../paper.ts";
import { box, curve, oval, sparkle, times, type Point } from "../shapes.ts";

const WHOLE = box(0, 0, 1920, 1080);
export const MOONLIGHT = ["#232a52", "#29356a", "#2c4a7a", "#386a89"];

/** A phone held upright sees only the middle 500 units, so the subject goes there. */
export function background(colour: string, ...art: Art[]): string {
  return sheet(1920, 1080, flat(WHOLE, colour), art, grain(WHOLE));
}

/** Discs around a light, from the outermost in. */
export function halo(
  [x, y]: Point,
  inner: number,
  step: number,
  colours: readonly string[],
): Art {
  return colours.map((colour, index) => {
    const radius = inner + step * (colours.length - 1 - index) ** 1.25;
    return piece(oval(x, y, radius), colour, 7);
  });
}

export function moon([x, y]: Point, radius: number): Art {
  const craters =
    oval(-42, -30, 17) + oval(38, 34, 23) + oval(52, -34, 9) + oval(-52, 36, 8);
  return [
    piece(oval(x, y, radius), "#fbefcd", 9),
    place({ x, y, scale: radius / 100 }, flat(craters, "#efdcb0")),
  ];
}

export function stars(count: number, lowest: number): Art {
  const between = seeded("stars");
  const shapes = times(count, (index) => {
    const x = Math.round(between(0, 1920));
    const y = Math.round(between(20, lowest));
    return index % 4 ? oval(x, y, 2.5) : sparkle(x, y, between(8, 16));
  });
  return flat(shapes.join(""), palette.paper, 0.8);
}

export function cloud(placing: Placing, colour: string): Art {
  const shape =
    "M-220 0a26 26 0 0 1 0-52h50a56 56 0 0 1 84-44a78 78 0 0 1 148 14a46 46 0 0 1 68 38h80a22 22 0 0 1 0 44Z";
  return place(placing, piece(shape, colour, 8));
}

export function gulls(colour: string, ...flock: Placing[]): Art {
  const shape = "M-40-10Q-16-24 0-2Q18-28 44-18Q18-14 1 10Q-16-12-40-10Z";
  return flock.map((placing) => place(placing, piece(shape, colour, 2)));
}

/** Ground that rolls about the height `y`, and fills the picture below it. */
export function ground(y: number, swell: number, colour: string): Art {
  const between = seeded(`ground ${y}`);
  const crest = times(9, (index): Point => [
    index * 290 - 200 + between(-50, 50),
    y + between(0.3, 1) * swell * (index % 2 ? 1 : -1),
  ]);
  return piece(curve([...crest, [2400, 1400], [-500, 1400]]), colour, 11);
}

/** A row of waves, `width` from crest to crest. */
export function waves(y: number, width: number, colour: string): Art {
  const start = -Math.round(seeded(`waves ${y}`)(20, width));
  const wave = `c${width * 0.15} ${width * 0.24} ${width * 0.75} ${width * 0.26} ${width} 0`;
  const row = wave.repeat(Math.ceil(1940 / width) + 1);
  return piece(`M${start} ${y}${row}V1120H${start}Z`, colour, 9);
}

/** Light on water, in a column below (x, y). */
export function glitter([x, y]: Point, rows: number, colour: string): Art {
  const between = seeded(`glitter ${y}`);
  const glints = times(rows, (row) =>
    oval(x + between(-50, 50), y + row * 19, between(30, 110), 3.5),
  );
  return flat(glints.join(""), colour, 0.75);
}
