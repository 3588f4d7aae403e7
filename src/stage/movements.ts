// The animations inside a scene. The scene is already drawn as it will end, so each plays from the past up to that.
import type { Transition } from "../story/screen.ts";
import { lift, type Animations } from "./animations.ts";
import type { Picture } from "./picture.ts";
import { originOf } from "./transitions.ts";

const ENTRANCE_MS = 350;
const SLIDE_MS = 600;
const MOVE_MS = 600;
const CAMERA_MS = 900;
const FACE_SECONDS = 0.16;
const STEP_FORWARD_SECONDS = 0.22;

type Path = Record<string, number[]>;

/** Each motion's usual length, and its path in percent of the size of what moves. */
const MOTIONS: Record<string, { ms: number; path: Path }> = {
  // A figure is stretched and not lifted, since its picture is cut off at the foot of the stage.
  jump: { ms: 450, path: { scaleY: [1, 0.985, 1.05, 1, 1.015, 1] } },
  nod: { ms: 450, path: { yPercent: [0, 2.2, 0, 1.2, 0] } },
  shake: { ms: 450, path: { xPercent: [0, -2, 2, -1.6, 1.4, -0.8, 0.4, 0] } },
};

/** Brings a figure on, or takes the copy of one off and removes it. */
export function crossThreshold(
  animations: Animations,
  { name, x, layer }: { name: string; x: number; layer: HTMLElement },
  way: "enter" | "leave",
  { name: kind, ms, option }: Transition = { name: "dissolve" },
): void {
  animations.start(`${way} ${name}`, (timeline) => {
    const entering = way === "enter";
    const slides = kind === "slide";
    const away: gsap.TweenVars = { opacity: 0 };
    if (slides) {
      // With no direction, it uses the nearer side.
      const inward = x <= 50 ? "right" : "left";
      const { xPercent, yPercent } = originOf(option ?? inward);
      const sign = entering || !option ? 1 : -1;
      const toEdge = xPercent * sign < 0 ? x : 100 - x;
      away.xPercent = (xPercent * sign * (toEdge + 15)) / 100;
      away.yPercent = yPercent * sign;
    }
    if (kind !== "cut")
      timeline[entering ? "from" : "to"](layer, {
        ...away,
        duration: (ms ?? (slides ? SLIDE_MS : ENTRANCE_MS)) / 1000,
        ease: slides ? `power2.${entering ? "out" : "in"}` : "sine.inOut",
      });
    const rest = lift(layer, "transform,opacity");
    return entering ? rest : () => layer.remove();
  });
}

export function glide(
  animations: Animations,
  { name, layer }: { name: string; layer: HTMLElement },
  xPercent: number,
  ms = MOVE_MS,
): void {
  animations.start(`move ${name}`, (timeline) => {
    timeline.from(layer, { xPercent, duration: ms / 1000, ease: "sine.inOut" });
    return lift(layer, "transform");
  });
}

/** The new face is whole from the start, so the figure never turns transparent. */
export function changeFace(
  animations: Animations,
  name: string,
  oldFace: HTMLElement,
): void {
  animations.start(`face ${name}`, (timeline) => {
    lift(oldFace, "opacity");
    timeline.to(oldFace, { opacity: 0, duration: FACE_SECONDS, ease: "none" });
    return () => oldFace.remove();
  });
}

export function stepForward(
  animations: Animations,
  { name, body }: { name: string; body: HTMLElement },
  scale: number,
): void {
  animations.start(`step ${name}`, (timeline) => {
    timeline.from(body, { scale, duration: STEP_FORWARD_SECONDS });
    return lift(body, "transform");
  });
}

export function moveCamera(
  animations: Animations,
  camera: HTMLElement,
  [from, to]: readonly [Picture["camera"], Picture["camera"]],
  ms = CAMERA_MS,
): void {
  animations.start("camera", (timeline) => {
    timeline.from(camera, {
      scale: from.zoom / to.zoom,
      xPercent: (from.pan - to.pan) / to.zoom,
      duration: ms / 1000,
      ease: "sine.inOut",
    });
    return lift(camera, "transform");
  });
}

/** With no `name`, it is the camera that moves. */
export function playMotion(
  animations: Animations,
  { name, element }: { name?: string; element: HTMLElement },
  motion: string,
  ms = MOTIONS[motion]!.ms,
): void {
  animations.start(`motion ${name ?? ""}`, (timeline) => {
    const duration = ms / 1000;
    // A long motion is the usual one over again, not a slow one.
    const times = Math.max(1, Math.round(ms / MOTIONS[motion]!.ms));
    timeline.to(element, {
      keyframes: { ...(name ? MOTIONS[motion]!.path : cameraPath(motion)) },
      duration: duration / times,
      repeat: times - 1,
      ease: "none",
    });
    // Closing in a little keeps the edges of the picture off the stage.
    if (!name) timeline.set(element, { scale: 1.045 }, 0);
    return lift(element, "transform");
  });
}

function cameraPath(motion: string): Path {
  return motion === "jump"
    ? { yPercent: [0, -2.2, 0, -0.8, 0] }
    : MOTIONS[motion]!.path;
}
