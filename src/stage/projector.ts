// Keeps the last picture on stage until the art of the next has arrived.
import { siteUrl } from "../delivery/fetch-json.ts";
import { afterPaint } from "../frames/turns.ts";
import type { Effect } from "../story/story.ts";
import { Animator } from "./animator.ts";
import { ArtCache } from "./art-cache.ts";
import { stageTransitionOf } from "./beats.ts";
import {
  findAsset,
  type Asset,
  type AssetManifest,
} from "../delivery/manifest.ts";
import { artOf, type Picture } from "./picture.ts";
import { artIn } from "./sprites.ts";
import type { StageOptions } from "./types.ts";

interface Request {
  picture: Picture;
  /** Without them, the picture is cut to. */
  effects?: readonly Effect[];
  mask?: Asset;
}

export class Projector {
  readonly art = new ArtCache();
  readonly animator: Animator;
  /** The picture that waits for its art, or for its turn. */
  private request?: Request;
  /** Settles when the art of the last picture has arrived or failed. */
  arrival = Promise.resolve();
  /** Some art of the last picture could not be fetched. */
  failed = false;
  private readonly onChange: () => void;

  constructor({ config, drawn }: StageOptions, onChange: () => void) {
    this.animator = new Animator(config?.transitions, onChange, drawn);
    this.onChange = onChange;
  }

  get loading(): boolean {
    return !!this.request;
  }

  show(manifest: AssetManifest, picture: Picture, effects?: Effect[]): void {
    // A picture that is overtaken while it waits passes on its commands.
    const all = effects && [...(this.request?.effects ?? []), ...effects];
    const transition = all?.map(stageTransitionOf).findLast(Boolean);
    const mask =
      transition?.name === "mask"
        ? findAsset(manifest, `masks/${transition.option}`)
        : undefined;
    const request: Request = (this.request = { picture, effects: all, mask });
    const needed = [...artOf(picture), ...(mask ? [mask] : [])];
    this.arrival = this.art.load(needed);
    this.art.trim([...needed, ...artOf(this.animator.picture)]);

    const drawLater = (): void => {
      if (this.request !== request) return;
      this.draw(request);
      this.onChange();
    };
    if (!this.has(needed)) void this.arrival.then(drawLater);
    // An animation starts from what is on stage, so the line need not wait while it is set up.
    else if (all && (all.length > 0 || !this.shows(picture)))
      afterPaint(drawLater);
    else this.draw(request);
  }

  finish(): void {
    const { request } = this;
    if (request) request.effects = undefined;
    if (request && this.has(artOf(request.picture))) this.draw(request);
    this.animator.animations.finish();
  }

  private shows(picture: Picture): boolean {
    return JSON.stringify(picture) === JSON.stringify(this.animator.picture);
  }

  private has(assets: readonly Asset[]): boolean {
    return assets.every((art) => this.art.has(art));
  }

  private draw({ picture, effects, mask }: Request): void {
    this.request = undefined;
    this.failed = !this.has(artOf(picture));
    const drawn = this.failed ? this.withStandIns(picture) : picture;
    if (!effects) this.animator.cut(drawn);
    else this.animator.play(drawn, effects, mask && siteUrl(mask.url));
  }

  /** Where art is missing, what was there before stays. */
  private withStandIns(picture: Picture): Picture {
    const before = this.animator.picture;
    const { art } = picture.background ?? {};
    const figures = picture.figures.flatMap((figure) => {
      if (this.has(artIn(figure.sprite))) return figure;
      const was = before.figures.find(({ name }) => name === figure.name);
      return was ? { ...figure, sprite: was.sprite } : [];
    });
    const { background } = !art || this.art.has(art) ? picture : before;
    return { ...picture, background, figures };
  }
}
