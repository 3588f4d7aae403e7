// Owns every running timeline, so that all of them can be ended at once and none leaves anything behind.
import { gsap } from "gsap";

export class Animations {
  /** From what each animation works on, to the function that ends it. */
  private readonly running = new Map<string, () => void>();
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  get active(): boolean {
    return this.running.size > 0;
  }

  /** Ends the animation that had this key, and starts another. `build` gives the function that tidies up after it. */
  start(
    key: string,
    build: (timeline: gsap.core.Timeline) => () => void,
  ): void {
    this.running.get(key)?.();
    const timeline = gsap.timeline();
    const tidy = build(timeline);
    const end = (): void => {
      this.running.delete(key);
      timeline.kill();
      tidy();
    };
    this.running.set(key, end);
    if (timeline.duration() === 0) return end();
    timeline.eventCallback("onComplete", () => {
      end();
      this.onChange();
    });
  }

  /** Ends the animation with this key, or all of them. */
  finish(key?: string): void {
    if (key) this.running.get(key)?.();
    else for (const end of this.running.values()) end();
  }
}

/** Lets the compositor move an element without painting it again. Gives the function that puts it back at rest. */
export function lift(
  element: HTMLElement,
  property: "transform" | "opacity" | "transform,opacity",
): () => void {
  element.style.willChange = "transform, opacity";
  return () => void gsap.set(element, { clearProps: `${property},willChange` });
}
