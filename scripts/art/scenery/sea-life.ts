// Each of these grows from its origin.
import { seeded } from "../../seeded.ts";
import {
  flat,
  palette,
  piece,
  place,
  strip,
  type Art,
  type Placing,
} from "../paper.ts";
import { around, curve, oval, times, type Point } from "../shapes.ts";

/** One frond, 400 long. */
export function kelp(placing: Placing, colour: string): Art {
  const edge = (side: number): Point[] =>
    times(9, (index) => [
      (index % 2 ? 24 : -24) * (0.4 + index / 10) +
        side * (5 + 22 * Math.sin((index / 8.6) * Math.PI)),
      30 - index * 52,
    ]);
  const shape = curve([...edge(-1), [10, -450], ...edge(1).reverse()]);
  return place(placing, piece(shape, colour, 5));
}

export function weeds(placing: Placing, colours: readonly string[]): Art {
  const between = seeded(`weeds ${placing.x}`);
  const fronds = times(5, (index) => {
    const spread = [-2, 2, -1, 1, 0][index]!;
    return kelp(
      {
        x: spread * 26,
        turn: spread * 11 + between(-4, 4),
        scale: between(0.65, 1.1),
        flip: index % 2 === 0,
      },
      colours[index % colours.length]!,
    );
  });
  return place(placing, fronds);
}

export function coral(placing: Placing, colour: string): Art {
  const shape =
    "M-16 20C-14-20-30-34-62-40C-104-48-100-84-72-76C-52-70-40-56-30-62C-24-76-70-100-66-128C-60-152-36-140-30-116C-26-100-14-92-12-112C-12-134-22-176 2-180C28-180 14-134 14-104C18-84 32-100 38-122C48-150 76-140 68-114C60-90 26-66 34-54C46-48 60-78 82-78C106-74 94-46 66-34C34-22 16-14 18 20Z";
  return place(placing, piece(shape, colour, 5));
}

export function starfish(placing: Placing, colour: string): Art {
  const dots = around([0, 0], 5, [17]).map(([x, y]) => oval(x, y, 3));
  return place(
    placing,
    piece(curve(around([0, 0], 10, [66, 4])), colour, 3),
    flat(dots.join(""), palette.paper, 0.7),
  );
}

export function shell(placing: Placing, colour: string): Art {
  return place(
    placing,
    piece("M-12 8L-8 0L-34-22C-40-62 40-62 34-22L8 0L12 8Z", colour, 3),
    strip("M0-4V-46M-4-5L-19-40M4-5L19-40", "#0003", 2.5),
  );
}

export function pool([x, y]: Point, width: number, colour: string): Art {
  const between = seeded(`pool ${x}`);
  const rim = around(
    [0, 0],
    9,
    times(9, () => between(0.7, 1.2) * width),
  );
  const shape = curve(rim.map(([dx, dy]) => [x + dx, y + dy * 0.13]));
  return [
    piece(shape, colour, 2),
    strip(
      `M${x - width * 0.4} ${y - 3}h${width * 0.45}m-20 11h${width * 0.3}`,
      "#fff8",
      3,
    ),
  ];
}
