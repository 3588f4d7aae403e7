// The animations inside a scene. The scene is already drawn as it will end, so each plays from the past up to that.
import type { Transition } from "../story/screen.ts";
import { lift, type Animations } from "./animations.ts";
import {
  turnOf,
  type FigureView,
  type Footing,
  type Turn,
} from "./figure-view.ts";
import type { Picture, Sides } from "./picture.ts";
import type { Scene } from "./scene.ts";
import { originOf } from "./transitions.ts";

const ENTRANCE_MS = 350;
const SLIDE_MS = 600;
const MOVE_MS = 600;
const CAMERA_MS = 900;
const PAN_MS = 3000;
const FACE_SECONDS = 0.16;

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

/** Brings a figure from where it stood, and as it was turned, to where it is drawn. */
export function glide(
  animations: Animations,
  view: FigureView,
  from: Footing & Turn,
  to: Footing,
  ms = MOVE_MS,
): void {
  const { name, placement } = view.figure;
  animations.start(`move ${name}`, (timeline) => {
    const timing = { duration: ms / 1000, ease: "sine.inOut" };
    const { x, y, size, ...turn } = from;
    const away = { x: x - to.x, y: y - to.y, scale: size / to.size };
    const end = turnOf(placement);
    const turns = JSON.stringify(turn) !== JSON.stringify(end);
    // On a wide screen, most changes in a crowd move nobody.
    if (away.x || away.y || Math.abs(away.scale - 1) > 0.001)
      timeline.from(view.body, { ...away, ...timing });
    if (turns) {
      timeline.to(
        turn,
        { ...end, ...timing, onUpdate: () => view.turn(turn) },
        0,
      );
      view.turned.style.willChange = "transform, opacity";
      view.turn(turn);
    }
    const rest = lift(view.body, "transform");
    return () => {
      rest();
      view.turned.style.willChange = "";
      view.turn(turnOf(view.figure.placement));
    };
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

/** The frame slides one way by its own size and the picture the other way by its own, so a resize cannot put it out. */
export function pan(
  animations: Animations,
  { backdrop, background }: Scene,
  [from, to]: readonly [Sides, Sides],
  ms = PAN_MS,
): void {
  animations.start("pan", (timeline) => {
    const timing = { duration: ms / 1000, ease: "sine.inOut" };
    const [x, y] = (["x", "y"] as const).map((side) =>
      to[side] === undefined ? 0 : (from[side] ?? 50) - to[side],
    );
    timeline.from(backdrop, { xPercent: x, yPercent: y, ...timing });
    timeline.from(background, { xPercent: -x!, yPercent: -y!, ...timing }, 0);
    const rests = [backdrop, background].map((it) => lift(it, "transform"));
    return () => rests.forEach((rest) => rest());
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

/** One of the built-in motions. With no `name`, it is the camera that moves. */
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
