// Turns any sound into an MP3, the one format that every supported browser plays.
import { readFile } from "node:fs/promises";
import decode, { type AudioData } from "@audio/decode";
import { createMp3Encoder } from "wasm-media-encoders";
import type { Conversion } from "./convert.ts";
import { withGaplessHeader } from "../mp3-file.ts";

/** LAME's scale, from 0 for the best. This is about 115 kbit/s for music, and 60 for a voice in mono. */
const QUALITY = 5;
/** Samples from a loop's other end, encoded around it so that the encoder hears no edge. The header hides them. */
const LOOP_MARGIN = 1152;
const SILENCE = 0.005;
/** Samples for one call, which bounds the encoder's memory. */
const BLOCK = 2 ** 18;

export default async function convert({
  file,
  codec,
}: Conversion): Promise<Uint8Array> {
  const { channelData, sampleRate } = await read(await readFile(file), codec);
  const channels = toStereo(channelData);
  const length = channels[0]?.length;
  if (!length) throw new Error("it holds no sound");

  const rate = sampleRate % 48_000 === 0 ? 48_000 : 44_100;
  const edge = Math.min(length, Math.round((LOOP_MARGIN * sampleRate) / rate));
  // A sound that dies away needs none, and a decoder that ignores the header would repeat its attack.
  const diesAway = channels.every((channel) =>
    channel.subarray(-edge).every((sample) => Math.abs(sample) < SILENCE),
  );
  const margin = diesAway ? 0 : edge;
  const spans = [[length - margin, length]];
  for (let at = 0; at < length; at += BLOCK) spans.push([at, at + BLOCK]);
  spans.push([0, margin]);

  const encoder = await createMp3Encoder();
  encoder.configure({
    channels: channels.length as 1 | 2,
    sampleRate,
    outputSampleRate: rate,
    vbrQuality: QUALITY,
  });
  // The encoder reuses the memory that it returns, so each part is copied.
  const parts = spans.map((span) =>
    Buffer.from(encoder.encode(channels.map((it) => it.subarray(...span)))),
  );
  const body = Buffer.concat([...parts, encoder.finalize()]);
  const resampled = (samples: number): number =>
    Math.round((samples * rate) / sampleRate);
  return withGaplessHeader(body, resampled(length), resampled(margin));
}

/** The library goes by a file's first bytes, and those of an MP3 may be padding or the header of a WAV. */
async function read(bytes: Buffer, codec?: string): Promise<AudioData> {
  const isMovie = bytes.toString("latin1", 4, 8) === "ftyp";
  if (codec !== "MPEG Audio" || isMovie) return decode(bytes);
  const decoder = await decode.mp3();
  return decoder(bytes).finally(() => decoder.free());
}

/** Formats differ in the order of their channels past the first two, so the others go to both sides alike. */
function toStereo(channels: Float32Array[]): Float32Array[] {
  if (channels.length <= 2) return channels;
  const others = channels.slice(2);
  const level = 1 / Math.sqrt(channels.length);
  return channels
    .slice(0, 2)
    .map((side) =>
      side.map(
        (sample, at) =>
          level * others.reduce((sum, other) => sum + other[at]! / 2, sample),
      ),
    );
}
