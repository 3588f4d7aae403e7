// Salvage: things that the sea took.
import { flat, pair, palette, piece, place, strip } from "../paper.ts";
import { around, box, oval, polygon, times } from "../shapes.ts";
import { back, bubbles, card, glow, seabed, stars, water } from "./frame.ts";
import { bellShape } from "./reading.ts";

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
const IRON = "#c9d3d6";

export const DUEL_CARDS: Record<string, string> = {
  back: back(red, gold),
  anchor: card(
    deep,
    glow(teal),
    seabed,
    place(
      { turn: 10, x: 8 },
      strip(oval(0, -120, 22), IRON, 12),
      piece(
        "M-11-100H11V98Q62 92 76 52L54 50L98 6L110 68L94 58Q76 118 0 138Q-76 118-94 58L-110 68L-98 6L-54 50L-76 52Q-62 92-11 98Z",
        IRON,
        6,
      ),
      piece(box(-58, -80, 116, 20), coral, 3),
      strip("M14-124C80-120 70-40 0-24S-30 40 20 44", gold, 6),
    ),
  ),
  bell: card(
    plum,
    glow(coral),
    seabed,
    place({ x: 10, y: 10, turn: 16 }, bellShape),
    bubbles(108, -90),
  ),
  boot: card(
    teal,
    glow(foam),
    seabed,
    strip("M20-90Q0-120 22-150M44-90Q66-116 50-140", foam, 9),
    piece(
      "M-12-100H88L82 40Q96 80 88 108H-96Q-112 56-48 48Q-6 36-6 0Z",
      gold,
      6,
    ),
    piece(box(-18, -108, 112, 26), coral, 3),
    piece("M-100 104H92V132H40V120L16 126H-100Z", ink, 3),
    piece("M34 8l34-4l4 34l-34 4Z", red, 2),
    bubbles(-84, 10),
  ),
  bottle: card(
    indigo,
    glow(teal),
    water(70, teal, 30),
    place(
      { turn: 28, x: 6 },
      piece(box(-15, -150, 30, 36), "#b3742c", 3),
      piece(
        "M-25-124H25V-110H19V-72Q56-54 56-14V112Q56 128 40 128H-40Q-56 128-56 112V-14Q-56-54-19-72V-110H-25Z",
        foam,
        6,
      ),
      piece("M-14-34L26-28L14 104L-26 98Z", paper, 3),
      strip("M-19 30L19 36", red, 8),
      strip("M-42-10V50", "#ffffff99", 6),
    ),
    water(116, deep),
  ),
  compass: card(
    plum,
    seabed,
    strip(oval(8, -112, 20), gold, 9),
    piece(oval(8, 14, 110), gold, 7),
    piece(oval(8, 14, 90), paper, 2),
    flat(polygon(around([8, 14], 16, [82, 24, 54, 24])), sand),
    place(
      { x: 8, y: 14, turn: 32 },
      piece("M0-78L17 0H-17Z", red, 3),
      piece("M0 78L17 0H-17Z", indigo, 3),
    ),
    flat(oval(8, 14, 8), gold),
  ),
  crab: card(
    deep,
    glow(teal),
    seabed,
    place(
      { y: 24 },
      pair(
        strip(
          "M60 50L108 52L124 92M54 64L90 80L96 114M40 72L62 96L60 122M56 14L94-14L90-44",
          red,
          11,
        ),
        piece(
          "M88-30C44-44 50-104 80-112L86-70L112-104C140-78 126-34 88-30Z",
          coral,
          4,
        ),
        strip("M20 0V-30", red, 7),
        piece(oval(20, -36, 13), paper, 2),
        flat(oval(18, -35, 6), ink),
      ),
      piece(oval(0, 38, 78, 52), coral, 6),
      strip("M-20 40Q0 56 20 40", ink, 5),
    ),
  ),
  eel: card(
    night,
    glow(teal),
    piece(
      "M-14-112C20-150 96-132 94-70C92-14-40 4-40 46C-40 86 50 84 120 58C80 128-90 146-92 50C-92-24 42-44 42-76C42-88 20-80-6-74Q-58-72-62-88Q-54-104-14-112Z",
      foam,
      6,
    ),
    strip("M50-116C110-50-66-24-66 48C-66 100 10 104 60 88", teal, 7),
    flat(oval(-6, -102, 10), paper),
    flat(oval(-8, -102, 5), ink),
    strip("M-58-86L-22-88", ink, 4),
    piece("M112-24l-26 40h18l-12 34l38-46h-19l14-28Z", gold, 2),
    seabed,
  ),
  gull: card(
    teal,
    glow(foam),
    piece("M10 0Q24-96 122-128Q116-40 52 18Z", "#aebbc6", 4),
    piece(
      "M-84-8Q-64-38-36-10Q10-8 60 12L122 10L104 46Q0 84-54 26Q-84 18-84-8Z",
      "#fffdf6",
      5,
    ),
    piece("M-18 14Q-40-70 14-142Q60-60 42 26Z", IRON, 5),
    flat(
      "M14-142Q0-124-8-104L33-98Q26-122 14-142ZM122-128Q96-120 78-104L113-82Z",
      night,
    ),
    piece("M-82-12L-124 4L-80 8Z", gold, 2),
    flat(oval(-62, -8, 4.5), ink),
    water(110, deep, 30),
    water(144, indigo),
  ),
  kettle: card(
    indigo,
    glow(teal),
    seabed,
    strip("M-52-10C-70-130 62-130 44-10", gold, 11),
    piece(
      "M56 80Q108 70 108 10Q110-12 132-22L106-32Q78-20 78 14Q74 34 56 34Z",
      red,
      4,
    ),
    piece("M-96 122C-110 30-70-26-4-26S102 30 88 122Z", coral, 6),
    piece("M-48-18Q-4-56 40-18Z" + oval(-4, -46, 12), paper, 3),
    flat(times(5, (at) => oval(-68 + at * 32, 78, 9)).join(""), paper),
    bubbles(114, -60),
  ),
  net: card(
    deep,
    seabed,
    piece("M-44 20Q10-36 62 14L92-10V52L62 30Q10 78-44 20Z", coral, 4),
    flat(oval(-18, 16, 5), ink),
    strip(
      times(
        9,
        (at) =>
          `M${at * 56 - 290} -100q50 130 170 236M${at * 56 - 160} -100q-50 130-170 236`,
      ).join(""),
      paper,
      3.5,
    ),
    strip("M-160-108Q0-84 160-108", sand, 11),
    piece(oval(-30, -98, 20) + oval(104, -102, 20), gold, 4),
    piece(oval(38, -98, 20), red, 4),
  ),
  pearl: card(
    plum,
    seabed,
    piece(
      "M-40 70L-112-10Q-128-58-84-68Q-80-118-34-108Q0-146 34-108Q80-118 84-68Q128-58 112-10L40 70Z",
      coral,
      6,
    ),
    strip("M-24 60L-82-62M-8 56L-33-100M8 56L33-100M24 60L82-62", red, 5),
    piece("M-118 66Q0 30 118 66Q96 134 0 134T-118 66Z", "#f0a58c", 5),
    flat(oval(0, 38, 66), paper, 0.25),
    piece(oval(0, 40, 44), "#fffdf6", 5),
    flat("M40 22A44 44 0 0 1-26 75A52 52 0 0 0 40 22Z", "#d9dde8"),
    stars([110, -128]),
  ),
  tide: card(
    indigo,
    stars([118, -142], [-56, -140], [-100, -40]),
    piece(oval(34, -66, 66), paper, 5),
    flat(oval(12, -88, 13) + oval(58, -56, 17) + oval(18, -40, 8), sand),
    water(-8, foam, 30),
    water(40, teal),
    water(88, deep, 30),
    water(136, night),
  ),
};
