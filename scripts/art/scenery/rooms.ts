import { seeded } from "../../seeded.ts";
import {
  flat,
  inside,
  pair,
  palette,
  piece,
  place,
  strip,
  type Art,
} from "../paper.ts";
import { arch, box, oval, times } from "../shapes.ts";
import { BELL } from "./buildings.ts";
import { coral, kelp, shell, starfish } from "./sea-life.ts";
import {
  background,
  ground,
  halo,
  moon,
  MOONLIGHT,
  stars,
  waves,
} from "./sky.ts";

const WOOD = { dark: "#4a2836", mid: "#8a4b3c", light: "#b9703f" };

function pigeonholes(x: number): Art {
  const between = seeded(`pigeonholes ${x}`);
  const papers = [palette.paper, palette.sand, palette.foam, "#f0b9a0"];
  const holes = times(20, (index) => {
    const at = {
      x: x + 84 + (index % 4) * 124,
      y: 222 + Math.floor(index / 4) * 126,
    };
    const letters = times(Math.floor(between(0, 4)), (letter) =>
      place(
        { x: letter * 16 - 18, y: -2, turn: between(-4, 16) },
        piece(box(-22, -70, 42, 70), papers[Math.floor(between(0, 4))]!, 3),
        flat(box(2, -63, 12, 14), letter % 2 ? palette.teal : palette.red),
      ),
    );
    return place(
      at,
      flat(arch(0, 0, 104, 104), WOOD.dark),
      letters,
      flat(box(-56, -4, 112, 14), WOOD.light),
      flat(box(-14, -1, 28, 8), palette.gold),
    );
  });
  return [
    piece(box(x, 90, 540, 760), WOOD.mid, 14),
    holes,
    piece(box(x - 20, 66, 580, 32), WOOD.light, 7),
  ];
}

const PENDANT: Art = [
  flat(oval(0, 214, 130), "#ffe49a", 0.14),
  flat(oval(0, 214, 86), "#ffe49a", 0.2),
  strip("M0 0V150", palette.ink, 5),
  flat(oval(0, 208, 26), "#fff3c4"),
  piece(
    "M-72 206C-66 160-30 150-14 146V130H14V146C30 150 66 160 72 206Z",
    palette.teal,
    5,
  ),
];

const CAT: Art = [
  piece("M-110 0C-130-100 10-130 70-60L80 0Z", "#e8963f", 5),
  strip("M-70-74l12 26M-36-90l6 30M0-90v28", "#c26a2c", 9),
  piece(
    "M24-70L22-116L56-92H82L116-116L114-70C134 14 4 14 24-70Z",
    "#f2ab55",
    4,
  ),
  strip("M42-50q10 9 20 0M78-50q10 9 20 0", WOOD.dark, 4),
  flat("M63-38H77L70-29Z", palette.red),
  strip("M-104-12C-140 30-100 60-108 96", "#e8963f", 22),
];

function parcel(x: number, y: number, w: number, h: number, fill: string): Art {
  return [
    piece(box(x, y - h, w, h), fill, 6),
    strip(
      `M${x + w / 2} ${y}v${-h}m0 0c-50-40-50 10 0 0c50-40 50 10 0 0M${x + 2} ${y - h / 2}h${w - 4}`,
      palette.red,
      4,
    ),
  ];
}

export function postOffice(): string {
  const glass = oval(960, 370, 270);
  return background(
    "#dba868",
    flat(
      times(24, (index) => box(index * 80 + 20, 0, 40, 1080)).join(""),
      "#e5b878",
    ),
    piece(box(-40, 690, 2000, 400), palette.deep, 8),
    piece(oval(960, 370, 304), WOOD.mid, 12),
    piece(oval(960, 370, 284), palette.paper, 4),
    inside(
      glass,
      flat(glass, palette.indigo),
      halo([1100, 240], 90, 70, ["#2c4a7a", "#386a89"]),
      stars(110, 480),
      moon([1100, 240], 54),
      waves(490, 70, palette.teal),
      waves(550, 100, palette.deep),
    ),
    strip("M960 100V640M690 370H1230", palette.paper, 10),
    pigeonholes(-10),
    pigeonholes(1390),
    place({ x: 606, y: -20 }, PENDANT),
    place({ x: 1314, y: -20 }, PENDANT),
    piece(box(-40, 820, 2000, 300), WOOD.mid, 14),
    flat(
      times(6, (index) => box(index * 320 + 30, 890, 260, 200)).join(""),
      WOOD.dark,
      0.4,
    ),
    piece(box(-40, 796, 2000, 50), "#cf8a4c", 9),
    parcel(130, 798, 220, 110, palette.sand),
    parcel(170, 688, 130, 76, palette.paper),
    place({ x: 1640, y: 798, scale: 1.15, flip: true }, CAT),
  );
}

const GREAT_BELL: Art = [
  piece(oval(0, 82, 15), "#7a4f2a", 2),
  piece(box(-12, -150, 24, 60), "#7a4f2a", 2),
  piece(BELL, "#d99a3c", 4),
  inside(
    BELL,
    flat("M18-110C40-40 30 20 56 80H100V-110Z", "#b3742c"),
    flat("M-30-76C-44-40-38 10-56 46L-44 48C-30 10-34-40-24-76Z", "#fbd98a"),
    strip(
      "M-60-52Q0-42 60-52M-80 34Q0 48 80 34M-90 58Q0 70 90 58",
      "#8a5626",
      2,
    ),
    flat(
      times(7, (index) =>
        oval(index * 18 - 54, 53 - Math.abs(index - 3), 3),
      ).join(""),
      "#fbd98a",
    ),
  ),
];

function wall(width: number, colour: string): Art {
  const openings = [-620, 0, 620].map((x) =>
    x
      ? arch(960 + x, 760, width * 0.52, 400 + width * 0.2)
      : arch(960, 780, width, 420 + width * 0.5),
  );
  return piece(`M-60-60V1140H1980V-60Z${openings.join("")}`, colour, 13);
}

export function belfry(): string {
  const between = seeded("belfry");
  const stones = times(22, (index) =>
    box(
      index * 90 + between(-20, 20),
      index % 2 ? between(20, 70) : between(130, 170),
      between(60, 100),
      26,
    ),
  );
  return background(
    palette.night,
    halo([960, 400], 300, 130, MOONLIGHT),
    stars(90, 600),
    moon([960, 400], 250),
    piece("M100 700Q240 590 420 620T560 700Z", palette.night, 4),
    flat(box(330, 630, 9, 12), palette.gold),
    ground(680, 10, "#939ea3"),
    ground(730, 20, "#7b8398"),
    wall(600, "#5a7f93"),
    wall(660, "#3c527a"),
    flat(
      stones.filter((_, index) => index < 7 || index > 14).join(""),
      "#2f4068",
    ),
    place({ x: 960, y: 340, scale: 2.1 }, GREAT_BELL),
    piece("M-40 40H1960V110H-40Z", "#4b3050", 12),
    place(
      { x: 960 },
      pair(
        piece(box(50, 34, 30, 84), palette.night, 3),
        flat(oval(65, 56, 6) + oval(65, 96, 6), palette.sand),
      ),
    ),
    strip("M960 540C956 640 970 720 962 900", palette.sand, 11),
    strip("M963 680L965 770", palette.red, 24),
    [90, 150, 590, 1340, 1790].map((x) =>
      kelp({ x, y: 100, turn: 180, scale: between(0.4, 0.8) }, "#3c8a78"),
    ),
    piece(box(-40, 850, 2000, 300), "#3a2f52", 14),
    strip(
      times(
        13,
        (index) => `M${index * 160} 854L${(index - 6) * 260 + 960} 1080`,
      ).join(""),
      palette.night,
      4,
    ),
    parcel(60, 900, 190, 130, "#8a8f9c"),
    parcel(1680, 910, 170, 100, "#7fa39e"),
    coral({ x: 1860, y: 920, scale: 1.2 }, palette.coral),
    shell({ x: 300, y: 910, turn: 14 }, palette.sand),
    starfish({ x: 70, y: 560, turn: 20, scale: 0.9 }, palette.coral),
  );
}
