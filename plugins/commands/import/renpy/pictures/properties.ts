// The properties that place and size a picture.
import type { Size } from "../../story/drawing.ts";
import { tolerating } from "../../story/report.ts";
import { evaluate } from "../python/expressions.ts";
import type { Scope } from "../python/scope.ts";
import {
  constant,
  itemsIn,
  numberOf,
  textOf,
  type Term,
} from "../python/terms.ts";
import { parsePython } from "../read/python.ts";

/** Places and sizes are in pixels. An anchor is a share of the picture, plus a `shift` in pixels. */
export type Properties = Partial<
  Record<
    | `${"x" | "y"}${"pos" | "anchor" | "shift" | "offset" | "zoom" | "size"}`
    | "zoom"
    | "alpha"
    | "rotate",
    number
  >
>;

/** Its `xpos`, its `xanchor`, and both its `ypos` and `yanchor`. */
export const PLACES: Record<string, number[]> = {
  left: [0, 0, 1],
  right: [1, 1, 1],
  center: [0.5, 0.5, 1],
  truecenter: [0.5, 0.5, 0.5],
  topleft: [0, 0, 0],
  topright: [1, 1, 0],
  top: [0.5, 0.5, 0],
  offscreenleft: [0, 1, 1],
  offscreenright: [1, 0, 1],
  default: [0.5, 0.5, 1],
  reset: [0, 0, 0],
};

export function placed(name: string, [width, height]: Size): Properties {
  const [x = 0, xanchor, y = 0] = PLACES[name]!;
  const plain = /^(default|reset)$/.test(name) && {
    zoom: 1,
    xzoom: 1,
    yzoom: 1,
    alpha: 1,
    rotate: 0,
  };
  return {
    xpos: x * width,
    xanchor,
    xshift: 0,
    ypos: y * height,
    yanchor: y,
    yshift: 0,
    ...plain,
  };
}

const PAIRS = /^(pos|anchor|align|offset|size|xysize|xycenter)$/;
export const PROPERTY =
  /^([xy]?(pos|anchor|align|offset|zoom|size)|[xy]center|xysize|xycenter|alpha|rotate)$/;
export const UNSEEN =
  /^(subpixel|transform_anchor|rotate_pad|nearest|fit|animation|perspective|mesh)$/;

/** Older games have words for anchors. */
const SIDES = new Map(
  Object.entries({ left: 0, top: 0, center: 0.5, right: 1, bottom: 1 }),
);

export function readProperties(
  written: Iterable<[string, Term]>,
  scope: Scope,
  size: Size,
): Properties {
  const found: Record<string, number> = {};
  const put = (name: string, given: Term | undefined): void => {
    const side = SIDES.get(textOf(given) ?? "");
    const term = side === undefined ? given : constant(side, true);
    const amount = numberOf(term);
    if (amount === undefined)
      return void (
        term?.kind === "none" ||
        scope.note("A place or a size that varies is left out")
      );
    const [, axis = "", key] = /^([xy])?(.*)$/.exec(name)!;
    // A whole number is pixels, and any other a share.
    const isShare = term!.kind === "value" && term!.type === "decimal";
    const pixels = isShare ? amount * size[axis === "y" ? 1 : 0] : amount;
    if (/^(pos|align|center)$/.test(key!)) found[`${axis}pos`] = pixels;
    if (/^(anchor|align|center)$/.test(key!)) {
      found[`${axis}anchor`] = key === "center" ? 0.5 : isShare ? amount : 0;
      found[`${axis}shift`] = key === "center" || isShare ? 0 : amount;
    } else if (key !== "pos") found[name] = key === "size" ? pixels : amount;
  };
  for (const [name, term] of written)
    if (PAIRS.test(name))
      ["x", "y"].forEach((axis, at) =>
        put(axis + name.replace("xy", ""), itemsIn(term)[at]),
      );
    else if (term.kind === "outside" && term.name === "OpacityMatrix")
      put("alpha", term.args?.[0]);
    else if (PROPERTY.test(name)) put(name, term);
    else if (!UNSEEN.test(name))
      scope.note(`The transform property ${name} is left out`);
  return found;
}

/** The stage's places are fixed, so one that varies is taken as it is at the start. */
function valueOf(code: string, scope: Scope): Term | undefined {
  const read = (isStartUp: boolean): Term | undefined =>
    tolerating(() => evaluate(parsePython(code), { ...scope, isStartUp }));
  const term = read(false);
  if (
    !itemsIn(term).some((it) => it.kind === "value" && it.known === undefined)
  )
    return term;
  const first = read(true);
  if (first?.kind === "outside" || !first) return term;
  scope.note("A place or a size that varies is taken as it is at the start");
  return first;
}

export const valuesOf = (
  written: Map<string, string>,
  scope: Scope,
): [string, Term][] =>
  [...written].map(([name, code]) => [
    name,
    valueOf(code, scope) ?? { kind: "outside", name },
  ]);
