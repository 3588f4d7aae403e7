// The build's verdict on a sound or video, beside the browser's own.
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { buildAssets } from "../../plugins/compiler/assets/build.ts";
import { loadProject } from "../../plugins/compiler/load/load-project.ts";
import { expect, test } from "../support/browser.ts";
import { writeGame } from "../support/game.ts";
import { fixture, tone } from "./media.ts";

const plain = tone(440, 0.25);
const inputs: Record<string, Buffer> = {
  ...Object.fromEntries(
    readdirSync(new URL("fixtures/codecs", import.meta.url)).map((name) => [
      name,
      fixture(`codecs/${name}`),
    ]),
  ),
  "vorbis.ogg": fixture("tone.ogg"),
  "vorbis.mp3": fixture("tone.ogg"),
  "piped.wav": Buffer.from(plain).fill(255, 4, 8).fill(255, 40, 44),
  "empty-fact.wav": Buffer.concat([
    plain.subarray(0, 36),
    Buffer.from("fact\0\0\0\0"),
    plain.subarray(36),
  ]),
  "zero-fact.wav": Buffer.concat([
    plain.subarray(0, 36),
    Buffer.from("fact\x04\0\0\0\0\0\0\0"),
    plain.subarray(36),
  ]),
};
const isVideo = (name: string) => /\.(mp4|mov|ogv)$|^vp9/.test(name);

/** A sound's pitch in hertz, or a video's width. Zero if the browser cannot play it. */
const measure = (page: Page, name: string, bytes: Buffer) =>
  page.evaluate(
    async ([text, isVideo]) => {
      const bytes = Uint8Array.from(atob(text), (it) => it.charCodeAt(0));
      if (isVideo) {
        const video = document.createElement("video");
        video.src = URL.createObjectURL(new Blob([bytes]));
        await new Promise(
          (done) => (video.onloadeddata = video.onerror = done),
        );
        return video.videoWidth;
      }
      const context = new OfflineAudioContext(1, 1, 44_100);
      const sound = await context.decodeAudioData(bytes.buffer).catch(() => {});
      const part = sound?.getChannelData(0).subarray(4410, 8820) ?? [];
      return (
        10 * [...part].filter((it, at) => it > 0 && part[at - 1] <= 0).length
      );
    },
    [bytes.toString("base64"), isVideo(name)] as const,
  );

async function build(names: string[]) {
  const kind = (name: string) => (isVideo(name) ? "video" : "sound");
  const key = (name: string) => name.replace(".", "-");
  const project = await loadProject(
    writeGame({
      "start.md": names.map((name) => `\`${kind(name)} "${key(name)}"\` Hi.`),
      ...Object.fromEntries(
        names.map((name) => [
          `${kind(name)}s/${key(name)}.${name.split(".")[1]}`,
          inputs[name],
        ]),
      ),
    }),
  );
  const { diagnostics, manifest, files } = await buildAssets(project);
  return names.map((name, at) => ({
    name,
    severity: diagnostics.find(({ line }) => line === at + 1)?.severity,
    shipped: files.get(manifest.files[`${kind(name)}s/${key(name)}`]?.url)!,
  }));
}

test("the build names just what the browser cannot play, and all that it ships plays", async ({
  page,
}) => {
  const verdicts = await build(Object.keys(inputs));
  const having = (wanted?: string) =>
    verdicts.flatMap(({ name, severity }) => (severity === wanted ? name : []));
  expect(having("warning")).toEqual([
    "adpcm.wav",
    "alac.m4a",
    "h264-10-bit.mp4",
    "layer-2.mp3",
  ]);
  for (const { name, severity } of verdicts) {
    // These depend on the device.
    if (/hevc|10-bit/.test(name)) continue;
    const plays = (await measure(page, name, inputs[name])) > 0;
    expect({ name, plays }).toEqual({ name, plays: !severity });
  }
  expect(having("error")).toContain("hevc.mp4");

  for (const { name, shipped } of await build([
    ...having(undefined),
    ...having("warning"),
  ])) {
    const measured = await measure(page, name, readFileSync(shipped));
    if (isVideo(name)) expect(measured, name).toBe(32);
    else expect(Math.abs(measured - 440), name).toBeLessThanOrEqual(10);
    expect(shipped.endsWith(".mp3"), name).toBe(!isVideo(name));
  }
});
