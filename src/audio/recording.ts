// A file of sound that is decoded a few seconds at a time, as it downloads. Whole, a minute would take 23 MB.
import { siteUrl } from "../delivery/fetch-json.ts";
import { frameAt, Mp3Index } from "./mp3.ts";

const PIECE_SECONDS = 5;
/** Frames decoded around a piece. A frame may keep its data in the ones before it, and overlaps the next. */
const BEFORE = 12;
const AFTER = 2;
/** No frame is longer. */
const FRAME_BYTES = 1441;
/** The one that plays, the next, and the one that a short loop returns to. */
const PIECES_KEPT = 3;

/** Its times are seconds from the start of the recording. */
export interface Piece {
  buffer: AudioBuffer;
  /** Where the buffer starts, and where the next piece takes over. */
  start: number;
  end: number;
  isLast: boolean;
}

const shared = new Map<string, Recording>();

export class Recording {
  private readonly context: AudioContext;
  private readonly url: string;
  private users = 0;
  private file = new Uint8Array(0);
  private index?: Mp3Index;
  private isComplete = false;
  private readonly reader: Promise<ReadableStreamDefaultReader<Uint8Array>>;
  private reading?: Promise<void>;
  private readonly pieces = new Map<number, Promise<Piece>>();
  private readonly download = new AbortController();

  /** Those who open one address share its download and its pieces, until each has closed it. */
  static open(context: AudioContext, url: string): Recording {
    const recording = shared.get(url) ?? new Recording(context, url);
    shared.set(url, recording);
    recording.users++;
    return recording;
  }

  private constructor(context: AudioContext, url: string) {
    this.context = context;
    this.url = url;
    const { signal } = this.download;
    this.reader = fetch(siteUrl(url), { signal }).then((response) => {
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      return response.body!.getReader();
    });
  }

  close(): void {
    if (--this.users > 0) return;
    this.forget();
    this.download.abort();
    this.pieces.clear();
  }

  /** The piece that holds this moment. It rejects if the file cannot be fetched or decoded. */
  async pieceAt(seconds: number): Promise<Piece> {
    while (!this.index && !this.isComplete) await this.readMore();
    const { index, pieces } = this;
    const number = index ? Math.floor(seconds / PIECE_SECONDS) : 0;
    const piece =
      pieces.get(number) ??
      (index ? this.decodePiece(index, number) : this.decodeWhole());
    piece.catch(() => this.forget());
    pieces.delete(number);
    pieces.set(number, piece);
    if (pieces.size > PIECES_KEPT) pieces.delete(pieces.keys().next().value!);
    return piece;
  }

  /** Until this is called, only as much is read as the pieces need. */
  async readAll(): Promise<void> {
    while (!this.isComplete) await this.readMore();
  }

  private forget(): void {
    if (shared.get(this.url) === this) shared.delete(this.url);
  }

  private readMore(): Promise<void> {
    return (this.reading ??= this.read().catch((error: unknown) => {
      this.forget();
      throw error;
    }));
  }

  private async read(): Promise<void> {
    const { value } = await (await this.reader).read();
    if (value) this.append(value);
    else this.isComplete = true;
    const { file } = this;
    if ((file.length >= FRAME_BYTES || !value) && frameAt(file, 0))
      (this.index ??= new Mp3Index(file)).read(file);
    this.reading = undefined;
  }

  private append(bytes: Uint8Array): void {
    const size = this.file.length + bytes.length;
    let room = new Uint8Array(this.file.buffer);
    if (size > room.length) {
      room = new Uint8Array(size * 1.5);
      room.set(this.file);
    }
    room.set(bytes, this.file.length);
    this.file = room.subarray(0, size);
  }

  private async decodePiece(index: Mp3Index, number: number): Promise<Piece> {
    const { frameSeconds, lead, offsets } = index;
    const frameOf = (seconds: number): number =>
      Math.floor((seconds + lead) / frameSeconds);
    const end = (number + 1) * PIECE_SECONDS;
    const wanted = frameOf(end) + AFTER;
    while (index.frames <= wanted && !this.isComplete) await this.readMore();

    const last = Math.min(wanted, index.frames);
    const first = Math.min(frameOf(number * PIECE_SECONDS), last) - BEFORE;
    const bytes = this.file.slice(offsets[Math.max(first, 0)], offsets[last]);
    const buffer = await this.context.decodeAudioData(bytes.buffer);
    const length = Math.min(
      index.seconds ?? Infinity,
      index.frames * frameSeconds - lead,
    );
    return {
      buffer,
      // Counted from the end, since decoders differ in what they make of the first frames.
      start: last * frameSeconds - lead - buffer.duration,
      end: Math.min(end, length),
      isLast: length <= end,
    };
  }

  /** The dev server sends files as the writer has them, in any format. */
  private async decodeWhole(): Promise<Piece> {
    const buffer = await this.context.decodeAudioData(this.file.slice().buffer);
    return { buffer, start: 0, end: buffer.duration, isLast: true };
  }
}
