// Asks MediaInfo what a sound or video holds. Like a browser, it goes by the content and not by the name.
import { readFile } from "node:fs/promises";
import type { MediaInfo, Track } from "mediainfo.js";
import { isCutShort } from "./cut-short.ts";

export interface MediaFacts {
  kind: "media";
  /** This and the codecs are in MediaInfo's words. */
  container: string;
  /** Zero if the file does not say. */
  seconds: number;
  sound?: { codec: string; profile?: string; channels: number };
  picture?: { codec: string; bits?: number; chroma?: string };
}

/** More than this is what a WAV states when it was written to a pipe. */
const UNKNOWN_SECONDS = 1e9;

let reader: Promise<MediaInfo> | undefined;
/** The library reads one file at a time. */
let turn: Promise<unknown> = Promise.resolve();

export function tracksOf(bytes: Buffer): Promise<readonly Track[]> {
  reader ??= import("mediainfo.js").then((library) => library.default());
  const result = turn.then(async () =>
    (await reader!).analyzeData(bytes.length, (size, at) =>
      bytes.subarray(at, at + size),
    ),
  );
  turn = result.catch(() => {});
  return result.then(({ media }) => media?.track ?? []);
}

export async function inspectMedia(file: string): Promise<MediaFacts> {
  const bytes = await readFile(file);
  const tracks = await tracksOf(bytes);
  const whole = tracks.find((track) => track["@type"] === "General");
  const sound = tracks.find((track) => track["@type"] === "Audio");
  const picture = tracks.find((track) => track["@type"] === "Video");
  const container = whole?.Format;
  if (!container) throw new Error("it is not a sound or video file");

  const seconds = whole.Duration ?? 0;
  // Players forgive these two a size that is a little wrong, and many programs write one.
  const isCut = /^(Wave|MPEG Audio)$/.test(container)
    ? isCutShort(bytes)
    : whole.extra?.IsTruncated === "Yes";
  if (isCut) throw new Error("it is cut short");
  if (!sound && !picture) throw new Error("it holds no sound or video");
  return {
    kind: "media",
    container,
    seconds: seconds < UNKNOWN_SECONDS ? seconds : 0,
    sound: sound && {
      codec: sound.Format ?? "unknown",
      profile: sound.Format_Profile,
      channels: sound.Channels ?? 2,
    },
    picture: picture && {
      codec: picture.Format ?? "unknown",
      bits: picture.BitDepth,
      chroma: picture.ChromaSubsampling,
    },
  };
}
