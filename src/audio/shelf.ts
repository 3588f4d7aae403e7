import type { Asset } from "../delivery/manifest.ts";
import { Clip } from "./clip.ts";

const MOST_HELD = 4;

/** Howler shares one decoded copy among the sounds of an address, so holding a clip makes the real one start at once. */
export class Shelf {
  private readonly clips = new Map<Asset, Clip>();
  private readonly openMixer: () => unknown;

  constructor(openMixer: () => unknown) {
    this.openMixer = openMixer;
  }

  /** Decodes the first few of these, and lets go of all others. */
  hold(wanted: readonly Asset[]): void {
    const assets = wanted.filter(({ stream }) => !stream).slice(0, MOST_HELD);
    for (const [asset, clip] of this.clips) {
      if (assets.includes(asset)) continue;
      clip.unload();
      this.clips.delete(asset);
    }
    for (const asset of assets) {
      this.openMixer();
      if (!this.clips.has(asset)) this.clips.set(asset, new Clip(asset));
    }
  }
}
