import { palette, piece, place, strip, type Art } from "../paper.ts";
import { oval } from "../shapes.ts";
import { boat, house, tower } from "./buildings.ts";
import { background, cloud, halo, waves } from "./sky.ts";

function breaker(x: number, y: number, scale: number, colour: string): Art {
  const curl =
    "M-520 400C-400 200-330-260 20-300C200-316 300-190 250-90C220-150 130-170 70-110C-10-20 60 260 420 400Z";
  const spray = [
    [-150, -250, 26],
    [-90, -284, 34],
    [-20, -300, 40],
    [56, -300, 42],
    [130, -280, 42],
    [194, -240, 38],
    [238, -184, 32],
    [254, -126, 24],
    [300, -90, 10],
    [322, -150, 13],
    [280, -44, 7],
  ] as const;
  return place(
    { x, y, scale, flip: x > 960 },
    piece(spray.map(([dx, dy, r]) => oval(dx, dy, r)).join(""), "#dfeee4", 6),
    piece(curl, colour, 9),
    strip(
      "M-380 330C-280 120-220-200 30-230C100-236 160-214 190-186M-250 340C-180 160-170-100-10-164M-110 350C-90 240-110 80-70-30",
      "#ffffff38",
      9,
    ),
  );
}

export function flood(): string {
  const dark = { wall: "#3a3b63", roof: "#17182f", light: "#20223f" };
  return background(
    "#191a33",
    halo([960, 330], 130, 110, [
      "#20223f",
      "#2c2b4f",
      "#43395f",
      "#6d4f68",
      "#a8736c",
    ]),
    cloud({ x: 420, y: 220, scale: 1.9 }, "#33365a"),
    cloud({ x: 1560, y: 190, scale: 1.7, flip: true }, "#33365a"),
    piece(
      "M1370 170L1290 330H1340L1270 480L1420 296H1362L1430 170Z",
      "#fbefcd",
      3,
    ),
    tower({ x: 960, y: 690, scale: 0.92 }, { ...dark, light: "#ffd36b" }),
    [-290, -160, 170, 300].map((x) =>
      house({ x: 960 + x, y: 760, turn: x / 24 }, dark),
    ),
    waves(680, 170, palette.teal),
    breaker(400, 600, 1.05, "#33708a"),
    breaker(1560, 700, 0.95, "#33708a"),
    boat({ x: 1110, y: 810, scale: 0.6, turn: -16 }, palette.red),
    waves(790, 260, palette.deep),
    breaker(130, 900, 0.8, "#24476b"),
    waves(920, 380, "#1d3153"),
  );
}
