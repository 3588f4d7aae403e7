// Where a screen's buttons are on the picture, and the pictures that it shows.
import { isOpaque } from "../../story/drawing.ts";
import { tolerating } from "../../story/report.ts";
import { artOf, type Art } from "../pictures/art.ts";
import { restOf } from "../pictures/atl.ts";
import { backdropOf } from "../pictures/backdrops.ts";
import { poseOf } from "../pictures/placing.ts";
import {
  PROPERTY,
  readProperties,
  valuesOf,
  type Properties,
} from "../pictures/properties.ts";
import { animationOf, propOf } from "../pictures/show.ts";
import type { Stage } from "../pictures/stage.ts";
import { constant, itemsIn, numberOf, textOf } from "../python/terms.ts";
import { textIn, valueIn, type Widget } from "./widget.ts";

export interface Placed {
  /** What follows `spot`. */
  spot?: string;
  /** The command that shows its picture, and the figure that this brings on. */
  show?: string;
  figure?: string;
}

function pictureOf({ game }: Stage, widget: Widget): Art | undefined {
  const { properties, given, scope } = widget;
  const auto = textOf(valueIn(widget, properties.get("auto")));
  const terms = [
    valueIn(
      widget,
      properties.get("ground") ?? properties.get("idle") ?? given,
    ),
    ...(auto
      ? ["ground", "idle"].map((state) => constant(auto.replace("%s", state)))
      : []),
  ];
  return terms
    .map((term) => term && tolerating(() => artOf(game.images, term, scope)))
    .find(Boolean);
}

export function placeWidget(
  outer: Stage,
  widget: Widget,
  alias?: string,
): Placed {
  const { kind, properties, scope, given } = widget;
  const stage = { ...outer, scope };
  const { size } = stage.game.images;
  const region = (left = 0, top = 0, width = 0, height = 0): Placed => {
    const share = (pixels: number, axis: number): number =>
      Math.min(Math.max(Math.round((100 * pixels) / size[axis]!), 0), 100);
    const [x, y] = [share(left, 0), share(top, 1)];
    const sides = [
      Math.max(share(left + width, 0) - x, 1),
      Math.max(share(top + height, 1) - y, 1),
    ];
    return width * height === 0
      ? {}
      : { spot: [x, y, ...sides].map((it) => `${it}%`).join(" ") };
  };
  if (kind === "hotspot")
    return region(...itemsIn(valueIn(widget, given)).map(numberOf));
  // A mask of its own gives a button a shape that no rectangle has.
  const isMasked = kind === "button" && properties.has("focus_mask");
  if (widget.isLaidOut || isMasked) return {};
  if (properties.has("area"))
    return region(
      ...itemsIn(valueIn(widget, properties.get("area"))).map(numberOf),
    );
  const own = valuesOf(
    new Map([...properties].filter(([key]) => PROPERTY.test(key))),
    scope,
  );
  const placing: Properties = {
    ...restOf(animationOf(stage, properties.get("at"))),
    ...readProperties(own, scope, size),
  };

  const art = /^(imagebutton|imagemap|add|image)$/.test(kind)
    ? pictureOf(stage, widget)
    : undefined;
  const pose = poseOf(placing, art?.[0]!.drawing.size, size);
  if (art) {
    const { drawing } = art[0]!;
    const fills = drawing.size?.every(
      (side, at) => side * (placing.zoom ?? 1) >= size[at]! * 0.95,
    );
    if (
      kind === "imagemap" ||
      (fills && kind !== "imagebutton" && isOpaque(drawing))
    )
      return { show: `bg ${backdropOf(stage, art, "")}` };
    const look = tolerating(() => propOf(stage, art, alias));
    if (!look || "colour" in drawing) return {};
    const scale =
      Math.abs(pose.scale - 1) > 0.005 &&
      `scale ${Number(pose.scale.toFixed(2))}`;
    const words = [
      "show",
      look.figure,
      look.words,
      `at ${Math.round(pose.x)}% ${Math.round(pose.y)}%`,
      scale,
    ];
    return {
      show: words.filter(Boolean).join(" "),
      figure: look.figure,
      spot: look.figure,
    };
  }

  // A button that is not seen: its size is given, or is about that of its text.
  const text = textIn(widget, given) ?? "";
  const lines = text.replace(/\{[^{}]*\}/g, "").split("\n");
  const em = numberOf(scope.world.settings.get("gui.text_size")) ?? 22;
  const isUnseen = text.includes("{alpha=0}");
  if (!isUnseen && (text.trim() || !placing.xsize)) return {};
  const {
    xsize = Math.max(...lines.map((it) => it.length)) * em * 0.65,
    ysize = lines.length * em * 1.2,
  } = placing;
  const { x, y } = poseOf({ ...placing, xsize, ysize }, [xsize, ysize], size);
  return region(
    (x * size[0]) / 100 - xsize / 2,
    (y * size[1]) / 100 - ysize / 2,
    xsize,
    ysize,
  );
}
