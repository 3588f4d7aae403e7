import { seeded } from "../seeded.ts";

export const RATE = 44_100;
const TURN = 2 * Math.PI;

export type Wave = Float32Array;
/** A value that changes with the time, in seconds. */
export type Shape = (time: number) => number;
/** A multiple of the pitch, its loudness, and the seconds that it takes to fade to a third. */
export type Overtone = readonly [ratio: number, gain: number, decay: number];

export function render(seconds: number, shape: Shape): Wave {
  const length = Math.round(seconds * RATE);
  return Float32Array.from({ length }, (_, index) => shape(index / RATE));
}

/** Something struck or plucked. */
export function strike(pitch: number, overtones: readonly Overtone[]): Wave {
  const longest = Math.max(...overtones.map(([, , decay]) => decay));
  return render(longest * 6, (time) => {
    let sum = 0;
    for (const [ratio, gain, decay] of overtones)
      sum +=
        gain * Math.exp(-time / decay) * Math.sin(TURN * pitch * ratio * time);
    return sum * Math.min(1, time / 0.003);
  });
}

/** Something blown or bowed: `harmonics` are the loudness of each multiple of the pitch. */
export function sustain(
  pitch: number,
  seconds: number,
  attack: number,
  harmonics: readonly number[],
): Wave {
  const length = seconds + attack;
  return render(length, (time) => {
    const phase = TURN * pitch * time + 0.18 * Math.sin(TURN * 4.7 * time);
    const sum = harmonics.reduce(
      (total, gain, index) => total + gain * Math.sin(phase * (index + 1)),
      0,
    );
    return sum * Math.min(1, time / attack, (length - time) / attack);
  });
}

/** Noise around a moving pitch. The lower `width` is, the more it whistles. */
export function noise(
  seconds: number,
  pitch: Shape,
  loudness: Shape,
  width = 1.2,
): Wave {
  const between = seeded("noise");
  let low = 0;
  let band = 0;
  return render(seconds, (time) => {
    const step = 2 * Math.sin((Math.PI * pitch(time)) / RATE);
    low += step * band;
    band += step * (between(-1, 1) - low - width * band);
    return band * loudness(time);
  });
}

export type Take = readonly [start: number, wave: Wave, gain?: number];

export function mix(seconds: number, takes: readonly Take[]): Wave {
  const out = new Float32Array(Math.round(seconds * RATE));
  for (const [start, wave, gain = 1] of takes) {
    const offset = Math.round(start * RATE);
    const length = Math.min(wave.length, out.length - offset);
    for (let index = 0; index < length; index++)
      out[offset + index]! += wave[index]! * gain;
  }
  return out;
}

/** A room, made of echoes that feed back and grow duller. Two sizes of it make a left and a right channel. */
export function reverberate(dry: Wave, wet: number, size: number): Wave {
  const out = dry.slice();
  for (const milliseconds of [41, 53, 67, 79, 97, 113]) {
    const line = new Float32Array(
      Math.round((milliseconds * size * RATE) / 1000),
    );
    const feedback = 0.001 ** (milliseconds / 2200);
    let dull = 0;
    for (let index = 0; index < dry.length; index++) {
      const at = index % line.length;
      dull += 0.45 * (line[at]! - dull);
      line[at] = dry[index]! + dull * feedback;
      out[index]! += (dull * wet) / 3;
    }
  }
  return out;
}

export interface Recording {
  wave: Wave;
  /** The loudest sample, out of 1. */
  peak: number;
  /** How much of the room is heard. */
  wet: number;
}
