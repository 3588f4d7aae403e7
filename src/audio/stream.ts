// Plays recordings piece after piece on the audio clock, so that a loop, an intro and the next track leave no gap.
import { Recording, type Piece } from "./recording.ts";

/** In seconds. A start that reached the audio thread late would shift a piece against the next. */
const LEAD = 0.1;
/** How far ahead pieces are scheduled, and so the longest that the page may stall unheard. */
const AHEAD = 3;
/** Two pieces of one pass are blended for this long, which hides the rounding of their starts. */
const BLEND = 0.01;
/** A shorter loop is spaced out to this, or it would buzz. */
const SHORTEST_PASS = 0.07;

export interface StreamOptions {
  url: string;
  /** Plays once, before the other. */
  intro?: string;
  /** In seconds: the part that plays first, and where it starts over. Without `loopFrom` it plays once. */
  from?: number;
  to?: number;
  loopFrom?: number;
  /** It starts at once, since no seam in it has to be exact. */
  isPrompt?: boolean;
}

export class Stream {
  /** False when its start could not be fetched or decoded. */
  readonly loaded: Promise<boolean>;
  loopFrom?: number;
  private readonly context: AudioContext;
  private readonly options: StreamOptions;
  private readonly main: Recording;
  private readonly intro?: Recording;
  /** With the time at which each stops. */
  private readonly sources = new Map<AudioBufferSourceNode, number>();
  /** When the passes that have been scheduled end. */
  private passEnds: number[] = [];
  private isEnding = false;
  private isClosed = false;
  private setEnd!: (time: number) => void;
  private readonly end = new Promise<number>((set) => (this.setEnd = set));

  constructor(context: AudioContext, options: StreamOptions) {
    const { url, intro, from = 0, loopFrom } = options;
    this.context = context;
    this.options = options;
    this.loopFrom = loopFrom;
    this.main = Recording.open(context, url);
    this.intro = intro ? Recording.open(context, intro) : undefined;
    this.loaded = Promise.all([
      this.intro?.pieceAt(0),
      this.main.pieceAt(from),
    ]).then(
      () => true,
      () => false,
    );
  }

  /** `onEnd` is told whether the file failed. It starts no sooner than `time`, on the context's clock. */
  play(
    destination: AudioNode,
    onEnd: (failed: boolean) => void,
    time = 0,
  ): void {
    // A failure shows when the piece that it cuts off is due.
    for (const it of [this.intro, this.main]) it?.readAll().catch(() => {});
    this.schedule(destination, time).then(this.setEnd, () => onEnd(true));
    void this.end.then((end) => this.until(end)).then(() => onEnd(false));
  }

  /** Makes the pass that is playing the last. Gives the time of its end, a little ahead of it. */
  finish(): Promise<number> {
    this.loopFrom = undefined;
    const soonest = this.context.currentTime + LEAD;
    const end = this.passEnds.find((time) => time > soonest);
    if (end !== undefined && !this.isEnding) {
      this.isEnding = true;
      for (const [source, stop] of this.sources)
        source.stop(Math.min(stop, end));
      this.setEnd(end);
    }
    return this.end;
  }

  unload(): void {
    if (this.isClosed) return;
    this.isClosed = this.isEnding = true;
    for (const source of this.sources.keys()) source.stop();
    this.main.close();
    this.intro?.close();
    this.setEnd(0);
  }

  /** Gives the time at which the last pass ends. */
  private async schedule(
    destination: AudioNode,
    time: number,
  ): Promise<number> {
    const { intro, main, options, context } = this;
    if (intro) time = await this.pass(destination, time, intro, 0);
    let from: number | undefined = options.from ?? 0;
    while (from !== undefined && !this.isEnding) {
      const start = Math.max(time, context.currentTime);
      time = await this.pass(destination, time, main, from, options.to);
      time = Math.max(time, start + SHORTEST_PASS);
      this.passEnds = this.passEnds.filter((end) => end > context.currentTime);
      this.passEnds.push(time);
      await this.until(time - AHEAD);
      from = this.loopFrom;
    }
    return time;
  }

  private async pass(
    destination: AudioNode,
    time: number,
    recording: Recording,
    from: number,
    to = Infinity,
  ): Promise<number> {
    for (let at = from; ;) {
      await this.until(time - AHEAD);
      const piece = await recording.pieceAt(at);
      const end = Math.min(piece.end, to);
      if (this.isEnding || end <= at) return time;
      const isLast = piece.isLast || end === to;
      // After a slow download it goes on from where it stopped.
      const lead = this.options.isPrompt ? 0 : LEAD;
      time = Math.max(time, this.context.currentTime + lead);
      this.start(destination, piece, time, [at, end], [at > from, !isLast]);
      time += end - at;
      if (isLast) return time;
      at = end;
    }
  }

  private start(
    destination: AudioNode,
    { buffer, start }: Piece,
    time: number,
    [from, to]: [number, number],
    [blendsIn, blendsOut]: [boolean, boolean],
  ): void {
    const { context } = this;
    // A browser that starts between two samples blurs every one that follows.
    const round = (seconds: number): number =>
      Math.round(seconds * context.sampleRate) / context.sampleRate;
    const [begin, end] = [round(time), round(time + to - from)];
    const source = new AudioBufferSourceNode(context, { buffer });
    const blend = new GainNode(context);
    const ramp = (level: number, at: number): void =>
      void blend.gain
        .setValueAtTime(1 - level, at)
        .linearRampToValueAtTime(level, at + BLEND);
    if (blendsIn) ramp(1, begin);
    if (blendsOut) ramp(0, end);

    source.connect(blend).connect(destination);
    source.start(begin, round(Math.max(from - start, 0)));
    this.sources.set(source, blendsOut ? end + BLEND : end);
    source.stop(this.sources.get(source));
    source.onended = () => {
      this.sources.delete(source);
      blend.disconnect();
    };
  }

  /** The clock stands still while the page is hidden, so one timer is not enough. */
  private async until(time: number): Promise<void> {
    while (!this.isClosed && this.context.currentTime < time) {
      const seconds = Math.max(time - this.context.currentTime, 0.1);
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  }
}
