// track → bus → filter → master → Howler. A fade works on its track alone, so the player's volumes always win.
import { Howl, Howler } from "howler";
import { own } from "../story/values.ts";
import { FILTERS } from "./filters.ts";
import type { Bus, Volumes } from "./types.ts";

/** Long enough not to click. */
export const INSTANT_MS = 30;
const FILTER_MS = 250;
const GESTURES = ["click", "keydown", "touchend"];

/** It begins no sooner than `time`, on the context's clock. */
export function ramp(
  { context, gain }: GainNode,
  to: number,
  ms: number,
  time = 0,
): void {
  const now = context.currentTime;
  const from = gain.value;
  gain.cancelScheduledValues(now);
  const start = Math.max(now, time);
  gain.setValueAtTime(from, start);
  gain.linearRampToValueAtTime(to, start + Math.max(ms, INSTANT_MS) / 1000);
}

/**
 * On an iPhone, the silent switch mutes Web Audio unless the page asks to be treated as a player. That also stops
 * other apps' music, which a game whose sound is off should leave alone.
 */
function claimSpeaker({ muted, master, music, sound, voice }: Volumes): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  const isOn = !muted && master * (music + sound + voice) > 0;
  if (audioSession) audioSession.type = isOn ? "playback" : "ambient";
}

export interface Sleeper {
  sleep(): void;
  wake(): void;
}

export class Mixer {
  readonly context: AudioContext;
  /** Told when sound has to stop because the page is hidden, and whenever it may start. */
  readonly sleepers = new Set<Sleeper>();
  readonly buses: Record<Bus, GainNode>;
  private readonly mix: GainNode;
  private readonly master: GainNode;
  /** The input of each filter that has been used, by name; that of no filter is "". */
  private readonly filters = new Map<string, GainNode>();
  private filter?: string;
  private readonly listening = new AbortController();

  constructor(volumes: Volumes) {
    claimSpeaker(volumes);
    // With its first sound Howler may replace its context, so that must come before any node of ours.
    Howler.autoSuspend = false;
    new Howl({ src: ["none.mp3"], preload: false }).unload();
    const context = (this.context = Howler.ctx);

    const gain = (gain: number): GainNode => new GainNode(context, { gain });
    this.mix = gain(1);
    this.master = gain(volumes.muted ? 0 : volumes.master);
    this.master.connect(Howler.masterGain);
    const { music, sound, voice } = volumes;
    this.buses = { music: gain(music), sound: gain(sound), voice: gain(voice) };
    for (const bus of Object.values(this.buses)) bus.connect(this.mix);
    this.setFilter("");

    const { signal } = this.listening;
    for (const type of [...GESTURES, "visibilitychange"])
      document.addEventListener(type, () => this.follow(), {
        capture: true,
        signal,
      });
    context.addEventListener("statechange", () => this.tell(), { signal });
    this.follow();
  }

  get running(): boolean {
    return this.context.state === "running" && !document.hidden;
  }

  setVolumes(volumes: Volumes): void {
    claimSpeaker(volumes);
    ramp(this.master, volumes.muted ? 0 : volumes.master, 0);
    for (const [bus, node] of Object.entries(this.buses))
      ramp(node, volumes[bus as Bus], 0);
  }

  setFilter(name: string): void {
    if (name === this.filter) return;
    if (!this.filters.has(name)) {
      const gain = this.filter === undefined ? 1 : 0;
      const input = this.mix.connect(new GainNode(this.context, { gain }));
      (own(FILTERS, name)?.(input) ?? input).connect(this.master);
      this.filters.set(name, input as GainNode);
    }
    this.filter = name;
    for (const [other, input] of this.filters)
      ramp(input, other === name ? 1 : 0, FILTER_MS);
  }

  dispose(): void {
    this.listening.abort();
    this.master.disconnect();
  }

  /** Sound runs while the page is in view. A browser grants that only after a gesture, or may take it back for a call. */
  private follow(): void {
    const change = document.hidden ? "suspend" : "resume";
    this.context[change]().catch(() => {});
    if (this.running) this.tell();
  }

  private tell(): void {
    for (const sleeper of this.sleepers)
      sleeper[this.running ? "wake" : "sleep"]();
  }
}
