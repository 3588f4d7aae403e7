// From Ren'Py's anchors and pixels to where a figure stands on the stage, and how it moves.
import type { Size } from "../../story/drawing.ts";
import { slugOf } from "../../story/names.ts";
import { restOf, type Animation } from "./atl.ts";
import type { Look } from "./looks.ts";
import { placed, type Properties } from "./properties.ts";
import { duration, isOnStage, type Stage } from "./stage.ts";

interface Pose {
  x: number;
  y: number;
  stands: boolean;
  scale: number;
  rotate: number;
  flip: boolean;
  opacity: number;
}

const rounded = (amount: number, places = 0): number =>
  Number(amount.toFixed(places)) + 0;

export function poseOf(
  given: Properties,
  own: Size | undefined,
  [width, height]: Size,
): Pose {
  const {
    xpos = 0,
    ypos = 0,
    xanchor = 0,
    yanchor = 0,
    xshift = 0,
    yshift = 0,
    xoffset = 0,
    yoffset = 0,
  } = given;
  const {
    zoom = 1,
    xzoom = 1,
    yzoom = 1,
    xsize,
    ysize,
    alpha = 1,
    rotate = 0,
  } = given;
  const [wide, tall] = own ?? [width * 0.3, height * 0.8];
  const fitted = ysize ? ysize / tall : xsize ? xsize / wide : 1;
  const scale = Math.abs(zoom * yzoom) * fitted;
  const across = Math.abs(zoom * xzoom) * (xsize ?? wide * fitted);
  const middle = ypos + yoffset - yshift + (0.5 - yanchor) * tall * scale;
  return {
    x: (100 * (xpos + xoffset - xshift + (0.5 - xanchor) * across)) / width,
    y: (100 * middle) / height,
    stands: Math.abs(middle + (tall * scale) / 2 - height) < height / 50,
    // The stage shrinks a picture that is taller than itself.
    scale: Math.min(Math.max(scale * Math.max(tall / height, 1), 0.01), 20),
    rotate,
    flip: xzoom < 0,
    opacity: Math.min(Math.max(alpha, 0), 1),
  };
}

/** What follows `at`: the transform's name, if it always comes to about this place. */
function placeOf(
  { game }: Stage,
  { x, y, stands }: Pose,
  look: Look,
  name: string,
): string {
  const place = {
    x: rounded(x),
    y: stands ? (look.isProp ? ("bottom" as const) : undefined) : rounded(y),
  };
  const word = slugOf(name).replace(/^(?!\p{L})/u, "place-");
  if (!look.size && /^(left|right|center)$/.test(name)) return name;
  if (name && !game.positions.has(word)) game.positions.set(word, place);
  const named = name ? game.positions.get(word)! : undefined;
  const isNear =
    named &&
    Math.abs(named.x - x) < 3 &&
    (named.y === place.y || Math.abs(Number(named.y) - y) < 2);
  return isNear
    ? word
    : `${place.x}%${place.y === undefined ? "" : place.y === "bottom" ? " bottom" : ` ${place.y}%`}`;
}

export interface Placing {
  /** For `show`. */
  clauses: string[];
  /** The commands that follow it. */
  after: string[];
}

/** `name` is that of the one transform that it comes from, or "". */
export function placing(
  stage: Stage,
  look: Look,
  animation: Animation,
  name: string,
): Placing {
  const { game, known, scope } = stage;
  const { size } = game.images;
  const { figure } = look;
  const key = `figure place ${figure}`;
  const isShown = isOnStage(stage, figure);
  const last = isShown === false ? undefined : known.get<Properties>(key);
  const given = restOf(animation);
  const isSure = isShown === false || last !== undefined;
  const start = last ?? placed("center", size);
  const end = { ...start, ...given };
  const [before, pose] = [
    poseOf(start, look.size, size),
    poseOf(end, look.size, size),
  ];
  const moves = Object.keys(given).some((it) => /pos|anchor|offset/.test(it));
  if (moves && !isSure && given.xpos === undefined)
    scope.note(
      "A figure that gets only a height or an offset is placed from the centre",
    );
  known.set(key, isSure || moves ? end : undefined);

  const timed = animation.frames.filter(({ time }) => time > 0);
  const hasLeft = pose.opacity === 0 && timed[0] !== undefined;
  const was = last ? before : { scale: 1, rotate: 0, flip: false, opacity: 1 };
  const changed = (
    key: "scale" | "rotate" | "flip" | "opacity",
    ...sources: (keyof Properties)[]
  ): boolean =>
    Math.abs(+pose[key] - +was[key]) > 0.005 ||
    (!isSure && sources.some((it) => it in given));
  const needsPlace =
    moves ||
    (!last && (look.isProp ?? false)) ||
    (!pose.stands && changed("scale"));
  const clauses = [
    needsPlace &&
      `at ${placeOf(stage, pose, look, given.xpos === undefined || timed[0] ? "" : name)}`,
    changed("scale", "zoom") && `scale ${rounded(pose.scale, 2)}`,
    changed("rotate", "rotate") && `rotate ${rounded(pose.rotate)}`,
    changed("flip", "xzoom") && (pose.flip ? "flip" : "flip off"),
    changed("opacity", "alpha") &&
      !hasLeft &&
      `opacity ${rounded(pose.opacity * 100)}%`,
  ].filter((it) => it !== false);

  const stops =
    animation.frames[0] && known.get(`figure loop ${figure}`)
      ? [`motion ${figure} off`]
      : [];
  if (animation.frames[0])
    known.set(
      `figure loop ${figure}`,
      animation.loopsFrom !== undefined && !!timed[0],
    );
  if (!timed[0]) return { clauses, after: stops };
  if (
    animation.frames.length === 1 &&
    isShown !== false &&
    clauses[0] &&
    animation.loopsFrom === undefined &&
    !hasLeft
  )
    return {
      clauses: [],
      after: [
        ...stops,
        `move ${figure} ${clauses.join(" ").replace(/^at /, "to ")}${duration(timed[0].time)}`,
      ],
    };

  let now = start;
  let previous = { x: "0%", y: "0%", scale: 1, rotate: 0, opacity: 1 };
  const { loopsFrom = 0 } = animation;
  const frames = animation.frames.map((frame) => ({
    ...frame,
    properties: (now = { ...now, ...frame.properties }),
  }));
  const all =
    animation.loopsFrom === undefined
      ? [{ properties: start, time: 0, ease: undefined }, ...frames]
      : frames.slice(loopsFrom);
  const steps = all
    .filter(({ time }, at) => time > 0 || all[at + 1]?.time !== 0)
    .map(({ properties, time, ease }) => {
      const it = poseOf(properties, look.size, size);
      const next = {
        x: `${rounded(it.x - pose.x, 1)}%`,
        y: `${rounded(it.y - pose.y, 1)}%`,
        scale: Math.min(rounded(it.scale / pose.scale, 2), 20),
        rotate: rounded(it.rotate - pose.rotate),
        opacity: Math.min(rounded(it.opacity / (pose.opacity || 1), 2), 1),
      };
      const changes = Object.entries(next).filter(
        ([key, value]) => previous[key as keyof typeof next] !== value,
      );
      previous = next;
      return Object.fromEntries([
        ...changes,
        ...(time > 0
          ? [["time", duration(Math.min(time, 3600)).trim() || "1ms"]]
          : []),
        ...(ease && ease !== "smooth" && changes[0] ? [["ease", ease]] : []),
      ]);
    })
    .filter((step) => Object.keys(step).length > 0);
  if (!steps.some((step) => step.time)) return { clauses, after: stops };
  const wanted = `${slugOf(name) || figure}-motion`.replace(/^(?!\p{L})/u, "a");
  const motion = game.motions.add(wanted, {
    ...(animation.loopsFrom !== undefined && { loop: true }),
    steps,
  });
  return {
    clauses,
    after: [
      ...stops,
      hasLeft ? `hide ${figure} with ${motion}` : `motion ${figure} ${motion}`,
    ],
  };
}
