// A short sound that plays once, decoded whole by Howler.
import { Howl } from "howler";
import { siteUrl } from "../delivery/fetch-json.ts";

/** Howler has no buses, so we need a sound's node, to which it has no public way. */
interface Internals {
  _sounds: [{ _node: GainNode }];
}

export class Clip {
  /** False when the file could not be fetched or decoded. */
  readonly loaded: Promise<boolean>;
  private readonly howl: Howl;
  private output?: AudioNode;
  private asleep = false;

  constructor(url: string) {
    const howl = (this.howl = new Howl({ src: [siteUrl(url)] }));
    this.loaded = new Promise((resolve) => {
      // Howler reports a format that it cannot play before any listener can be added.
      if (howl.state() === "unloaded") resolve(false);
      howl.once("loaderror", () => resolve(false));
      if (howl.state() === "loaded") resolve(true);
      howl.once("load", () => resolve(true));
    });
  }

  /** Only once it is loaded. */
  play(destination: AudioNode, onEnd: (failed: boolean) => void): void {
    const { _node: node } = (this.howl as unknown as Internals)._sounds[0];
    // Where a request fails, Howler tries an <audio> element, which would play past the buses.
    if (!(node instanceof GainNode)) return onEnd(true);
    this.output = node;
    node.disconnect();
    node.connect(destination);
    this.howl.once("end", () => onEnd(false)).play();
  }

  /** A suspended context does not hold the timer by which Howler ends a sound. */
  sleep(): void {
    if (!this.howl.playing()) return;
    this.howl.pause();
    this.asleep = true;
  }

  wake(): void {
    if (this.asleep) this.howl.play();
    this.asleep = false;
  }

  unload(): void {
    this.output?.disconnect();
    this.asleep = false;
    this.howl.off().unload();
  }
}
