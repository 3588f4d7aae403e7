// Holds on to decoded pictures, so that an <img> with the same address paints in the frame that adds it.
import { site } from "virtual:paperstage/site";
import { siteUrl } from "../delivery/fetch-json.ts";
import type { Asset } from "../delivery/manifest.ts";

/** In bytes, when decoded: 16 backgrounds of 1920 by 1080, of which half may be still to come. */
const MOST_KEPT = 135e6;
const MOST_AHEAD = MOST_KEPT / 2;
/** Enough to keep a slow network busy, and so few that the nearest picture comes first. */
const AHEAD_AT_ONCE = 3;

/** A small picture still counts, since it takes a request. */
const weightOf = ({ width = 1, height = 1 }: Asset): number =>
  Math.max(4 * width * height * site.settings.resolution[1] ** 2, 0.5e6);

interface Entry {
  image: HTMLImageElement;
  loaded: Promise<void>;
  weight: number;
  ready?: true;
}

export class ArtCache {
  /** By address, the least recently wanted first. */
  private readonly entries = new Map<string, Entry>();

  private needed?: Promise<unknown>;
  private ahead: Asset[] = [];
  private readonly workers = new Set<Promise<void>>();
  private cancelled: Promise<unknown> = Promise.resolve();

  has(art: Asset): boolean {
    return !!this.entries.get(art.url)?.ready;
  }

  /** Settles when each picture has arrived or failed; `has` tells which. A failed one is fetched again next time. */
  async load(assets: readonly Asset[]): Promise<void> {
    await (this.needed = Promise.all(
      assets.map((art) => this.want(art, "high")),
    ));
  }

  /** Loads the first of these in their order, whenever nothing else is needed, in place of those that it was given before. */
  async loadAhead(assets: readonly Asset[]): Promise<void> {
    let total = 0;
    this.ahead = assets.filter((art) => (total += weightOf(art)) <= MOST_AHEAD);
    const work = async (): Promise<void> => {
      for (await this.needed; this.ahead.length > 0; await this.needed)
        await this.want(this.ahead.shift()!, "low");
    };
    while (this.workers.size < AHEAD_AT_ONCE) {
      const worker = work().finally(() => this.workers.delete(worker));
      this.workers.add(worker);
    }
    await Promise.all(this.workers);
  }

  /** Frees the oldest pictures, other than those in use. */
  trim(inUse: readonly Asset[]): void {
    let total = 0;
    for (const [url, { weight }] of [...this.entries].reverse()) {
      total += weight;
      if (total > MOST_KEPT && !inUse.some((art) => art.url === url))
        this.entries.delete(url);
    }
  }

  /** Gives up the downloads in progress, so that a stalled one can start over. */
  abort(): void {
    // A browser cancels in a later task. Until then, a new request would join the stalled one.
    this.cancelled = new Promise((resolve) => setTimeout(resolve, 50));
    for (const [url, { image, ready }] of this.entries) {
      if (ready) continue;
      image.removeAttribute("src");
      this.entries.delete(url);
    }
  }

  private want(art: Asset, priority: "high" | "low"): Promise<void> {
    const entry = this.entries.get(art.url) ?? this.fetch(art, priority);
    this.entries.delete(art.url);
    this.entries.set(art.url, entry);
    return entry.loaded;
  }

  private fetch(art: Asset, priority: "high" | "low"): Entry {
    const { url } = art;
    const image = new Image();
    image.fetchPriority = priority;

    const settle = (): void => {
      // Short of memory, a browser may refuse to decode ahead a picture that it can still show.
      if (image.naturalWidth > 0) entry.ready = true;
      else if (this.entries.get(url) === entry) this.entries.delete(url);
    };
    const decoded = this.cancelled.then(() => {
      image.src = siteUrl(url);
      return image.decode();
    });
    const entry: Entry = {
      image,
      loaded: decoded.then(settle, settle),
      weight: weightOf(art),
    };
    return entry;
  }
}
