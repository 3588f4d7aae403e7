// What reaches the speakers.
import { expect, type Page } from "@playwright/test";
import { PITCH } from "./harness.ts";

type Name = keyof typeof PITCH;

/** Waits until these are the only sounds in the output, at these volumes. */
export const hears = (page: Page, expected: Partial<Record<Name, number>>) =>
  expect
    .poll(
      () =>
        page.evaluate(
          (pitches) =>
            Object.fromEntries(
              Object.entries(pitches)
                .map(([name, hertz]) => [name, +level(hertz).toFixed(1)])
                .filter(([, level]) => level),
            ),
          PITCH,
        ),
      { intervals: [40] },
    )
    .toEqual(expected);

/** Before the page opens. The function gives the seconds of each decoded sound that is still in memory. */
export async function watchDecoding(page: Page) {
  await page.addInitScript(() => {
    window.decodedSounds = [];
    const { decodeAudioData } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.decodeAudioData = async function (...args) {
      const buffer = await decodeAudioData.apply(this, args);
      decodedSounds.push(new WeakRef(buffer));
      return buffer;
    };
  });
  return async () => {
    await page.requestGC();
    return page.evaluate<number[]>(() =>
      decodedSounds.flatMap((sound) => sound.deref()?.duration ?? []),
    );
  };
}

export interface Tape {
  rate: number;
  samples: number[];
}

/** Advances the story, and records every sample from the first that is heard. */
export async function record(page: Page, seconds: number): Promise<Tape> {
  return page.evaluate(async (seconds) => {
    const recorder = `registerProcessor("tape", class extends AudioWorkletProcessor {
      process([[channel]]) { this.port.postMessage(channel ?? new Float32Array(128)); return true }
    })`;
    const { ctx, masterGain } = Howler;
    const rate = ctx.sampleRate;
    await ctx.audioWorklet.addModule(`data:text/javascript,${recorder}`);
    const tape = masterGain.connect(new AudioWorkletNode(ctx, "tape"));
    const samples = [];
    game.advance();
    return new Promise((resolve) => {
      tape.port.onmessage = ({ data }) => {
        for (const sample of data)
          if (samples.length || sample > 0.01) samples.push(sample);
        if (samples.length > rate * seconds) resolve({ rate, samples });
      };
    });
  }, seconds);
}

/** Each pitch in turn, with its seconds to a tenth. A gap of 2 ms or more is `silence`. */
export function notesOf({ rate, samples }: Tape) {
  const notes: [name: string, seconds: number][] = [];
  let start = 0;
  let quiet = 0;
  samples.forEach((sample, at) => {
    quiet = Math.abs(sample) < 0.01 ? quiet + 1 : 0;
    const isCycle = !(samples[at - 1] > 0.05) && sample > 0.05 && at > start;
    if (!isCycle && quiet < rate / 500) return;
    const [name] = isCycle
      ? (Object.entries(PITCH).find(
          ([, hertz]) => Math.abs((hertz * (at - start)) / rate - 1) < 0.08,
        ) ?? [])
      : ["silence"];
    if (name && notes.at(-1)?.[0] !== name) notes.push([name, 0]);
    if (name) notes.at(-1)![1] += (at - start) / rate;
    start = at;
  });
  return notes
    .filter(([name, seconds]) => name === "silence" || seconds > 0.01)
    .map(([name, seconds]) => `${name} ${seconds.toFixed(1)}`);
}

/** The most by which a sample departs from a steady tone, as a share of its height. A gap or a jump is near 1. */
export function roughness(
  { rate, samples }: Tape,
  hertz: number,
  from: number,
) {
  const step = Math.round(rate / hertz / 4);
  const factor = 2 * Math.cos((2 * Math.PI * hertz * step) / rate);
  const tone = samples.slice(from * rate);
  return tone
    .slice(2 * step)
    .map((sample, at) => Math.abs(sample - factor * tone[at + step] + tone[at]))
    .reduce((most, error) => Math.max(most, error / 0.2));
}
