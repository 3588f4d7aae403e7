// Nell is never on stage. She appears beside her words, as the portrait on a stamp.
import {
  flat,
  inside,
  pair,
  palette,
  piece,
  place,
  sheet,
  strip,
  type Art,
} from "../paper.ts";
import { box, oval, perforated, times } from "../shapes.ts";
import {
  cheeks,
  eachLayer,
  features,
  head,
  type Complexion,
  type Expression,
} from "./face.ts";

const COLOURS: Complexion = {
  skin: "#f7d6b6",
  shade: "#dfa683",
  cheek: "#ef8f7a",
  lip: "#b93f3b",
  brow: "#8f3520",
  iris: "#3f7f8c",
};

const SPACING = { eyes: 52, mouth: 96 };

const FACES = {
  neutral: { open: 26, brow: 6, frown: 6, mouth: "level" },
  smile: { open: 0, brow: 8, frown: -8, mouth: "smile" },
  tender: { open: 24, brow: 8, frown: -14, mouth: "gentle" },
} satisfies Record<string, Expression>;

function face(): Art {
  return [
    piece(oval(0, -24, 150, 156), "#9e3a22", 6),
    head(
      "M-116-40C-116-170 116-170 116-40C122 60 86 122 36 142Q0 156-36 142C-86 122-122 60-116-40Z",
      116,
      COLOURS,
    ),
    cheeks(COLOURS, SPACING),
    flat("M0 14C6 36 18 50 15 58Q0 70-15 58Q0 56 0 14Z", COLOURS.shade),
    pair(
      flat(
        oval(52, 44, 3) + oval(70, 50, 3) + oval(58, 60, 3) + oval(84, 42, 3),
        "#b5653f",
      ),
    ),
    piece("M30-170C110-166 156-90 128 6C110-40 70-70 36-124Z", "#b9482a", 4),
    piece("M52-168C-60-200-166-120-130 10C-110-70-10-70 52-132Z", "#d25c32", 5),
    strip("M20-152C-40-130-100-120-120-50", "#a83f24", 4),
    times(4, (link) =>
      place(
        { x: -120 + link * 5, y: 76 + link * 46, turn: link % 2 ? 28 : -28 },
        piece(oval(0, 0, 29, 38), link % 2 ? "#b9482a" : "#d25c32", 4),
      ),
    ),
  ];
}

const onHead = (art: Art): Art => place({ y: -18, turn: 2 }, art);

const PICTURE = box(-180, -220, 360, 440);
const STAMP: Art = [
  piece(perforated(11, 13, 38), "#fffdf6", 6),
  flat(PICTURE, palette.deep),
  inside(
    PICTURE,
    flat(oval(0, -10, 196), palette.teal),
    piece(box(-36, 90, 72, 110), COLOURS.shade, 2),
    piece(
      "M-190 230Q-150 170-44 158Q0 200 44 158Q150 170 190 230Z",
      palette.foam,
      5,
    ),
    onHead(face()),
  ),
];

export const nell = eachLayer(
  {
    "stamp/plait": STAMP,
    ...eachLayer(features(FACES, COLOURS, SPACING), onHead),
  },
  (art) => sheet(480, 560, place({ x: 238, y: 276, turn: -3 }, art)),
);
