import { seeded } from "../seeded.ts";
import {
  mix,
  noise,
  render,
  strike,
  type Recording,
  type Shape,
  type Take,
  type Wave,
} from "./synth.ts";

const fading =
  (decay: number): Shape =>
  (time) =>
    Math.exp(-time / decay);

/** Rises and falls once a period. A loop is quiet at its ends, which hides the gap in an MP3. */
const swell =
  (period: number): Shape =>
  (time) =>
    Math.abs(Math.sin((Math.PI * time) / period));

const rustle = (pitch: number, decay: number): Wave =>
  noise(decay * 7, () => pitch, fading(decay));

const knock = (pitch: number): Wave =>
  strike(pitch, [
    [1, 1, 0.05],
    [2.3, 0.6, 0.025],
    [4.1, 0.3, 0.012],
  ]);

const tinkle = (pitch: number): Wave =>
  strike(pitch, [
    [1, 1, 0.35],
    [2.76, 0.3, 0.15],
    [5.4, 0.08, 0.05],
  ]);

// A church bell sounds an octave below its note, and a minor third above it.
const toll = strike(293.7, [
  [0.5, 0.6, 1.6],
  [1, 0.8, 1.2],
  [1.004, 0.4, 1.3],
  [1.19, 0.7, 0.9],
  [1.5, 0.25, 0.6],
  [2, 0.9, 0.7],
  [3, 0.4, 0.3],
  [4.1, 0.25, 0.15],
]);

function breaker(seconds: number): Wave {
  const rise: Shape = (time) => swell(1)((time / seconds) ** 0.7) ** 2;
  return noise(seconds, (time) => 300 + 900 * rise(time), rise, 1.6);
}

function gale(seconds: number, width: number): Wave {
  const pitch: Shape = (time) =>
    330 + 200 * swell(7)(time) + 90 * swell(2.3)(time);
  return noise(seconds, pitch, swell(seconds), width);
}

function drips(): Wave {
  const between = seeded("drips");
  const drops = Array.from({ length: 16 }, (_, index): Take => {
    const pitch = between(600, 1300);
    const plink: Shape = (time) =>
      Math.sin(2 * Math.PI * pitch * time * (1 + time * 7)) *
      fading(0.025)(time);
    return [index + between(0, 0.8), render(0.15, plink), between(0.3, 1)];
  });
  return mix(17.5, drops);
}

const surf = mix(19, [
  [0, breaker(8)],
  [5.5, breaker(7), 0.7],
  [10, breaker(9)],
]);
const rain = noise(
  16,
  () => 3400,
  (time) => swell(16)(time) ** 0.3,
);
const rumble: Shape = (time) =>
  fading(1.1)(time) * (0.5 + swell(0.37)(time) * swell(0.9)(time));

export const effects: Record<string, Recording> = {
  surf: { wave: surf, peak: 0.4, wet: 0.3 },
  wind: { wave: gale(18, 0.12), peak: 0.35, wet: 0.3 },
  drips: { wave: drips(), peak: 0.3, wet: 0.9 },
  storm: {
    wave: mix(16, [
      [0, rain, 0.4],
      [0, gale(16, 0.3)],
    ]),
    peak: 0.4,
    wet: 0.3,
  },
  bell: {
    wave: mix(8, [
      [0, toll],
      [1.7, toll, 0.8],
    ]),
    peak: 0.75,
    wet: 0.5,
  },
  thunder: {
    wave: noise(5.5, (time) => 90 + 600 * fading(0.3)(time), rumble),
    peak: 0.75,
    wet: 0.6,
  },
  door: {
    wave: mix(2, [
      [0, knock(190), 0.7],
      ...[0.08, 0.19, 0.31, 0.47].map((start, index): Take => [
        start,
        tinkle(index % 2 ? 1760 : 2093),
        0.6 - start,
      ]),
    ]),
    peak: 0.4,
    wet: 0.2,
  },
  stamp: {
    wave: mix(
      1.6,
      [0, 0.42, 0.84].flatMap((start): Take[] => [
        [start, knock(125)],
        [start, rustle(900, 0.02), 2],
      ]),
    ),
    peak: 0.6,
    wet: 0.12,
  },
  card: {
    wave: mix(
      0.7,
      [0, 0.05, 0.09, 0.12, 0.15, 0.24].map((start) => [
        start,
        rustle(2600 + start * 4000, 0.018),
      ]),
    ),
    peak: 0.35,
    wet: 0.1,
  },
  snap: {
    wave: mix(0.7, [
      [0, knock(820)],
      [0, rustle(3200, 0.01)],
      [0.06, knock(640), 0.6],
    ]),
    peak: 0.6,
    wet: 0.25,
  },
  letterbox: {
    wave: mix(1.3, [
      [0, knock(540), 0.5],
      [0.1, noise(0.35, () => 2800, swell(0.35)), 0.3],
      [0.5, knock(430)],
      [0.59, knock(450), 0.4],
    ]),
    peak: 0.45,
    wet: 0.3,
  },
  chime: {
    wave: mix(
      3,
      [698.5, 880, 1046.5, 1396.9, 1760].map((pitch, index) => [
        index * 0.11,
        tinkle(pitch),
      ]),
    ),
    peak: 0.4,
    wet: 0.7,
  },
};
