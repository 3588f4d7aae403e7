// Things that are held up to the player or carried in the bag, the app's icon, and Tam's chart.
import {
  flat,
  grain,
  pair,
  palette,
  piece,
  place,
  sheet,
  strip,
  type Art,
} from "./paper.ts";
import { BELL, boat, house, post, tower } from "./scenery/buildings.ts";
import { shell, starfish } from "./scenery/sea-life.ts";
import { around, box, oval, perforated, polygon, sparkle } from "./shapes.ts";

/** A prop stands on the bottom of the stage, so the space below lifts it clear of the text. */
function held(turn: number, ...art: Art[]): string {
  return sheet(480, 920, place({ x: 240, y: 250, turn, scale: 0.88 }, art));
}

const ENVELOPE = "M-206-134H206l6 6V128l-8 8H-204l-8-10V-126Z";

const LETTER = [
  piece(ENVELOPE, "#f3e2bd", 12),
  flat("M-212 90L-164 136H-204l-8-10Z", palette.sand),
  place(
    { x: 146, y: -66, turn: 4 },
    piece(perforated(6, 7, 14), "#fffdf6", 2),
    flat(box(-33, -40, 66, 80), palette.indigo),
    flat("M8-24A25 25 0 1 0 22 12A21 21 0 0 1 8-24Z", palette.gold),
  ),
  strip(
    `${oval(84, -52, 36)}M-40-70q20-12 40 0t44 0M-40-50q20-12 40 0t44 0`,
    "#b93f2b88",
    3,
  ),
  strip(
    "M-150 26l6-36l16 34l8-38m10 30q22-10 10-14t-8 16t22-4q14-36 4-34t0 38q22-36 12-38t2 38m30 0l8-34l10 26l14-26l2 34q14-22 18-8t12-4t14 0t14 0t16 0t20 0M-130 64q10-20 16-6t14-2t16 0m18 2q8-30 14-10t14 4t14-2t16 0t18 0M-100 102q8-24 14-8t14 0t16 0t16-4t16 4t18-2t22 0",
    palette.indigo,
    3.5,
  ),
];

export const letter = held(-7, LETTER);

const REPLY = [
  piece(ENVELOPE, palette.foam, 12),
  piece("M-208 132L0-14L208 132Z", "#a5d1c3", 3),
  piece("M-208-132H208L20 40Q0 54-20 40Z", "#c1e2d3", 5),
  piece(oval(0, 34, 46), palette.red, 4),
  shell({ y: 54, scale: 0.85 }, palette.paper),
];

export const reply = held(6, REPLY);

const LANTERN = [
  flat(oval(0, 20, 250), palette.gold, 0.14),
  flat(oval(0, 20, 180), palette.gold, 0.2),
  strip("M-84-110C-110-280 110-280 84-110", "#8a5626", 9),
  piece("M-56-90C-116-10-100 80-60 130H60C100 80 116-10 56-90Z", "#ffe9a8", 6),
  piece("M0-30C20 10 44 40 36 74S-36 110-38 70S-10 20 0-30Z", "#f08a3c", 2),
  flat("M0 36C24 70 20 96 0 96S-22 70 0 36Z", "#fffdf6"),
  pair(strip("M70-104Q112-100 112-50V100Q112 146 80 150", "#b3742c", 13)),
  piece("M-84-86Q-70-136-34-144V-172H34V-144Q70-136 84-86Z", "#d99a3c", 5),
  piece("M-70 122H70L100 170V196H-100V170Z", "#d99a3c", 5),
  flat(box(-100, 172, 200, 9) + box(-34, -150, 68, 7), "#8a5626"),
];

export const lantern = held(0, LANTERN);

export const sun = held(
  5,
  piece(
    "M-140-230H140q20 0 20 20V210q0 20-20 20H-140q-20 0-20-20V-210q0-20 20-20Z",
    "#fffdf6",
    12,
  ),
  flat(box(-140, -210, 280, 420), palette.teal),
  piece(polygon(around([0, -30], 24, [136, 84])), palette.coral, 3),
  place(
    { y: -30, turn: 15 },
    piece(polygon(around([0, 0], 24, [122, 76])), palette.gold, 3),
  ),
  piece(oval(0, -30, 76), "#ffdf80", 4),
  pair(
    strip("M16-42q14-16 28 0", "#8a4b2c", 5),
    flat(oval(46, -16, 14, 11), palette.coral, 0.6),
    flat(sparkle(108, -178, 16), palette.paper),
  ),
  strip("M-22-6Q0 18 22-6", "#8a4b2c", 5),
  piece(`M-140 140${"q28 30 56 0".repeat(5)}V210H-140Z`, palette.foam, 3),
  piece(
    `M-140 186q14 0 28-14${"q28 30 56 0".repeat(4)}q14 14 28 14V210H-140Z`,
    palette.deep,
    3,
  ),
);

const bagged = (turn: number, ...art: Art[]): string =>
  sheet(480, 480, place({ x: 240, y: 240, turn, scale: 0.94 }, art));

const ADDRESS =
  "M-130 0q14-30 26-6t26-4t26 2t26-4t26 2t26 0M-130 56q14-26 26-4t26-2t26 2t26-2";

export const items = {
  letter: bagged(-7, LETTER),
  reply: bagged(6, REPLY),
  lantern: bagged(0, LANTERN),
  note: bagged(
    4,
    piece(ENVELOPE, "#fffdf6", 12),
    flat(box(120, -108, 66, 80), palette.teal),
    strip(ADDRESS, "#77748a", 7),
  ),
  invitation: bagged(
    -4,
    piece(ENVELOPE, "#f6d5d0", 12),
    piece("M-208-132H208L20 40Q0 54-20 40Z", "#fbe8e2", 5),
    strip(oval(-24, 34, 38) + oval(24, 34, 38), "#d99a3c", 11),
  ),
  parcel: bagged(
    -32,
    piece(
      "M-230-30L40-36L110-110L150-80L100-30L230-36V34L-60 40L-110 84L-140 56L-116 36L-230 34Z",
      "#c99a5e",
      10,
    ),
    strip("M-150-32V35M-10-35V39M170-33V35", palette.red, 8),
    piece(box(-4, 50, 110, 62), "#fffdf6", 4),
  ),
  crown: bagged(
    8,
    piece(oval(0, 0, 180), "#aeb8c6", 12),
    flat(oval(0, 0, 152), "#d5dce6"),
    piece("M-92 62L-108-52L-48 0L0-84L48 0L108-52L92 62Z", "#8e9aae", 3),
    flat(sparkle(128, -128, 52), "#fffdf6"),
  ),
};

export const icon = sheet(
  512,
  512,
  flat(box(0, 0, 512, 512), palette.indigo),
  piece(oval(256, 240, 222), "#2c4a7a", 7),
  piece(oval(256, 240, 168), "#fbefcd", 7),
  place(
    { x: 256, y: 236, turn: -12, scale: 1.15 },
    piece(BELL + oval(0, -104, 14) + oval(0, 80, 18), palette.red, 4),
  ),
  piece(`M-64 356${"q64 64 128 0".repeat(5)}V540H-64Z`, "#54979f", 7),
  piece(`M-128 420${"q64 64 128 0".repeat(6)}V540H-128Z`, palette.deep, 7),
);

const INKED = {
  wall: palette.paper,
  roof: palette.indigo,
  light: palette.gold,
};

export const chart = sheet(
  720,
  400,
  flat(box(0, 0, 720, 400), palette.foam),
  piece(
    "M-20 60C120 0 220 60 360 30S620-10 740 30V330C640 400 520 370 400 390S100 380-20 420Z",
    "#f0dcb0",
    7,
  ),
  piece("M-20 170C60 170 150 220 150 300S120 400 90 420H-20Z", "#7fae8f", 6),
  house({ x: 44, y: 290, scale: 0.4 }, INKED),
  house({ x: 100, y: 316, scale: 0.34 }, INKED),
  `<g stroke-dasharray="2 15">`,
  strip("M150 240C260 190 420 150 580 180", palette.deep, 8),
  strip(
    "M160 300C230 380 280 300 330 340S470 370 520 330S540 240 600 220",
    palette.red,
    8,
  ),
  "</g>",
  [
    [220, 192],
    [310, 162],
    [400, 148],
    [490, 146],
  ].map(([x, y]) => post({ x, y, scale: 0.28 }, palette.deep)),
  boat({ x: 400, y: 318, scale: 0.5, turn: 20 }, palette.red),
  tower({ x: 636, y: 206, scale: 0.27 }, INKED),
  starfish({ x: 620, y: 300, scale: 0.5 }, palette.coral),
  place(
    { x: 80, y: 104 },
    piece(sparkle(0, 0, 42), palette.indigo, 2),
    flat(oval(0, 0, 6), palette.gold),
  ),
  grain(box(0, 0, 720, 400)),
);
