// MP3 pads a file with a little silence, so every tune dies away before it comes round again.
import {
  mix,
  strike,
  sustain,
  type Recording,
  type Take,
  type Wave,
} from "./synth.ts";

type Instrument = (pitch: number, seconds: number) => Wave;

const musicBox: Instrument = (pitch) =>
  strike(pitch, [
    [1, 1, 0.7],
    [2, 0.18, 0.35],
    [4.02, 0.1, 0.12],
    [6.3, 0.03, 0.05],
  ]);
const harp: Instrument = (pitch) =>
  strike(pitch, [
    [1, 1, 0.55],
    [2, 0.45, 0.3],
    [3, 0.2, 0.18],
    [4, 0.08, 0.1],
  ]);
const pizzicato: Instrument = (pitch) =>
  strike(pitch, [
    [1, 1, 0.16],
    [2, 0.6, 0.1],
    [3, 0.35, 0.06],
    [5, 0.1, 0.03],
  ]);
const concertina: Instrument = (pitch, seconds) =>
  sustain(pitch, seconds * 0.92, 0.08, [1, 0.45, 0.4, 0.15, 0.12]);
const clarinet: Instrument = (pitch, seconds) =>
  sustain(pitch, seconds * 0.55, 0.025, [1, 0.06, 0.5, 0.05, 0.22, 0, 0.07]);
const hum: Instrument = (pitch, seconds) =>
  sustain(pitch, seconds, 1.2, [1, 0.25, 0.08]);

function pitchOf(note: string): number {
  const accidental = { "#": 1, b: -1 }[note[1]!] ?? 0;
  const semitone = "C D EF G A B".indexOf(note[0]!) + accidental;
  return 440 * 2 ** (Number(note.at(-1)) - 4 + (semitone - 9) / 12);
}

interface Part {
  /** `A4` lasts a beat and `A4:2` two, `-` is a rest, and `F3+A3` is a chord. Bar lines are for the reader. */
  notes: string;
  instrument: Instrument;
  gain: number;
  octave?: number;
  /** The beat on which it comes in. */
  from?: number;
}

function perform(tempo: number, beats: number, parts: Part[]): Wave {
  const beat = 60 / tempo;
  const takes: Take[] = [];
  for (const { notes, instrument, gain, octave = 0, from = 0 } of parts) {
    let now = from;
    for (const word of notes.split(/[\s|]+/).filter(Boolean)) {
      const [chord, length = 1] = word.split(":");
      for (const note of chord === "-" ? [] : chord!.split("+")) {
        const pitch = pitchOf(note) * 2 ** octave;
        takes.push([now * beat, instrument(pitch, +length * beat), gain]);
      }
      now += +length;
    }
  }
  return mix(beats * beat, takes);
}

/** Each chord's bass note, and the two notes above it. */
const CHORDS: Record<string, [string, string, string]> = {
  Dm: ["D3", "A3", "F4"],
  Bb: ["Bb2", "F3", "D4"],
  F: ["F2", "A3", "C4"],
  C: ["C3", "G3", "E4"],
  Gm: ["G2", "Bb3", "D4"],
  A: ["A2", "A3", "C#4"],
  Am: ["A2", "E3", "C4"],
};

function accompany(
  chords: string,
  bar: (bass: string, middle: string, top: string) => string,
): string {
  return chords
    .split(" ")
    .map((name) => `${bar(...CHORDS[name]!)} | `)
    .join("");
}

function lowWater(): Wave {
  const tune = `
    A4 D5 E5 | F5:2 D5 | C5:1.5 D5:0.5 C5 | G4:3 |
    A4 D5 E5 | F5:1.5 G5:0.5 F5 | E5 C5 E5 | F5:3 |
    D5 F5 Bb5 | A5:2 F5 | G5:1.5 F5:0.5 D5 | E5:2 C#5 |
    D5 F5 A5 | G5:1.5 F5:0.5 D5 | C5 D5 E5 | F5:3 |`;
  const chords = "Dm Bb F C Dm Bb C F Bb F Gm A Dm Bb C F";
  const waltz = accompany(
    chords,
    (bass, middle, top) => `${bass} ${middle} ${top}`,
  );
  return perform(96, 99, [
    { notes: tune.repeat(2), instrument: musicBox, gain: 0.8 },
    { notes: waltz.repeat(2), instrument: harp, gain: 0.45 },
    { notes: tune, instrument: concertina, gain: 0.17, octave: -1, from: 48 },
  ]);
}

function seaBed(): Wave {
  const tune = `
    -:2 A4 D5 | E5:3 F5 | C5:4 | -:2 E5 C5 |
    D5:2 A5:2 | F5:3 D5 | Bb4:2 D5 G5 | E5:4 |
    -:2 A4 D5 | F5:2 E5 D5 | C5:2 E5:2 | D5:4`;
  const chords = "Dm Bb F Am Dm Bb Gm Am Dm Bb C Dm";
  const held = accompany(chords, (...notes) => `${notes.join("+")}:4`);
  const ripple = accompany(
    chords,
    (bass, middle, top) => `${bass}:0.5 ${middle}:0.5 ${top}:3`,
  );
  return perform(62, 50, [
    { notes: tune, instrument: musicBox, gain: 0.7 },
    { notes: tune, instrument: musicBox, gain: 0.12, octave: 1, from: 0.75 },
    { notes: held, instrument: hum, gain: 0.11 },
    { notes: ripple, instrument: harp, gain: 0.3 },
  ]);
}

function salvage(): Wave {
  const tune = `
    D4 F4:0.5 G4:0.5 A4 G#4:0.5 A4:0.5 | D5 A4 F4 - |
    G4 Bb4:0.5 A4:0.5 G4 D4 | E4:0.5 F4:0.5 E4 A3 - |
    D4 F4:0.5 G4:0.5 A4 G#4:0.5 A4:0.5 | Bb4 D5 F5 D5 |
    C#5:0.5 Bb4:0.5 A4:0.5 G4:0.5 F4 E4 | D4 A3 D4 - |`;
  const chords = "Dm Dm Gm A Dm Bb A Dm";
  const strut = accompany(chords, (bass, middle, top) =>
    `${bass} ${middle}+${top} `.repeat(2),
  );
  return perform(124, 98, [
    { notes: strut.repeat(3), instrument: pizzicato, gain: 0.6 },
    { notes: tune, instrument: clarinet, gain: 0.36 },
    {
      notes: tune.repeat(2),
      instrument: musicBox,
      gain: 0.4,
      octave: 1,
      from: 32,
    },
    { notes: tune, instrument: clarinet, gain: 0.36, from: 64 },
  ]);
}

export const music: Record<string, Recording> = {
  "low-water": { wave: lowWater(), peak: 0.55, wet: 0.4 },
  "sea-bed": { wave: seaBed(), peak: 0.5, wet: 0.7 },
  salvage: { wave: salvage(), peak: 0.55, wet: 0.2 },
};
