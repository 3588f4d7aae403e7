// The two ends of an MP3 file: the tags around its frames, and the header that makes it loop without a gap.
import { frameAt, Mp3Index } from "../../../src/audio/mp3.ts";

/** The samples that LAME puts before the first one that it is given. */
const ENCODER_DELAY = 576;
/** In the header's third byte: 128 kbit/s, which makes a frame long enough. */
const HEADER_BIT_RATE = 9 << 4;
const TRAILING_TAG = /^(TAG|APETAGEX|LYRICSBEGIN|ID3)/;

/** What follows the ID3 tag, if there is one. */
export function afterTag(file: Buffer): Buffer {
  if (file.toString("latin1", 0, 3) !== "ID3") return file;
  const size = file.subarray(6, 10).reduce((sum, bits) => sum * 128 + bits, 0);
  return file.subarray(10 + size);
}

/** A file's frames, without its tags and cover art. Undefined unless they are one unbroken run, as the player needs. */
export function framesOf(file: Buffer): Buffer | undefined {
  const body = afterTag(file);
  const first = frameAt(body, 0);
  if (!first || first.bytes > body.length) return undefined;
  const { offsets, frames } = new Mp3Index(body).read(body);
  const rest = body.subarray(offsets.at(-1));
  const isWhole =
    rest.length < first.bytes * 2 ||
    TRAILING_TAG.test(rest.toString("latin1", 0, 11));
  return isWhole && frames > 0 ? body.subarray(0, offsets.at(-1)) : undefined;
}

/**
 * Puts a Xing and LAME header before the frames that LAME made at a rate of MPEG 1. It tells a decoder that the
 * recording is `length` samples long, and starts `margin` samples into what was encoded.
 */
export function withGaplessHeader(
  body: Buffer,
  length: number,
  margin: number,
): Buffer {
  const { frames } = new Mp3Index(body).read(body);
  const start = [0xff, 0xfb, HEADER_BIT_RATE | (body[2]! & 0x0c), body[3]!];
  const { bytes, samples } = frameAt(Uint8Array.from(start), 0)!;
  const header = Buffer.alloc(bytes);
  header.set(start);

  const isMono = body[3]! >> 6 === 3;
  const tag = isMono ? 21 : 36;
  const lame = tag + 120;
  const delay = ENCODER_DELAY + margin;
  header.write("Xing\0\0\0\x0f", tag, "latin1");
  header.writeUInt32BE(frames, tag + 8);
  header.writeUInt32BE(bytes + body.length, tag + 12);
  // The table for seeking, which nothing here needs to be exact.
  for (let percent = 0; percent < 100; percent++)
    header[tag + 16 + percent] = percent * 2.56;
  header.write("LAME3.100", lame);
  const padding = frames * samples - delay - length;
  header.writeUIntBE(delay * 0x1000 + padding, lame + 21, 3);
  header.writeUInt32BE(bytes + body.length, lame + 28);
  header.writeUInt16BE(checksum(header.subarray(0, lame + 34)), lame + 34);
  return Buffer.concat([header, body]);
}

/** CRC-16/ARC. */
function checksum(bytes: Buffer): number {
  let sum = 0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >> 1) ^ (sum & 1 && 0xa001);
  }
  return sum;
}
