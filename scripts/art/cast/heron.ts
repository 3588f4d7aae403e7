import {
  flat,
  inside,
  palette,
  piece,
  place,
  sheet,
  strip,
  type Art,
} from "../paper.ts";
import { box, oval, times } from "../shapes.ts";
import { eachLayer } from "./face.ts";

interface Bearing {
  /** Where the eyelid's edge is, from -30 (wide open) to 30 (shut). */
  lid: number;
  /** Degrees. Above zero the lid and brow frown. */
  frown: number;
  /** Degrees that the hat is pushed back. */
  hat: number;
  smile: number;
}

const FACES = {
  neutral: { lid: -9, frown: 0, hat: 8, smile: 0 },
  sly: { lid: -1, frown: 12, hat: -4, smile: 22 },
  cross: { lid: -10, frown: 28, hat: 2, smile: -14 },
  surprised: { lid: -34, frown: -12, hat: 24, smile: -4 },
  soft: { lid: 30, frown: -14, hat: 12, smile: 16 },
} satisfies Record<string, Bearing>;

const FEATHER = { white: "#f1f1ea", grey: "#b4c3cc", slate: "#7f95a8" };
const COAT = { dark: "#353465", light: "#55528f" };

const PINION = "M-26 0C-34 90-20 160 0 200C22 160 34 90 26 0Z";

const BODY: Art = [
  times(3, (index) =>
    place(
      { x: 150 + index * 14, y: 810, turn: 8 - index * 9 },
      piece(PINION, index % 2 ? FEATHER.grey : FEATHER.slate, 4),
    ),
  ),
  piece("M240 604C160 630 130 740 118 846L220 866Z", COAT.light, 5),
  piece("M118 830L210 850L206 880L114 858Z", palette.paper, 3),
  piece(
    "M300 560C230 590 190 620 178 700L168 1010H574C580 860 570 720 520 640C490 596 450 580 420 560Z",
    COAT.dark,
    7,
  ),
  piece("M290 570H420L400 1010H270Z", palette.teal, 3),
  [790, 850, 910].map((y) => piece(oval(330, y, 8), palette.gold, 2)),
  piece(
    "M350 250C420 300 396 340 340 386C270 444 268 510 300 590H420C372 510 372 480 426 430C506 356 500 260 440 200Z",
    FEATHER.white,
    6,
  ),
  flat(
    "M440 200C500 260 506 356 426 430C372 480 372 510 420 590H384C336 510 344 470 402 416C470 350 470 280 420 220Z",
    FEATHER.grey,
  ),
  strip(
    "M372 372l-14 14M342 404l-12 15M356 414l-11 14M316 442l-7 17M332 452l-6 16M304 486l-1 17",
    COAT.dark,
    6,
  ),
  piece(
    "M284 560L214 626L246 660L226 692L300 850C290 740 284 660 284 560Z",
    COAT.light,
    5,
  ),
  piece(
    "M424 556L496 620L456 660L478 694L366 860C400 740 420 660 424 556Z",
    COAT.light,
    5,
  ),
  piece("M272 520L340 566L420 516L428 580L340 600L284 586Z", "#fffdf6", 4),
  piece("M338 596L300 650L334 724L384 650Z", palette.paper, 3),
  piece(
    "M338 600L270 560Q256 604 274 642ZM338 600L412 642Q428 602 412 558Z",
    "#d4543a",
    4,
  ),
  piece(oval(338, 600, 17, 20), palette.red, 3),
  strip("M330 850Q364 900 410 846", palette.gold, 5),
  times(4, (index) =>
    place(
      { x: 530 - index * 16, y: 800, turn: -4 + index * 11 },
      piece(PINION, index % 2 ? FEATHER.slate : FEATHER.grey, 4),
    ),
  ),
  piece(
    "M500 630C570 660 590 760 580 850L452 868C450 780 456 690 500 630Z",
    COAT.light,
    6,
  ),
  piece("M450 850L582 832L584 860L452 880Z", palette.paper, 3),
];

function eye({ lid, frown }: Bearing): Art {
  const ball = oval(0, 0, 27);
  const open: Art = [
    piece(ball, "#fbd96b", 2),
    inside(
      ball,
      flat(oval(-5, 3, lid < -30 ? 8 : 13), palette.ink),
      flat(oval(-9, 0, 3.6), "#fff"),
      place(
        { turn: -frown },
        flat(box(-40, lid - 60, 80, 60), FEATHER.slate),
        strip(`M-40 ${lid}H40`, palette.ink, 5),
      ),
    ),
  ];
  return [
    lid < 30 ? open : strip("M-22-2Q0 20 22-2", palette.ink, 6),
    strip(oval(0, 0, 35), "#c98f2e", 5),
    strip("M14 33C24 110 70 130 66 84", "#c98f2e", 2.5),
    place(
      { y: Math.min(lid, -10) / 2 - 38, turn: -frown },
      piece("M-40 4Q-10-16 52-4Q6-2-40 10Z", COAT.dark, 2),
    ),
  ];
}

const jaw = (open: number): Art =>
  place(
    { x: -60, y: 26, turn: -open },
    piece("M10-6L-270 8Q-130 40 10 30Z", "#d98f27", 4),
  );

const CREST: Art = [
  piece("M50-50C130-60 190-10 206 76C170 10 120-10 70-6Z", COAT.dark, 4),
  piece("M60-24C120-10 156 50 152 122C132 60 100 30 60 20Z", COAT.light, 4),
];

function head({ hat, smile }: Bearing): Art {
  return [
    piece(
      "M-96-14C-60-92 70-100 94-16C108 50 50 84 0 74Q-50 66-84 48Z",
      FEATHER.white,
      5,
    ),
    flat("M20-74C60-66 86-44 94-16L96 10C76-20 54-40 20-46Z", COAT.dark),
    piece("M-88-22Q-220 0-346 34L-52 30Q-60-4-88-22Z", palette.gold, 3),
    strip("M-110 4l-30 4", "#a8681c", 4),
    strip(`M-60 31Q-44 ${36 + smile / 2} -28 ${44 - smile / 3}`, "#a8681c", 4),
    place(
      { x: 10, y: -70 - Math.max(0, hat - 12), turn: hat },
      piece("M-54 0L-66-124Q0-138 66-124L54 0Z", COAT.dark, 5),
      flat("M-44-30L-52-120L-30-124L-26-30Z", COAT.light),
      piece("M-57-36H57L54-6H-54Z", palette.red, 2),
      piece("M-98-16Q0 2 98-16Q92 10 0 10T-98-16Z", COAT.light, 4),
    ),
  ];
}

const onHead = (art: Art): Art => place({ x: 392, y: 212, turn: -7 }, art);
const inSocket = (bearing: Bearing): Art =>
  place({ x: -6, y: -6, scale: 0.9 }, eye(bearing));

const ofHead: Record<string, Art> = {
  "jaw/closed": jaw(0),
  "jaw/open": jaw(9),
  "eye/shut": inSocket({ ...FACES.neutral, lid: 30 }),
};
for (const [name, bearing] of Object.entries(FACES)) {
  ofHead[`head/${name}`] = head(bearing);
  ofHead[`eye/${name}`] = inSocket(bearing);
}

export const heron = eachLayer(
  { "body/tailcoat": [BODY, onHead(CREST)], ...eachLayer(ofHead, onHead) },
  (art) => sheet(700, 1000, place({ y: 30 }, art)),
);
