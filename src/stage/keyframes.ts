// Plays the motions of game.yaml.
import { gsap } from "gsap";
import type { Motion } from "../delivery/manifest.ts";

const REST = { x: 0, y: 0, scale: 1, rotate: 0, opacity: 1 };
type Values = typeof REST;
const KEYS = Object.keys(REST) as (keyof Values)[];

/** A motion that ends elsewhere takes this long to come back to rest. */
const SETTLE_MS = 200;

const EASES: Record<string, string> = {
  smooth: "sine.inOut",
  linear: "none",
  in: "power2.in",
  out: "power2.out",
};

function valuesAt({ steps }: Motion, ms: number, from = REST): Values {
  let values = from;
  for (const { time = 0, ease = "smooth", ...changes } of steps) {
    const next = { ...values, ...changes };
    if (ms < time)
      return blend(
        values,
        next,
        gsap.parseEase(EASES[ease] ?? ease)(ms / time),
      );
    ms -= time;
    values = next;
  }
  return values;
}

function blend(from: Values, to: Values, share: number): Values {
  const values = { ...from };
  for (const key of KEYS) values[key] += (to[key] - from[key]) * share;
  return values;
}

const lengthOf = ({ steps }: Motion): number =>
  steps.reduce((sum, { time = 0 }) => sum + time, 0);

/** Each lap after the first starts where the one before it ended. */
function lapping(motion: Motion): (ms: number) => Values {
  const length = lengthOf(motion);
  const end = valuesAt(motion, length);
  return (ms) =>
    ms < length ? valuesAt(motion, ms) : valuesAt(motion, ms % length, end);
}

const isAtRest = (values: Values): boolean =>
  KEYS.every((key) =>
    key === "rotate" ? values.rotate % 360 === 0 : values[key] === REST[key],
  );

function paint(
  { style }: HTMLElement,
  { x, y, scale, rotate, opacity }: Values,
): void {
  style.cssText = `will-change: transform, opacity; opacity: ${opacity};
    transform: translate(${x}cqw, ${y}cqh) rotate(${rotate}deg) scale(${scale})`;
}

/** Fills the timeline, and gives the function that puts the element back at rest. */
function play(
  timeline: gsap.core.Timeline,
  element: HTMLElement,
  motion: Motion,
  role: "entrance" | "exit" | "gesture",
  ms = lengthOf(motion),
): () => void {
  const length = lengthOf(motion);
  const end = valuesAt(motion, length);
  const lap = lapping(motion);
  // A long gesture is the usual one over again, not a slow one.
  const laps = role === "gesture" ? Math.max(1, Math.round(ms / length)) : 1;
  const backwards = role === "exit" && isAtRest(end);
  const update = (): void => {
    const now = timeline.time() * 1000;
    const share = Math.min(now / ms, 1);
    if (backwards) paint(element, valuesAt(motion, (1 - share) * length));
    else if (share < 1) paint(element, lap(share * laps * length));
    else paint(element, blend(end, REST, (now - ms) / SETTLE_MS));
  };
  const settles = role !== "exit" && !isAtRest(end) && ms > 0;
  timeline.to(
    {},
    { duration: (ms + (settles ? SETTLE_MS : 0)) / 1000, onUpdate: update },
  );
  update();
  return () => element.removeAttribute("style");
}

/** Gives the function that stops it. */
function loop(element: HTMLElement, motion: Motion): () => void {
  const lap = lapping(motion);
  const tween: gsap.core.Tween = gsap.to(
    {},
    {
      duration: 1,
      repeat: -1,
      onUpdate: () => paint(element, lap(tween.totalTime() * 1000)),
    },
  );
  return () => {
    tween.kill();
    element.removeAttribute("style");
  };
}

export const keyframes = { play, loop };
