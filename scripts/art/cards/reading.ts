// Ida's fortune-telling deck.
import { flat, pair, palette, piece, place, strip } from "../paper.ts";
import { BELL } from "../scenery/buildings.ts";
import { box, oval } from "../shapes.ts";
import { back, card, glow, stars, water } from "./frame.ts";

const {
  coral,
  deep,
  foam,
  gold,
  indigo,
  ink,
  night,
  paper,
  plum,
  red,
  sand,
  teal,
} = palette;
const BRASS = "#d99a3c";

export const bellShape = [
  strip(oval(0, -108, 14), BRASS, 9),
  piece(oval(8, 82, 19), "#8a5626", 3),
  piece(BELL, gold, 6),
  flat(
    "M24-94C52-76 54-48 56-24C58 16 66 42 90 62H54C34 20 44-50 24-94Z",
    BRASS,
  ),
  strip("M-70 44H70M-52-46H52", "#8a5626", 5),
];

export const READING_CARDS: Record<string, string> = {
  back: back(plum, gold),
  moon: card(
    indigo,
    glow(teal, -30),
    stars([104, -134], [-112, -120], [112, 40], [-116, 50]),
    piece("M34-122A96 96 0 1 0 90 8A78 78 0 0 1 34-122Z", gold, 6),
    strip("M-66-44q11 12 24 2M-52 10q14 14 30 6", "#8a4b2c", 5),
    flat(oval(-66, -14, 11, 9), coral, 0.6),
    water(104, teal),
    water(140, deep, 30),
    // The crease.
    strip("M2-180L-3-40L3 70L-1 180", "#ffffff70", 2.5),
    strip("M5-180L0-40L6 70L2 180", "#00000040", 2),
  ),
  bell: card(
    plum,
    glow(coral),
    pair(strip("M100-70q20 30 12 66M122-92q28 46 16 98", paper, 5)),
    place({ y: -14, turn: -8 }, bellShape),
    water(132, teal),
  ),
  boat: card(
    coral,
    flat(
      "M-150-96q20-34 52-14q30-10 38 22H-150ZM150-40q-26-36-52-8q-24 0-26 20H150Z",
      paper,
      0.45,
    ),
    water(70, foam, 30),
    strip("M0 60V-146", ink, 6),
    piece("M3-148l44 12l-44 14Z", gold, 2),
    piece("M10-116Q84-50 92 36H10Z", paper, 5),
    piece("M-10-96Q-40-20-82 36H-10Z", sand, 4),
    piece("M-112 52H116Q96 118 54 124H-58Q-96 112-112 52Z", plum, 5),
    strip("M-98 72H102", gold, 5),
    water(106, teal),
    water(142, deep, 30),
  ),
  heron: card(
    teal,
    glow(foam),
    strip("M16 60V150M40 56l18 44l-34 14", gold, 6),
    piece(
      "M-30-128C-2-136 8-108-6-84C-20-60-30-44-10-34C50-44 92 14 108 74C60 66-8 84-38 30C-66-14-48-52-34-80C-28-92-52-94-52-108Q-50-124-30-128Z",
      "#dfe6e6",
      5,
    ),
    piece("M-12-14C40-30 84 20 108 74C50 62-6 50-12-14Z", "#7f93a8", 3),
    piece("M-48-116L-128-92L-46-98Z", gold, 2),
    strip("M-22-124Q14-138 42-112", night, 6),
    flat(oval(-32, -110, 4.5), ink),
    strip(
      "M-108 150Q-116 80-100 30M-86 150Q-88 100-72 66M124 150Q130 90 120-10",
      deep,
      6,
    ),
    water(136, deep),
  ),
  key: card(
    deep,
    glow(teal),
    stars([98, -120], [-104, 104], [116, -70]),
    place(
      { turn: -28, y: -2 },
      piece("M-11-40H11V70H58V92H40V106H58V130H11V144H-11Z", gold, 6),
      piece(
        oval(0, -112, 32) + oval(-34, -76, 32) + oval(34, -76, 32),
        gold,
        6,
      ),
      flat(oval(0, -114, 14) + oval(-35, -75, 14) + oval(35, -75, 14), deep),
      piece(box(-22, -36, 44, 13) + box(-17, -15, 34, 9), BRASS, 2),
    ),
  ),
  lantern: card(
    night,
    flat(oval(0, 14, 146), gold, 0.16),
    flat(oval(0, 14, 108), gold, 0.24),
    strip("M-48-70C-66-176 66-176 48-70", BRASS, 7),
    piece("M-36-54C-76 0-66 56-40 90H40C66 56 76 0 36-54Z", "#ffe9a8", 5),
    piece("M0-18C14 8 30 28 24 52S-24 76-26 48S-6 16 0-18Z", coral, 2),
    flat("M0 26C16 48 14 66 0 66S-14 48 0 26Z", paper),
    pair(strip("M46-64Q76-62 76-28V70Q76 100 52 104", "#b3742c", 9)),
    piece(
      "M-56-50Q-46-86-22-92V-110H22V-92Q46-86 56-50ZM-46 84H46L68 116V134H-68V116Z",
      BRASS,
      4,
    ),
  ),
  letter: card(
    red,
    glow(coral),
    stars([-104, -126], [108, -112], [-70, -150]),
    place(
      { turn: -12, y: -8 },
      piece(box(-110, -72, 220, 144), sand, 7),
      piece("M-110 72L0-12L110 72Z", "#f3e2bd", 2),
      piece("M-110-72H110L12 22Q0 32-12 22Z", paper, 4),
      piece(oval(0, 18, 27), indigo, 3),
      flat("M6 2A17 17 0 1 0 15 26A14 14 0 0 1 6 2Z", gold),
    ),
    water(132, plum),
  ),
  wave: card(
    sand,
    piece(
      "M-160 90C-140-60-60-146 30-134C104-124 126-58 92-24C84-66 24-70 8-16C-6 44 70 84 160 70V190H-160Z",
      paper,
      6,
    ),
    piece(
      "M-160 110C-130-40-56-120 26-112C70-106 92-84 94-62C54-98-2-66-12-14C-20 56 70 104 160 90V190H-160Z",
      teal,
      4,
    ),
    piece(
      "M-160 160C-126 10-76-66-18-84C-70-10-50 120 160 122V190H-160Z",
      deep,
      4,
    ),
    flat(oval(118, -8, 9) + oval(92, 12, 6) + oval(128, -102, 6), paper),
    water(146, indigo),
  ),
};
