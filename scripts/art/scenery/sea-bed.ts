// What the sea leaves bare.
import { flat, palette, piece, place, strip, type Art } from "../paper.ts";
import { oval, times } from "../shapes.ts";
import { boat, house, post, tower } from "./buildings.ts";
import { coral, kelp, pool, shell, starfish, weeds } from "./sea-life.ts";
import {
  background,
  cloud,
  ground,
  halo,
  moon,
  MOONLIGHT,
  stars,
} from "./sky.ts";

const WEED = ["#17394a", "#1f5258", "#2a6f68"];
const FAR = { wall: "#2b3566", roof: palette.night, light: "#b8e6b4" };

function nightSky(x: number, y: number, radius: number): Art {
  return [
    halo([x, y], radius + 60, 130, MOONLIGHT),
    stars(70, 560),
    moon([x, y], radius),
  ];
}

function verge(): Art {
  return [
    weeds({ x: 70, y: 1090, scale: 1.05, turn: 6 }, WEED),
    weeds({ x: 1880, y: 1100, scale: 1.1, turn: -8 }, WEED),
    coral({ x: 250, y: 1080, scale: 1.2 }, palette.coral),
    coral({ x: 1700, y: 1090, flip: true }, "#c4587a"),
  ];
}

export function sands(): string {
  const posts = [
    [1010, 604, 0.14],
    [1090, 630, 0.22],
    [1130, 672, 0.34],
    [1210, 730, 0.52],
    [1340, 810, 0.8],
    [1540, 930, 1.3],
  ] as const;
  return background(
    palette.night,
    nightSky(960, 330, 150),
    cloud({ x: 480, y: 330 }, "#3b5a88"),
    cloud({ x: 1460, y: 250, scale: 0.75, flip: true }, "#3b5a88"),
    [-150, -96, -50, 56, 104, 156].map((x) =>
      house(
        { x: 960 + x, y: 590, scale: 0.32 - Math.abs(x) / 1500, turn: x / 30 },
        FAR,
      ),
    ),
    tower({ x: 960, y: 585, scale: 0.44, turn: 2 }, FAR),
    ground(580, 12, "#a9b5ae"),
    ground(636, 30, "#939ea3"),
    ground(724, 50, "#7b8398"),
    piece(
      "M950 588C880 610 1040 630 900 664C700 710 1000 760 760 850C600 910 560 1000 480 1100H1200C1100 980 1000 920 1090 830C1180 730 900 710 1000 668C1100 626 920 612 976 588Z",
      "#bfe0d2",
      3,
    ),
    strip("M900 720h70M930 790h110M840 850h80M800 940h170", "#fffbe9", 5),
    pool([1520, 700], 170, palette.foam),
    pool([300, 660], 150, palette.foam),
    boat({ x: 440, y: 790, scale: 1.25, turn: 17 }, palette.red),
    posts.map(([x, y, scale]) =>
      post({ x, y, scale, turn: (x % 7) - 3 }, "#3b3355"),
    ),
    starfish({ x: 640, y: 800, scale: 0.6 }, palette.coral),
    shell({ x: 1680, y: 830, turn: 20 }, palette.sand),
    ground(1000, 60, "#4c5278"),
    verge(),
  );
}

/** A pair of the ship's ribs, meeting at her keel. */
function ribs(scale: number, colour: string, broken: boolean): Art {
  const whole =
    "M-430 60C-500-260-400-560-130-720L-112-672C-340-520-420-260-350 60Z";
  const snapped =
    "M-430 60C-480-170-440-390-320-550L-304-506L-276-510C-380-360-400-170-350 60Z";
  const nails = flat(
    oval(-410, -140, 6) + oval(-396, -290, 6) + oval(-346, -430, 6),
    palette.sand,
    0.5,
  );
  const at = { x: 960, y: 560 + scale * 250, scale, turn: -4 };
  return [
    place(
      at,
      piece(whole, colour, 9),
      nails,
      kelp({ x: -240, y: -590, turn: 184, scale: 0.5 }, WEED[2]!),
    ),
    place(
      { ...at, flip: true },
      piece(broken ? snapped : whole, colour, 9),
      nails,
      kelp({ x: -330, y: -470, turn: 176, scale: 0.4 }, WEED[1]!),
    ),
  ];
}

const CLAW: Art = [
  piece("M-30 120L-24 10H30L44 120Z", palette.red, 4),
  piece("M10-40C70-50 90-110 62-170C56-120 34-100 0-90Z", palette.red, 4),
  piece(
    "M0 30C-90 20-100-120 6-200C-20-150-14-110 14-84C66-60 60 24 0 30Z",
    palette.coral,
    5,
  ),
  flat(oval(-30, -40, 7) + oval(-8, -14, 5) + oval(-38, -76, 5), palette.sand),
];

export function wreck(): string {
  return background(
    palette.night,
    nightSky(1000, 330, 96),
    tower({ x: 860, y: 630, scale: 0.26 }, FAR),
    ground(626, 14, "#939ea3"),
    ribs(0.62, "#75607a", true),
    ground(712, 24, "#7b8398"),
    ribs(0.98, "#664862", false),
    place({ x: 1400, y: 700, turn: -14 }, CLAW),
    weeds({ x: 1420, y: 800, scale: 0.3 }, WEED),
    ground(810, 30, "#636a8a"),
    pool([940, 870], 300, palette.foam),
    [0, 1, 2].map((row) =>
      piece(
        `M-40 ${470 + row * 104}L${470 - row * 50} ${520 + row * 100}l-30 30l40 20l-24 40L-40 ${562 + row * 104}Z`,
        row % 2 ? "#7a4a56" : "#8c5658",
        7,
      ),
    ),
    place(
      { x: 140, y: 640, turn: 8 },
      piece(oval(0, 0, 56), "#c98f2e", 4),
      flat(oval(0, 0, 38), palette.deep),
      strip("M-20-8Q-16-20-2-22", palette.foam, 5),
    ),
    ribs(1.42, "#4b3050", true),
    ground(920, 30, "#454a70"),
    starfish({ x: 340, y: 660, turn: 20 }, palette.gold),
    verge(),
  );
}

export function underwick(): string {
  const rows = [
    { x: 170, y: 660, scale: 0.85, wall: "#4d8a92", roof: "#27506a" },
    { x: 310, y: 710, scale: 1.35, wall: "#4a6f94", roof: "#243a60" },
    { x: 530, y: 790, scale: 2, wall: "#34707c", roof: "#1b3650" },
    { x: 830, y: 900, scale: 2.8, wall: "#463f70", roof: palette.night },
  ];
  const street = rows.map(({ x, y, scale, wall, roof }, row) =>
    [-1, 1].map((side) => {
      const at = {
        x: 960 + side * x,
        y,
        scale,
        turn: -side * (2 + row),
        flip: side > 0,
      };
      const floors = (row + (side > 0 ? 1 : 0)) % 2 ? 3 : 2;
      const eaves = -26 - floors * 62;
      return [
        house(at, { wall, roof, light: "#c3f0b0" }, floors),
        place(
          at,
          kelp({ x: 66, y: eaves, turn: 180, scale: 0.22 }, "#4fa083"),
          kelp({ x: 54, y: eaves - 8, turn: 182, scale: 0.14 }, "#7cc096"),
          coral(
            { x: 58, y: 44, scale: 0.34 },
            row % 2 ? palette.coral : "#e9a07c",
          ),
          starfish(
            { x: -44, y: eaves + 8, scale: 0.2, turn: row * 30 },
            palette.gold,
          ),
        ),
        ground(
          y + scale * 22,
          8,
          ["#8aa9a6", "#74909b", "#5e7690", "#47567a"][row]!,
        ),
      ].slice(0, side > 0 ? 3 : 2);
    }),
  );
  const cobbles = times(26, (index) => {
    const depth = index / 26;
    return oval(
      960 + Math.sin(index * 2.4) * (70 + depth * 380),
      700 + depth * depth * 380,
      14 + depth * 34,
      4 + depth * 9,
    );
  });
  return background(
    palette.night,
    nightSky(960, 250, 170),
    tower({ x: 960, y: 650, scale: 0.8, turn: 2 }, { ...FAR, wall: "#3c477f" }),
    ground(644, 6, "#a9c0b4"),
    street,
    flat(cobbles.join(""), palette.foam, 0.35),
    verge(),
  );
}
