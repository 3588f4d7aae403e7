// The sound that repeats while a character's text is revealed.
import {
  findAsset,
  type Asset,
  type AssetManifest,
} from "../delivery/manifest.ts";
import { own } from "../story/values.ts";
import type { Mixer } from "./mixer.ts";
import { Preloader } from "./preloader.ts";
import { openSource, Track } from "./track.ts";

export class Typing {
  private readonly mixer: () => Mixer;
  /** Those of the latest speakers, who are likely to speak again. */
  private recent: Asset[] = [];
  private readonly decoded = new Preloader((asset) =>
    openSource(this.mixer(), asset, {}),
  );
  private playing?: { asset: Asset; track: Track };

  constructor(mixer: () => Mixer) {
    this.mixer = mixer;
  }

  /** Of those who speak at once, the first with a sound is heard. With nobody, it stops. */
  follow(
    manifest: AssetManifest | undefined,
    speakers: readonly string[],
  ): void {
    const name = speakers
      .map((who) => own(manifest?.typing, who))
      .find(Boolean);
    const asset = name ? findAsset(manifest!, `sounds/${name}`) : undefined;
    if (asset === this.playing?.asset) return;
    this.playing?.track.stop();
    this.playing = undefined;
    if (!asset) return;
    this.recent = [...new Set([asset, ...this.recent])];
    this.decoded.hold(this.recent);
    const track = new Track(this.mixer(), {
      asset,
      bus: "sound",
      volume: 1,
      timing: { loopFrom: 0, isPrompt: true },
    });
    this.playing = { asset, track };
  }

  dispose(): void {
    this.playing?.track.stop();
    this.decoded.hold([]);
  }
}
