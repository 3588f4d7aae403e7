// The one voice that speaks at a time, and the list of recordings, which arrives apart from the manifest.
import { fetchJson } from "../delivery/fetch-json.ts";
import type { Asset } from "../delivery/manifest.ts";
import { own } from "../story/values.ts";
import type { Mixer } from "./mixer.ts";
import { Track } from "./track.ts";

/** Auto waits for a voice, so one that cannot start must give up. */
const LATEST_VOICE_MS = 10_000;

export class Voices {
  private readonly mixer: () => Mixer;
  private readonly onSpeaking: (speaking: boolean) => void;
  private listUrl?: string;
  private list?: Record<string, Asset>;
  private fetching = false;
  /** The recording that waits for the list. */
  private waiting?: string;
  private track?: Track;

  constructor(mixer: () => Mixer, onSpeaking: (speaking: boolean) => void) {
    this.mixer = mixer;
    this.onSpeaking = onSpeaking;
  }

  useList(url: string | undefined): void {
    if (url !== this.listUrl) this.list = undefined;
    this.listUrl = url;
    if (this.waiting) this.onSpeaking(!!url && !this.list);
    void this.fetchList();
  }

  find(key: string): Asset | undefined {
    return own(this.list, key);
  }

  /** Starts this recording in place of any other. */
  speak(name: string): void {
    this.stop();
    const asset = this.find(`voice/${name}`);
    if (!asset) {
      this.waiting = name;
      this.onSpeaking(!!this.listUrl && !this.list);
      return void this.fetchList();
    }
    const track: Track = (this.track = new Track(this.mixer(), {
      asset,
      bus: "voice",
      volume: 1,
      patienceMs: LATEST_VOICE_MS,
      onGone: () => this.track === track && this.onSpeaking(false),
    }));
    this.onSpeaking(true);
  }

  stop(ms?: number): void {
    this.track?.stop(ms);
    this.track = this.waiting = undefined;
    this.onSpeaking(false);
  }

  /** After a failure, the next voiced line tries again. */
  private async fetchList(): Promise<void> {
    if (!this.listUrl || this.list || this.fetching) return;
    this.fetching = true;
    const url = this.listUrl;
    const list = await fetchJson<Record<string, Asset>>(url).catch(
      () => undefined,
    );
    this.fetching = false;
    if (url !== this.listUrl) return this.fetchList();
    this.list = list;
    if (!this.waiting) return;
    if (this.list) this.speak(this.waiting);
    else this.stop();
  }
}
