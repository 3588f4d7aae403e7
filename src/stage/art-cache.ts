// Holds on to decoded pictures, so that an <img> with the same address paints in the frame that adds it.
import { siteUrl } from "../delivery/fetch-json.ts";
import { weightOf, type Asset } from "../delivery/manifest.ts";

/** More than a crowded stage and the look-ahead need together, by `weightOf`. */
const MOST_KEPT = 40;

interface Entry {
  image: HTMLImageElement;
  loaded: Promise<void>;
  weight: number;
  ready?: true;
}

export class ArtCache {
  /** By address, the least recently wanted first. */
  private readonly entries = new Map<string, Entry>();

  private cancelled: Promise<unknown> = Promise.resolve();

  has(art: Asset): boolean {
    return !!this.entries.get(art.url)?.ready;
  }

  /** Settles when each picture has arrived or failed; `has` tells which. A failed one is fetched again next time. */
  async load(
    assets: readonly Asset[],
    priority: "high" | "low",
  ): Promise<void> {
    const loads = assets.map((art) => {
      const { url } = art;
      const entry = this.entries.get(url) ?? this.fetch(art, priority);
      this.entries.delete(url);
      this.entries.set(url, entry);
      return entry.loaded;
    });
    await Promise.all(loads);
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
