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
import { around, box, curve, oval, times } from "../shapes.ts";
import {
  cheeks,
  eachLayer,
  features,
  head,
  type Complexion,
  type Expression,
} from "./face.ts";

const COLOURS: Complexion = {
  skin: "#f3cdaa",
  shade: "#d99f7e",
  cheek: "#e98b78",
  lip: "#a83a3f",
  brow: "#8d8699",
  iris: "#3f7f8c",
};

const SPACING = { eyes: 54, mouth: 102 };

const FACES = {
  neutral: { open: 24, brow: 10, frown: 0, mouth: "level" },
  smile: { open: 0, brow: 14, frown: -6, mouth: "smile" },
  stern: { open: 15, brow: 4, frown: 16, mouth: "pursed" },
  sad: {
    open: 19,
    brow: 12,
    frown: -18,
    mouth: "down",
    gaze: [-5, 5],
  },
  surprised: { open: 42, brow: 24, frown: -6, mouth: "round" },
} satisfies Record<string, Expression>;

const TORSO =
  "M-60 490C-110 512-160 526-172 600C-180 720-160 860-200 1010H200C160 860 180 720 172 600C160 526 110 512 60 490Z";
const SLEEVE =
  "M138 530C196 550 206 660 228 780C238 850 196 880 140 858L58 806L92 730L146 752C130 690 116 600 138 530Z";
const NECK = piece("M-42 400H42L48 520H-48Z", COLOURS.shade, 2);

function face(): Art {
  return [
    piece(oval(0, -44, 152, 138), "#cfcbd8", 6),
    head(
      "M-120-40C-120-170 120-170 120-40C126 60 96 122 44 146Q0 164-44 146C-96 122-126 60-120-40Z",
      120,
      COLOURS,
    ),
    pair(
      piece(oval(126, 62, 11), palette.foam, 2),
      strip("M42 78Q56 92 56 110M38 44Q54 50 68 45", COLOURS.shade, 3),
    ),
    cheeks(COLOURS, SPACING),
    piece("M0 4C-6 34-22 52-20 62Q0 80 20 62C22 52 6 34 0 4Z", "#ecb692", 2),
    flat("M0 4C6 34 22 52 20 62Q10 71 0 71Z", COLOURS.shade),
    pair(
      piece(
        "M-4-168C80-182 160-120 140-2C122-20 116-48 108-70C70-78 20-92-4-128Z",
        "#f4f0ee",
        5,
      ),
      strip(
        "M22-146C60-112 116-124 128-56M54-152Q112-138 126-100",
        "#cfcbd8",
        4,
      ),
    ),
  ];
}

const SPECTACLES = pair(
  flat(oval(56, 6, 44), "#fff", 0.14),
  strip(`${oval(56, 6, 44)}M100 0L122-8M0-2Q7-2 12 3`, "#b7792a", 5.5),
);

const BLUSH = pair(
  flat(oval(76, 62, 34, 22), "#e2574c", 0.45),
  strip("M62 70l8-14M76 70l8-14M90 70l8-14", "#b93f2b80", 3),
);

const BUN: Art = [
  place(
    { y: -214, turn: -18 },
    piece(box(-124, -7, 230, 14), palette.red, 3),
    piece("M106-7L136 0L106 7Z", palette.sand, 2),
  ),
  piece(oval(0, -202, 68, 56), "#e6e2e6", 5),
  strip(
    "M-44-196C-40-244 34-250 46-204M-20-196C-14-222 18-222 22-198",
    "#bdb8ca",
    4,
  ),
];

const CAP: Art = [
  piece("M-128-112L-156-186C-90-240 90-240 156-186L128-112Z", "#34488c", 6),
  piece("M-136-142Q0-172 136-142L128-108Q0-132-128-108Z", palette.red, 3),
  piece("M-132-112Q0-140 132-112Q90-86 0-88T-132-112Z", palette.night, 5),
  piece(curve(around([0, -180], 16, [30, 20])), palette.gold, 3),
];

const CARDIGAN: Art = [
  NECK,
  piece(TORSO, palette.paper, 7),
  pair(
    piece(
      "M62 488C110 512 160 526 172 600C180 720 160 860 200 1010H-4V720C20 640 56 580 62 488Z",
      "#7d3f68",
      5,
    ),
    strip("M72 502C64 590 32 650 12 722V1010", "#a05a80", 20),
    piece("M0 518C20 572 92 566 84 504L50 478Q34 508 0 518Z", "#fffdf6", 4),
    times(3, (row) =>
      strip(`M${88 - row * 8} ${590 + row * 34}l12 12l12-12`, "#a05a80", 5),
    ),
  ),
  piece(oval(0, 530, 17, 21), palette.gold, 3),
  flat(oval(0, 530, 10, 14), palette.teal),
  [840, 905, 970].map((y) => piece(oval(0, y, 11), palette.gold, 2)),
  pair(piece(SLEEVE, "#69335b", 7)),
];

const COAT: Art = [
  NECK,
  piece(TORSO, "#3d54a0", 7),
  pair(
    piece("M60 490L132 520L108 570L126 596L0 730V560Z", "#4f69b8", 5),
    [860, 950].map((y) => piece(oval(60, y, 13), palette.gold, 2)),
    piece(SLEEVE, "#34488c", 7),
  ),
  piece("M24 520L84 510C94 570 104 620 100 676L36 684Z", "#a03326", 5),
  strip("M39 656L97 649M38 636L95 629", palette.paper, 7),
  piece(
    "M-80 462Q0 496 80 462Q112 500 88 534Q0 580-88 534Q-112 500-80 462Z",
    "#cf4a33",
    6,
  ),
];

const MUG: Art = [
  strip("M-12 664c-16-18 14-28 0-48M16 664c-12-14 10-20 2-36", "#ffffff80", 5),
  piece("M-50 678H50L44 770Q0 790-44 770Z", palette.foam, 5),
  flat("M-49 692H49V704H-49Z", palette.paper),
];

const STICK: Art = piece(
  "M-11 1010V740H-56Q-70 722-56 704H56Q70 722 56 740H11V1010Z",
  "#a8713f",
  5,
);

function hands(cuff: string): Art {
  return pair(
    piece(
      "M84 740C70 716 50 702 40 708Q36 714 44 724C20 716 6 722 8 738C6 760 20 790 62 798Z",
      COLOURS.skin,
      3,
    ),
    strip("M10 740l24 6M14 758l20 6M24 776l14 4", COLOURS.shade, 3),
    piece("M84 722L110 734L74 820L48 804Z", cuff, 3),
  );
}

const onHead = (art: Art): Art => place({ y: 312, turn: -2 }, art);

/** By `layer/picture`, about her middle. */
export const IDA: Record<string, Art> = {
  "outfit/cardigan": [CARDIGAN, MUG, hands("#a05a80"), onHead([BUN, face()])],
  "outfit/coat": [COAT, STICK, hands(palette.red), onHead([face(), CAP])],
  ...eachLayer(
    {
      ...features(FACES, COLOURS, SPACING),
      "cheeks/blush": BLUSH,
      "spectacles/round": SPECTACLES,
    },
    onHead,
  ),
};

export const ida = eachLayer(IDA, (art) =>
  sheet(620, 1000, place({ x: 310 }, art)),
);
