// Finds the frames of an MP3 file, so that a part of it can be decoded alone. The build reads files with it too.

const RATES = [44_100, 48_000, 32_000];
/** In kbit/s, by a header's index: for MPEG 1, and for the lower rates of MPEG 2 and 2.5. */
const BIT_RATES = [
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
];
/** The samples by which every decoder's output lags behind the encoder's. */
const DECODER_DELAY = 529;
/** The sizes of the fields of a Xing header, each there if its flag is set. */
const XING_FIELDS = [4, 4, 100, 4];

export interface Frame {
  bytes: number;
  samples: number;
  rate: number;
}

/** Undefined if no frame of Layer III starts there. */
export function frameAt(file: Uint8Array, at: number): Frame | undefined {
  const [sync, kind = 0, format = 0] = file.subarray(at, at + 3);
  if (sync !== 0xff || (kind & 0xe6) !== 0xe2) return undefined;
  const divisor = [4, NaN, 2, 1][(kind >> 3) & 3]!;
  const rate = RATES[(format >> 2) & 3]! / divisor;
  const bitRate = BIT_RATES[Math.min(divisor - 1, 1)]?.[format >> 4];
  if (!rate || !bitRate) return undefined;
  const samples = divisor === 1 ? 1152 : 576;
  const padding = (format >> 1) & 1;
  const bytes = Math.floor((samples * bitRate * 125) / rate) + padding;
  return { bytes, samples, rate };
}

/** The frames of a file that starts with one. It can be read as it arrives. */
export class Mp3Index {
  /** Where each frame of sound starts, and then where the last one ends. */
  readonly offsets = [0];
  readonly rate: number;
  readonly frameSeconds: number;
  /** The seconds that the encoder put before the recording. */
  readonly lead: number = 0;
  /** The recording's exact length, where the encoder has stated it. */
  readonly seconds?: number;

  /** `file` must hold the whole first frame. */
  constructor(file: Uint8Array) {
    const { bytes, samples, rate } = frameAt(file, 0)!;
    this.rate = rate;
    this.frameSeconds = samples / rate;

    // An encoder describes the file in a first frame that holds no sound.
    const text = String.fromCharCode(...file.subarray(0, bytes));
    const tag = text.slice(0, 44).search(/(Xing|Info)\0\0\0/);
    if (tag < 0) return;
    this.offsets = [bytes];
    const flags = file[tag + 7]!;
    const lame = XING_FIELDS.reduce(
      (at, size, bit) => at + ((flags >> bit) & 1) * size,
      tag + 8,
    );
    if (!(flags & 1) || !/^(LAME|Lav[cf])[^]{21}/.test(text.slice(lame)))
      return;
    const view = new DataView(file.buffer, file.byteOffset);
    const delay = view.getUint16(lame + 21) >> 4;
    const padding = view.getUint16(lame + 22) & 0xfff;
    this.lead = (delay + DECODER_DELAY) / rate;
    this.seconds = (view.getUint32(tag + 8) * samples - delay - padding) / rate;
  }

  get frames(): number {
    return this.offsets.length - 1;
  }

  /** Adds the frames that have become whole since the last call. */
  read(file: Uint8Array): this {
    for (let at = this.offsets.at(-1)!; ;) {
      const frame = frameAt(file, at);
      if (frame?.rate !== this.rate || at + frame.bytes > file.length)
        return this;
      this.offsets.push((at += frame.bytes));
    }
  }
}
