import type { Asset } from "../delivery/manifest.ts";
import type { Source } from "./track.ts";

const MOST_HELD = 4;

/** Sources of one address share what has been decoded, so holding one makes the real one start at once. */
export class Preloader {
  private readonly sources = new Map<Asset, Source>();
  private readonly open: (asset: Asset) => Source;

  constructor(open: (asset: Asset) => Source) {
    this.open = open;
  }

  /** Decodes the first few of these, and lets go of all others. */
  hold(wanted: readonly Asset[]): void {
    const assets = wanted.slice(0, MOST_HELD);
    for (const [asset, source] of this.sources) {
      if (assets.includes(asset)) continue;
      source.unload();
      this.sources.delete(asset);
    }
    for (const asset of assets)
      if (!this.sources.has(asset)) this.sources.set(asset, this.open(asset));
  }
}
