// A sound that has lost its end still parses, and plays until it stops. Only the size in its header shows it.
import { afterTag } from "./mp3-file.ts";

/** Programs differ on whether that size counts the file's tags. */
const LEAST_SHARE = 0.9;
/** A WAV that was written to a pipe states a size of about 2 or 4 GiB, which stands for none. */
const UNKNOWN_SIZE = 0x7fff0000;

export function isCutShort(bytes: Buffer): boolean {
  const stated =
    bytes.toString("latin1", 0, 4) === "RIFF"
      ? bytes.readUInt32LE(4)
      : statedByMp3(bytes);
  return stated < UNKNOWN_SIZE && bytes.length < LEAST_SHARE * stated;
}

/** From the Xing header in its first frame, which follows any ID3 tag. Zero if there is none. */
function statedByMp3(bytes: Buffer): number {
  const frame = afterTag(bytes).subarray(0, 64);
  // Its flags say that a count of frames and then the size follow.
  const tag = frame.toString("latin1").search(/(Xing|Info)\0\0\0[^]{9}/);
  const hasSize = tag >= 0 && (frame[tag + 7]! & 3) === 3;
  return frame[0] === 0xff && hasSize ? frame.readUInt32BE(tag + 12) : 0;
}
