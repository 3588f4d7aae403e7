// One sound that is playing, with a volume and fades of its own.
import type { Asset } from "../delivery/manifest.ts";
import { Clip } from "./clip.ts";
import { INSTANT_MS, ramp, type Mixer, type Sleeper } from "./mixer.ts";
import type { Bus } from "./types.ts";

/** A start that reached the audio thread late would shift an intro against its loop. */
const LEAD_SECONDS = 0.1;

export interface TrackOptions {
  asset: Asset;
  intro?: Asset;
  bus: Bus;
  volume: number;
  loop?: boolean;
  fadeMs?: number;
  /** If it cannot start within this time, it has missed its moment. */
  patienceMs?: number;
  /** It has ended, failed or been stopped, and holds no memory now. */
  onGone?(): void;
}

export class Track implements Sleeper {
  private readonly mixer: Mixer;
  private readonly options: TrackOptions;
  private readonly gain: GainNode;
  private readonly main: Clip;
  private readonly intro?: Clip;
  private volume: number;
  private phase: "loading" | "loaded" | "playing" | "leaving" | "gone" =
    "loading";
  private timer?: ReturnType<typeof setTimeout>;

  constructor(mixer: Mixer, options: TrackOptions) {
    const { asset, intro, volume, fadeMs, patienceMs } = options;
    this.mixer = mixer;
    this.options = options;
    this.volume = volume;
    this.gain = new GainNode(mixer.context, { gain: fadeMs ? 0 : volume });
    this.gain.connect(mixer.buses[options.bus]);
    this.main = new Clip(asset);
    this.intro = intro && new Clip(intro);
    mixer.sleepers.add(this);
    if (patienceMs) this.timer = setTimeout(() => this.free(), patienceMs);

    void Promise.all([this.main.loaded, this.intro?.loaded]).then((loaded) => {
      if (this.phase !== "loading") return;
      if (loaded.includes(false)) return this.free();
      this.phase = "loaded";
      if (mixer.running) this.wake();
    });
  }

  get gone(): boolean {
    return this.phase === "gone";
  }

  setVolume(volume: number, ms: number): void {
    if (volume === this.volume) return;
    this.volume = volume;
    if (this.phase === "playing") ramp(this.gain, volume, ms);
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
    this.main.sleep();
    this.intro?.sleep();
  }

  wake(): void {
    if (this.phase === "loaded") return this.start();
    this.main.wake();
    this.intro?.wake();
  }

  private start(): void {
    const { intro, main, gain, options } = this;
    this.phase = "playing";
    clearTimeout(this.timer);
    ramp(gain, this.volume, options.fadeMs ?? 0);
    if (!intro) main.play(gain, options.loop ? undefined : () => this.free());
    else if (intro.decoded && main.decoded) {
      const start = gain.context.currentTime + LEAD_SECONDS;
      main.schedule(gain, intro.schedule(gain, start, false), true);
    } else intro.play(gain, () => this.gone || main.play(gain));
  }

  private free(): void {
    if (this.gone) return;
    this.phase = "gone";
    clearTimeout(this.timer);
    this.mixer.sleepers.delete(this);
    this.main.unload();
    this.intro?.unload();
    this.gain.disconnect();
    this.options.onGone?.();
  }
}
