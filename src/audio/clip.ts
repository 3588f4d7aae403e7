// One file in Howler. Short ones are decoded, and loop without a gap; long ones stream.
import { Howl } from "howler";
import { siteUrl } from "../delivery/fetch-json.ts";
import type { Asset } from "../stage/manifest.ts";

/** Howler lends its <audio> elements again and again, and each can have only one source node. */
const sources = new WeakMap<HTMLAudioElement, AudioNode>();

export class Clip {
  /** False when the file could not be fetched or decoded. */
  readonly loaded: Promise<boolean>;
  private readonly howl: Howl;
  private output?: AudioNode;
  private looping = false;
  private asleep = false;

  constructor({ url, stream }: Asset) {
    const howl = (this.howl = new Howl({ src: [siteUrl(url)], html5: stream }));
    this.loaded = new Promise((resolve) => {
      // Howler reports a format that it cannot play before any listener can be added.
      if (howl.state() === "unloaded") resolve(false);
      howl.once("loaderror", () => resolve(false));
      if (howl.state() === "loaded") resolve(true);
      howl.once("load", () => resolve(true));
    });
  }

  /** Howler has no buses, and no public way to the node that would let us add them. */
  private get node(): GainNode | HTMLAudioElement {
    type Internals = { _sounds: [{ _node: GainNode | HTMLAudioElement }] };
    return (this.howl as unknown as Internals)._sounds[0]._node;
  }

  get seconds(): number {
    const { node } = this;
    return node instanceof GainNode ? this.howl.duration() : node.duration;
  }

  /** Only once it is loaded. Without `onEnd`, it loops. */
  play(destination: AudioNode, onEnd?: () => void): void {
    const { node, howl } = this;
    this.looping = !onEnd;
    if (node instanceof GainNode) {
      this.output = node;
      howl.loop(this.looping);
    } else {
      const context = destination.context as AudioContext;
      this.output = sources.get(node) ?? context.createMediaElementSource(node);
      sources.set(node, this.output);
      // The element's own loop has a far shorter gap than Howler's stop and start.
      node.loop = this.looping;
      howl.on("playerror", () => (this.asleep = true));
    }
    this.output.disconnect();
    this.output.connect(destination);
    if (onEnd) howl.once("end", onEnd);
    howl.play();
  }

  /** A suspended context holds a decoded loop by itself, but not a stream, nor the timer by which Howler ends a sound. */
  sleep(): void {
    if (!this.output || this.asleep) return;
    const { node } = this;
    if (node instanceof HTMLAudioElement) node.pause();
    else if (!this.looping && this.howl.playing()) this.howl.pause();
    else return;
    this.asleep = true;
  }

  wake(): void {
    if (!this.asleep) return;
    this.asleep = false;
    const { node } = this;
    if (node instanceof HTMLAudioElement && this.howl.playing())
      node.play().catch(() => (this.asleep = true));
    else this.howl.play();
  }

  unload(): void {
    this.output?.disconnect();
    this.output = undefined;
    this.asleep = false;
    this.howl.off().unload();
  }
}
