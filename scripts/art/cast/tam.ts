import {
  flat,
  pair,
  palette,
  piece,
  place,
  sheet,
  strip,
  type Art,
} from "../paper.ts";
import { oval } from "../shapes.ts";
import {
  cheeks,
  eachLayer,
  features,
  head,
  type Complexion,
  type Expression,
} from "./face.ts";

const COLOURS: Complexion = {
  skin: "#b9784f",
  shade: "#8f5238",
  cheek: "#d4674f",
  lip: "#66262b",
  brow: "#2a1f33",
  iris: "#5e3424",
};
const HAIR = "#2a1f33";
const OILSKIN = { light: "#fbcd5c", mid: palette.gold, dark: "#d98f27" };

const SPACING = { eyes: 54, mouth: 78 };

const FACES = {
  neutral: { open: 33, brow: 4, frown: -2, mouth: "gentle" },
  grin: { open: 0, brow: 6, frown: -4, mouth: "grin" },
  worried: {
    open: 31,
    brow: 6,
    frown: -20,
    mouth: "down",
    gaze: [7, 1],
  },
  surprised: { open: 42, brow: 10, frown: -8, mouth: "round" },
} satisfies Record<string, Expression>;

const COAT: Art = [
  piece("M-36 470H36V580H-36Z", COLOURS.shade, 2),
  pair(
    piece("M110 580C180 596 214 760 250 930L168 958L110 760Z", OILSKIN.dark, 6),
    piece("M160 930L250 902L264 950L172 980Z", OILSKIN.light, 3),
  ),
  piece(
    "M-50 548C-100 570-136 576-146 640L-190 1010H190L146 640C136 576 100 570 50 548Z",
    OILSKIN.mid,
    7,
  ),
  flat("M0 560H70Q136 576 146 640L190 1010H0Z", OILSKIN.dark, 0.3),
  piece("M-54 530Q0 560 54 530L48 590L0 630L-48 590Z", palette.paper, 3),
  strip("M-46 560Q0 584 46 560M-34 590Q0 604 34 590", palette.deep, 10),
  pair(piece("M52 524L122 572L84 654L0 622Q44 580 52 524Z", OILSKIN.light, 5)),
  [684, 770, 856].map((y) => [
    strip(`M-28 ${y}H28`, "#8a5a2c", 5),
    piece(oval(10, y, 8, 21), palette.deep, 2),
  ]),
  piece(
    "M-134 590L-108 574C-50 720 60 840 176 900L180 940C40 870-80 740-134 590Z",
    palette.red,
    4,
  ),
];

const SPOON: Art = place(
  { x: 92, y: -136, turn: 22 },
  piece(`M-5 10L-4-70H4L5 10Z${oval(0, -92, 19, 28)}`, "#dfe6e8", 3),
  flat(oval(3, -90, 10, 18), "#a9bcc4"),
);

function face(): Art {
  const curls = [
    [126, -48, 36],
    [146, -4, 30],
    [146, 46, 27],
    [124, 82, 26],
  ] as const;
  return [
    piece(
      "M-196-56C-170-170 170-170 196-56C226 20 200 104 120 116H-120C-200 104-226 20-196-56Z",
      OILSKIN.dark,
      7,
    ),
    pair(piece(curls.map(([x, y, r]) => oval(x, y, r)).join(""), HAIR, 3)),
    head(
      "M-122-30C-122-160 122-160 122-30C134 70 80 132 0 132S-134 70-122-30Z",
      120,
      COLOURS,
    ),
    cheeks(COLOURS, SPACING),
    piece("M-19 42C-16 22 16 22 19 42Q0 58-19 42Z", "#9c5b3c", 1.5),
    pair(
      flat(
        oval(66, 46, 2.6) + oval(82, 52, 2.6) + oval(70, 60, 2.6),
        COLOURS.lip,
        0.6,
      ),
    ),
    piece(
      [-104, -66, -22, 24, 68, 106]
        .map((x) => oval(x, -116 + (x * x) / 380, 27))
        .join(""),
      HAIR,
      3,
    ),
    piece("M-126-110C-124-270 124-270 126-110Z", OILSKIN.mid, 5),
    strip(
      "M0-228V-150M-52-216Q-76-180-76-140M52-216Q76-180 76-140",
      OILSKIN.dark,
      3.5,
    ),
    SPOON,
    piece(
      "M-212-36C-190-130-90-164 0-164S190-130 212-36C150-86 80-108 0-108S-150-86-212-36Z",
      OILSKIN.light,
      6,
    ),
    `<g stroke-dasharray="9 10">${strip("M-176-80C-120-130-60-138 0-138S120-130 176-80", OILSKIN.dark, 3)}</g>`,
  ];
}

const onHead = (art: Art): Art => place({ y: 404, turn: 3 }, art);

export const tam = eachLayer(
  {
    "body/oilskin": [COAT, onHead(face())],
    ...eachLayer(features(FACES, COLOURS, SPACING), onHead),
  },
  (art) => sheet(620, 1000, place({ x: 310 }, art)),
);
