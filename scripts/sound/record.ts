// Synthesises the sample's music and effects into content/. Run it with `npm run sample:sound`.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { createMp3Encoder } from "wasm-media-encoders";
import { effects } from "./effects.ts";
import { music } from "./music.ts";
import { RATE, reverberate, type Recording } from "./synth.ts";

const FADE_OUT = 0.25 * RATE;
const encoder = await createMp3Encoder();

function encode({ wave, peak, wet }: Recording): Buffer {
  const channels = [1, 1.13].map((size) => reverberate(wave, wet, size));
  const loudest = Math.max(
    ...channels.map((channel) =>
      channel.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    ),
  );
  const level = (sample: number, index: number): number =>
    ((sample * peak) / loudest) * Math.min(1, (wave.length - index) / FADE_OUT);

  encoder.configure({ sampleRate: RATE, channels: 2, bitrate: 80 });
  // The encoder reuses the memory that it returns, so each part is copied.
  return Buffer.concat([
    Buffer.from(encoder.encode(channels.map((channel) => channel.map(level)))),
    Buffer.from(encoder.finalize()),
  ]);
}

for (const [name, recordings] of Object.entries({ music, sounds: effects })) {
  const folder = path.join(import.meta.dirname, "../../content", name);
  await mkdir(folder, { recursive: true });
  for (const [file, recording] of Object.entries(recordings))
    await writeFile(path.join(folder, `${file}.mp3`), encode(recording));
}
