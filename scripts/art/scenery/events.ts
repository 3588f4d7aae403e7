// The event picture, and the tall one that the camera pans up.
import { seeded } from "../../seeded.ts";
import { IDA } from "../cast/ida.ts";
import {
  flat,
  grain,
  palette,
  piece,
  place,
  sheet,
  strip,
  type Art,
} from "../paper.ts";
import { arch, box, sparkle, times } from "../shapes.ts";
import { house, tower } from "./buildings.ts";
import { coral, kelp, starfish } from "./sea-life.ts";
import {
  background,
  cloud,
  ground,
  halo,
  moon,
  MOONLIGHT,
  stars,
} from "./sky.ts";

/** A hand about the rope at x = 0, with its arm coming from the left. */
function grip(skin: string, crease: string, sleeve: string, cuff: string): Art {
  return [
    piece("M-420 150Q-250 150-96 50L-120-36Q-270 20-440-10Z", sleeve, 6),
    piece("M-128-42L-84-46L-66 50L-106 66Z", cuff, 3),
    piece("M-84-36C-50-58 10-60 34-44Q50 0 34 48C0 62-40 56-70 44Z", skin, 4),
    strip("M-8-22H38M-8 2H41M-8 26H37", crease, 4),
  ];
}

/** Ida takes hold of the bell rope. In the variant, another hand is on it too. */
export function rope(answered: boolean): string {
  const face = answered ? "smile" : "sad";
  const layers = [
    "outfit/coat",
    `eyes/${face}`,
    `brows/${face}`,
    `mouth/${face}`,
    "spectacles/round",
  ];
  const between = seeded("motes");
  const motes = times(26, () =>
    sparkle(between(1020, 1760), between(90, 620), between(5, 16)),
  );
  return background(
    palette.night,
    halo([1180, 400], 300, 130, MOONLIGHT),
    stars(90, 700),
    moon([1180, 400], 250),
    ground(820, 14, "#7b8398"),
    piece(`M-60-60V1140H1980V-60Z${arch(1120, 900, 900, 860)}`, "#5a7f93", 13),
    piece(`M-60-60V1140H1980V-60Z${arch(1120, 930, 1000, 930)}`, "#3c527a", 13),
    [120, 210, 1760].map((x, index) =>
      kelp({ x, y: -10, turn: 180, scale: 0.7 + index * 0.15 }, "#3c8a78"),
    ),
    starfish({ x: 1780, y: 640, turn: 20, scale: 1.1 }, palette.coral),
    strip("M1160-20C1154 300 1168 700 1160 1100", palette.sand, 22),
    strip("M1161 330L1163 780", palette.red, 46),
    place(
      { x: 1162, y: 690, turn: -32, scale: 1.25 },
      grip("#f3cdaa", "#d99f7e", "#34488c", palette.red),
    ),
    place(
      { x: 620, y: -90, scale: 1.85, turn: 3 },
      layers.map((name) => IDA[name]!),
    ),
    answered
      ? [
          // The arm belongs to nobody who can be seen.
          '<defs><linearGradient id="fading"><stop offset="0.4" stop-color="#ddd"/><stop offset="1"/></linearGradient>',
          `<mask id="ghost">${flat(box(1060, 0, 620, 1080), "url(#fading)")}</mask></defs>`,
          '<g mask="url(#ghost)">',
          place(
            { x: 1160, y: 470, flip: true, turn: -8, scale: 1.25 },
            grip("#8fe0c4", "#3c8a78", "#4fae9c", "#d6f5df"),
          ),
          "</g>",
          flat(motes.join(""), "#d6f5df", 0.85),
        ]
      : [],
  );
}

/** Twice as tall as the stage. */
export function tallTower(): string {
  const whole = box(0, 0, 1920, 2160);
  const stone = { wall: "#4a5890", roof: palette.night, light: palette.gold };
  const sunken = { ...stone, wall: palette.indigo, light: "#b8e6b4" };
  return sheet(
    1920,
    2160,
    flat(whole, palette.night),
    halo([960, 760], 380, 190, MOONLIGHT),
    stars(150, 1500),
    moon([960, 760], 370),
    cloud({ x: 1480, y: 1100, scale: 1.3, flip: true }, "#4f8a9c"),
    cloud({ x: 420, y: 1330, scale: 1.5 }, "#386a89"),
    place(
      { y: 1080 },
      ground(760, 24, "#3c527a"),
      [260, 540, 1390, 1680].map((x, index) =>
        house(
          { x, y: 860, scale: 1.5, turn: index % 2 ? 5 : -6 },
          sunken,
          2 + (index % 2),
        ),
      ),
      tower({ x: 960, y: 900, scale: 2.6 }, stone),
      ground(950, 16, "#23566b"),
    ),
    [620, 710, 1220, 1310].map((x, index) =>
      kelp({ x, y: 2090, scale: 0.8 + (index % 2) * 0.4 }, "#3c8a78"),
    ),
    coral({ x: 380, y: 2130, scale: 1.4 }, palette.coral),
    coral({ x: 1600, y: 2140, scale: 1.1 }, palette.gold),
    grain(whole),
  );
}
