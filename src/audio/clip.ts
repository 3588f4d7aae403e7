// One file in Howler. Short ones are decoded, and loop without a gap; long ones stream.
import { Howl } from "howler";
import { siteUrl } from "../delivery/fetch-json.ts";
import type { Asset } from "../delivery/manifest.ts";

/** Howler lends its <audio> elements again and again, and each can have only one source node. */
const sources = new WeakMap<HTMLAudioElement, AudioNode>();

type DecodedNode = GainNode & { bufferSource: AudioBufferSourceNode };
type Sound = { _node: DecodedNode | HTMLAudioElement };

/** Howler has no buses and cannot schedule a start, so we need its nodes, to which it has no public way. */
interface Internals {
  _sounds: [Sound];
  _refreshBuffer(sound: Sound): void;
}

export class Clip {
  /** False when the file could not be fetched or decoded. */
  readonly loaded: Promise<boolean>;
  private readonly howl: Howl;
  private output?: AudioNode;
  private scheduled?: AudioBufferSourceNode;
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

  private get internals(): Internals {
    return this.howl as unknown as Internals;
  }

  private get node(): Sound["_node"] {
    return this.internals._sounds[0]._node;
  }

  /** Only once it is loaded. */
  get decoded(): boolean {
    return this.node instanceof GainNode;
  }

  /** Starts a decoded clip at an exact time of the context, and gives the time at which it will have played once. */
  schedule(destination: AudioNode, time: number, loop: boolean): number {
    const node = this.node as DecodedNode;
    this.howl.loop(loop);
    this.internals._refreshBuffer(this.internals._sounds[0]);
    this.scheduled = node.bufferSource;
    this.route(node, destination);
    this.scheduled.start(time);
    return time + this.howl.duration();
  }

  /** Only once it is loaded. Without `onEnd`, it loops. */
  play(destination: AudioNode, onEnd?: () => void): void {
    const { node, howl } = this;
    this.looping = !onEnd;
    if (node instanceof GainNode) {
      this.route(node, destination);
      howl.loop(this.looping);
    } else {
      const context = destination.context as AudioContext;
      const source =
        sources.get(node) ?? context.createMediaElementSource(node);
      sources.set(node, source);
      this.route(source, destination);
      // The element's own loop has a far shorter gap than Howler's stop and start.
      node.loop = this.looping;
      howl.on("playerror", () => (this.asleep = true));
    }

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

  private route(output: AudioNode, destination: AudioNode): void {
    this.output = output;
    output.disconnect();
    output.connect(destination);
  }

  unload(): void {
    this.scheduled?.stop();
    this.output?.disconnect();
    this.output = undefined;
    this.asleep = false;
    this.howl.off().unload();
  }
}
