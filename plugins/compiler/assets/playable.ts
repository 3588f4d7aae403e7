// Whether browsers can play a sound or a video that is whole.
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import type { MediaFacts } from "./inspect-media.ts";

type Verdict = [Mistake, Diagnostic["severity"]] | undefined;

const MOST_MINUTES = 60;
const VIDEO_CONTAINER = /^(MPEG-4|QuickTime|WebM|Matroska)$/;
const VIDEO_CODEC = /^(AVC|VP8|VP9|AV1)$/;
const SOUND_CONTAINER =
  /^(MPEG Audio|MPEG-4|QuickTime|ADTS|Wave|FLAC|Ogg|WebM|Matroska)$/;
/** MediaInfo counts the two telephone encodings, which do play, as ADPCM. */
const SOUND_CODEC =
  /^(MPEG Audio Layer 3|AAC|Vorbis|Opus|FLAC|PCM|ADPCM [AU]-Law)/;
/** What the build can decode besides. */
const CONVERTED_CODEC = /^(MPEG Audio|ALAC|ADPCM|AC-3|WMA|PCM)/;
const COMMON_NAMES: Record<string, string> = {
  "MPEG-4 Visual": "MPEG-4 Part 2",
  AVC: "H.264",
  JPEG: "Motion JPEG",
};
const EXPORT_VIDEO =
  "Export it as MP4 with H.264 and AAC, for example with `ffmpeg -i OLD -pix_fmt yuv420p NEW.mp4`, and remove this file.";

const nameOf = ({ codec, profile }: MediaFacts["sound"] & {}): string =>
  [codec, profile].filter(Boolean).join(" ");

function unplayable(
  message: string,
  hint: string,
  severity: Diagnostic["severity"] = "error",
): Verdict {
  return [new Mistake("unplayable-media", message, hint), severity];
}

export function judgeVideo(
  file: string,
  { container, picture, sound }: MediaFacts,
): Verdict {
  if (!picture) return unplayable(`${file} has no picture.`, EXPORT_VIDEO);
  const { codec, bits = 8, chroma = "4:2:0" } = picture;
  if (!VIDEO_CODEC.test(codec)) {
    const who = codec === "HEVC" ? "many browsers" : "browsers";
    const message = `${file} is ${COMMON_NAMES[codec] ?? codec} video, which ${who} cannot play.`;
    return unplayable(message, EXPORT_VIDEO);
  }
  if (!VIDEO_CONTAINER.test(container))
    return unplayable(
      `${file} is in the ${container} format, which browsers cannot play.`,
      EXPORT_VIDEO,
    );
  if (sound && !SOUND_CODEC.test(nameOf(sound)))
    return unplayable(
      `The sound of ${file} is ${sound.codec}, which most browsers cannot play.`,
      EXPORT_VIDEO,
    );
  if (codec === "AVC" && (bits > 8 || !chroma.startsWith("4:2:0")))
    return unplayable(
      `${file} is H.264 in ${bits}-bit ${chroma} colour, which many phones cannot play.`,
      EXPORT_VIDEO,
      "warning",
    );
  return undefined;
}

export function judgeSound(
  file: string,
  { container, sound, seconds }: MediaFacts,
): Verdict {
  const hint =
    "Export it as WAV (PCM), FLAC, Ogg or MP3, and remove this file.";
  if (!sound) return unplayable(`${file} has no sound.`, hint);
  if (seconds > MOST_MINUTES * 60)
    return unplayable(
      `${file} is ${Math.ceil(seconds / 60)} minutes long, and a sound may have ${MOST_MINUTES}.`,
      "Cut it into shorter tracks, and join them with `music next`.",
    );
  const isKnown = SOUND_CODEC.test(nameOf(sound));
  if (isKnown && SOUND_CONTAINER.test(container)) return undefined;
  const cause = `${file} is ${isKnown ? container : nameOf(sound)} sound, which most browsers cannot play.`;
  return isKnown || CONVERTED_CODEC.test(sound.codec)
    ? unplayable(
        `${cause} The build converts it, but under \`astro dev\` it is silent.`,
        hint,
        "warning",
      )
    : unplayable(cause, hint);
}
