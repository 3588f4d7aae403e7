// The built-in transitions of the whole stage. Each animates only transforms and opacity.
import { gsap } from "gsap";
import type { Transition } from "../story/screen.ts";
import type { TransitionContext, TransitionEffect } from "./config.ts";
import { part, snapshot } from "./elements.ts";

const SLATS = 8;
const TRANSITION_MS = 800;

/** Where something that travels in this direction comes from, in percent of the stage. */
export function originOf(direction = "left"): {
  xPercent: number;
  yPercent: number;
} {
  const along = (back: string, forth: string): number =>
    direction === back ? 100 : direction === forth ? -100 : 0;
  return { xPercent: along("left", "right"), yPercent: along("up", "down") };
}

function opposite(direction?: string): ReturnType<typeof originOf> {
  const { xPercent, yPercent } = originOf(direction);
  return { xPercent: -xPercent, yPercent: -yPercent };
}

function dissolve({ to, timeline, seconds }: TransitionContext): void {
  timeline.from(to, { opacity: 0, duration: seconds, ease: "sine.inOut" });
}

function fade(context: TransitionContext): void {
  const { to, timeline, seconds, option = "black", addLayer } = context;
  const veil = addLayer();
  veil.style.backgroundColor = option;
  veil.style.willChange = "opacity";
  const half = { opacity: 0, duration: seconds / 2, ease: "sine.inOut" };
  // GSAP writes into what `from` is given, so each half has an object of its own.
  timeline.from(veil, { ...half }).from(to, { opacity: 0, duration: 0.001 });
  timeline.to(veil, half);
}

/** A window slides in while the picture inside it slides the other way, and so stands still. */
function wipe(context: TransitionContext): void {
  const { to, timeline, seconds, option = "right" } = context;
  const timing = { duration: seconds, ease: "sine.inOut" };
  to.style.overflow = "hidden";
  timeline.from(to, { ...originOf(option), ...timing });
  timeline.from(to.firstElementChild, { ...opposite(option), ...timing }, 0);
}

function slide(context: TransitionContext): void {
  const { from, to, timeline, seconds, option } = context;
  const timing = { duration: seconds, ease: "power2.inOut" };
  timeline.from(to, { ...originOf(option), ...timing });
  timeline.to(from, { ...opposite(option), ...timing }, 0);
}

function blinds(context: TransitionContext): void {
  const { from, timeline, seconds, addLayer } = context;
  const width = 100 / SLATS;
  const slats = Array.from({ length: SLATS }, (_, index) => {
    const slat = addLayer();
    // The extra pixel closes the seam between slats.
    slat.style.cssText = `left: ${index * width}%; width: calc(${width}% + 1px); overflow: hidden; will-change: transform`;
    const strip = slat.appendChild(snapshot(from));
    strip.style.cssText = `left: ${-index * width}cqw; width: 100cqw`;
    return slat;
  });
  from.remove();
  timeline.to(slats, {
    scaleX: 0,
    duration: seconds * 0.6,
    stagger: { amount: seconds * 0.4 },
    ease: "sine.in",
  });
}

/**
 * The light parts of the mask change first. The mask lies over a ground that brightens, and strong contrast turns
 * their sum into a stencil. Each picture is multiplied by its side of the stencil, and the two are added.
 */
function mask(context: TransitionContext): void {
  const { from, to, timeline, seconds, option, addLayer } = context;
  const grounds = [to, from].map((picture) => {
    const stencil = addLayer(picture);
    stencil.style.cssText = `background: #000; mix-blend-mode: multiply; filter: grayscale(1) contrast(10) invert(${+(picture === from)})`;
    const ground = addLayer(stencil);
    ground.style.cssText = "background: #fff; will-change: opacity";
    const pattern = addLayer(stencil);
    pattern.style.cssText = `background: #000 url("${option}") center / cover; opacity: 0.45`;
    return ground;
  });
  to.style.mixBlendMode = "plus-lighter";
  timeline.from(grounds, { opacity: 0, duration: seconds, ease: "none" });
}

export const TRANSITIONS: Record<string, TransitionEffect> = {
  cut: () => {},
  dissolve,
  fade,
  wipe,
  slide,
  blinds,
  mask,
};

/** Fills the timeline. Gives the function that removes `from` and the added layers, and takes its styles off `staying`. */
export function runTransition(
  effect: TransitionEffect,
  { ms = TRANSITION_MS, option }: Transition,
  context: Pick<TransitionContext, "from" | "to" | "timeline">,
  mount: HTMLElement,
  staying: HTMLElement[],
): () => void {
  const added = [context.from];
  const addLayer = (parent = mount): HTMLElement => {
    added.push(part("stage-layer", parent));
    added.at(-1)!.ariaHidden = "true";
    return added.at(-1)!;
  };
  for (const element of [context.from, ...staying])
    element.style.willChange = "transform, opacity";
  try {
    effect({ ...context, seconds: ms / 1000, option, addLayer });
  } catch (error) {
    // A game's broken transition becomes a cut.
    context.timeline.clear();
    reportError(error);
  }
  return () => {
    for (const element of added) element.remove();
    for (const element of staying) {
      const { zIndex } = element.style;
      gsap.set(element, { clearProps: "all" });
      element.style.zIndex = zIndex;
    }
  };
}
