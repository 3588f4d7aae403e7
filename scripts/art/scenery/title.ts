import { flat, palette, piece, place, strip, type Art } from "../paper.ts";
import { box, oval } from "../shapes.ts";
import { house, post, tower } from "./buildings.ts";
import {
  background,
  cloud,
  halo,
  moon,
  MOONLIGHT,
  stars,
  waves,
} from "./sky.ts";

const HERON: Art = [
  strip("M0 0V-96M4-96l26 34l-30 8", palette.gold, 5),
  piece(
    "M70-70C10-80-36-110-34-160C-32-190-6-206-10-230L-30-238L-96-232L-34-256C-20-280 16-270 18-240C20-210-6-196-2-178C40-176 62-120 70-70Z",
    "#e6ebe4",
    3,
  ),
  piece("M-10-164C40-176 70-110 84-62C30-76-14-110-10-164Z", "#8fa5b8", 3),
  flat("M-30-238L-96-232L-34-256Z", palette.gold),
  flat(
    "M-30-266L4-276L2-304L-30-298ZM-42-262L18-280L19-274L-40-256Z",
    palette.coral,
  ),
  flat(oval(-16, -251, 3.5), palette.night),
];

const LETTER: Art = [
  piece(box(-40, -26, 80, 52), palette.paper, 4),
  strip("M-38-24L0 6L38-24", palette.sand, 3),
  flat(oval(0, 6, 7), palette.red),
];

export function title(): string {
  const stone = { wall: "#3c477f", roof: palette.night, light: palette.gold };
  const sunken = { ...stone, wall: palette.indigo, light: "#b8e6b4" };
  const letters = [
    [1500, 150, 20, 1],
    [1386, 236, -12, 0.8],
    [1310, 340, 14, 0.6],
  ] as const;
  return background(
    palette.night,
    halo([1030, 330], 300, 130, MOONLIGHT),
    stars(70, 620),
    moon([1030, 330], 230),
    cloud({ x: 1330, y: 540, scale: 0.9, flip: true }, "#4f8a9c"),
    cloud({ x: 700, y: 440, scale: 0.8 }, "#4f8a9c"),
    waves(620, 80, "#79b3b0"),
    house({ x: 1230, y: 790, turn: 7, scale: 0.9 }, sunken),
    house({ x: 820, y: 800, turn: -8, scale: 0.9 }, sunken),
    tower({ x: 1010, y: 730, scale: 0.94, turn: 2 }, stone),
    letters.map(([x, y, turn, scale]) => place({ x, y, turn, scale }, LETTER)),
    waves(690, 110, "#54979f"),
    house({ x: 1400, y: 900, turn: 10 }, sunken),
    waves(770, 150, "#3a7789"),
    post({ x: 1660, y: 900, scale: 1.1 }, palette.night),
    place({ x: 1660, y: 676, scale: 1.05 }, HERON),
    waves(856, 200, "#285a73"),
    waves(950, 270, "#213c5e"),
  );
}
