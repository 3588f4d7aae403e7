// One sound that is playing, with a volume and fades of its own.
import type { Asset } from "../delivery/manifest.ts";
import { Clip } from "./clip.ts";
import { INSTANT_MS, ramp, type Mixer, type Sleeper } from "./mixer.ts";
import { Stream, type StreamOptions } from "./stream.ts";
import type { Bus } from "./types.ts";

export type Source = Clip | Stream;

/** With `timing`, it is kept to the audio clock. */
export function openSource(
  { context }: Mixer,
  { url, stream }: Asset,
  timing?: Omit<StreamOptions, "url">,
): Source {
  return timing || stream
    ? new Stream(context, { url, ...timing })
    : new Clip(url);
}

export interface TrackOptions {
  asset: Asset;
  timing?: Omit<StreamOptions, "url">;
  bus: Bus;
  volume: number;
  fadeMs?: number;
  /** It starts when this one has played to its end. */
  after?: Track;
  /** If it cannot start within this time, it has missed its moment. */
  patienceMs?: number;
  /** It has ended, failed or been stopped, and holds no memory now. */
  onGone?(): void;
}

export class Track implements Sleeper {
  /** Its file could not be fetched or decoded. */
  failed = false;
  private readonly mixer: Mixer;
  private readonly options: TrackOptions;
  private readonly gain: GainNode;
  private readonly source: Source;
  private volume: number;
  private startTime = 0;
  private phase: "loading" | "loaded" | "playing" | "leaving" | "gone" =
    "loading";
  private timer?: ReturnType<typeof setTimeout>;

  constructor(mixer: Mixer, { after, ...options }: TrackOptions) {
    const { asset, timing, volume, fadeMs, patienceMs } = options;
    this.mixer = mixer;
    this.options = options;
    this.volume = volume;
    this.gain = new GainNode(mixer.context, { gain: fadeMs ? 0 : volume });
    this.gain.connect(mixer.buses[options.bus]);
    this.source = openSource(mixer, asset, timing);
    mixer.sleepers.add(this);
    if (patienceMs) this.timer = setTimeout(() => this.free(), patienceMs);
    void this.load(after?.source);
  }

  get gone(): boolean {
    return this.phase === "gone";
  }

  setVolume(volume: number, ms: number): void {
    if (volume === this.volume) return;
    this.volume = volume;
    if (this.phase === "playing") ramp(this.gain, volume, ms);
  }

  /** Where it starts over, in seconds. Without that, it ends. */
  setLoop(from: number | undefined): void {
    if (this.source instanceof Stream) this.source.loopFrom = from;
  }

  stop(ms = 0): void {
    if (this.phase !== "playing" && this.phase !== "leaving")
      return this.free();
    this.phase = "leaving";
    ramp(this.gain, 0, ms);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.free(), ms + 2 * INSTANT_MS);
  }

  sleep(): void {
    if (this.source instanceof Clip) this.source.sleep();
  }

  wake(): void {
    if (this.phase === "loaded") this.start();
    else if (this.source instanceof Clip) this.source.wake();
  }

  private async load(before?: Source): Promise<void> {
    if (!(await this.source.loaded)) return this.free(true);
    if (before instanceof Stream && !this.gone)
      this.startTime = await before.finish();
    if (this.phase !== "loading") return;
    this.phase = "loaded";
    if (this.mixer.running) this.start();
  }

  private start(): void {
    this.phase = "playing";
    clearTimeout(this.timer);
    ramp(this.gain, this.volume, this.options.fadeMs ?? 0, this.startTime);
    this.source.play(this.gain, (failed) => this.free(failed), this.startTime);
  }

  private free(failed = false): void {
    if (this.gone) return;
    this.failed = failed && this.phase !== "leaving";
    this.phase = "gone";
    clearTimeout(this.timer);
    this.mixer.sleepers.delete(this);
    this.source.unload();
    this.gain.disconnect();
    this.options.onGone?.();
  }
}
