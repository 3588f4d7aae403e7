// Pictures of one colour and sounds of one pitch, so that a pixel or a spectrum tells which is playing.
import { readFileSync } from "node:fs";
import sharp from "sharp";

export const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url));

export const plain = (background: string, width = 320, height = 180) =>
  sharp({ create: { width, height, channels: 4, background } })
    .png()
    .toBuffer();

/** A transparent canvas with one coloured rectangle. */
export const patch = (
  color: string,
  [across, down]: number[],
  [x, y, width, height]: number[],
) =>
  sharp(
    Buffer.from(
      svg(
        across,
        down,
        `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${color}"/>`,
      ),
    ),
  )
    .png()
    .toBuffer();

export const svg = (width: number, height: number, body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;

export const block = (color: string, width = 400, height = 900) =>
  svg(width, height, `<rect width="100%" height="100%" fill="${color}"/>`);

/** A mono 16-bit WAV file. `sample` is given the time in seconds. */
export function wav(
  seconds: number,
  sample: (time: number) => number,
  rate = 44_100,
) {
  const count = Math.round(seconds * rate);
  const file = Buffer.alloc(44 + count * 2);
  file.write("RIFF");
  file.writeUInt32LE(36 + count * 2, 4);
  file.write("WAVEfmt ", 8);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(1, 22);
  file.writeUInt32LE(rate, 24);
  file.writeUInt32LE(rate * 2, 28);
  file.writeUInt16LE(2, 32);
  file.writeUInt16LE(16, 34);
  file.write("data", 36);
  file.writeUInt32LE(count * 2, 40);
  for (let index = 0; index < count; index++)
    file.writeInt16LE(
      Math.round(sample(index / rate) * 32_767),
      44 + index * 2,
    );
  return file;
}

export const tone = (hertz: number, seconds = 1, rate?: number) =>
  wav(seconds, (time) => 0.2 * Math.sin(2 * Math.PI * hertz * time), rate);

/** One pitch after another, each for its seconds. */
export const scale = (...notes: [hertz: number, seconds: number][]) =>
  wav(
    notes.reduce((sum, [, seconds]) => sum + seconds, 0),
    (time) => {
      for (const [hertz, seconds] of notes)
        if (time < seconds) return 0.2 * Math.sin(2 * Math.PI * hertz * time);
        else time -= seconds;
      return 0;
    },
  );

/** An MP3 of about this size, in frames of 192 kbit/s. */
export function silentMp3(bytes: number) {
  const frame = Buffer.alloc(626).fill("fffbb000", 0, 4, "hex");
  return Buffer.alloc(bytes - (bytes % frame.length), frame);
}
