// A `Composite` whose parts vary in more ways than can each be drawn, as a layered character.
import type { Size } from "../../story/drawing.ts";
import { tolerating } from "../../story/report.ts";
import type { Scope } from "../python/scope.ts";
import { itemsIn, numberOf, refuse, type Term } from "../python/terms.ts";
import { artOf, MOST_CASES, stacked, termOf } from "./art.ts";
import { drawnBy } from "./displayables.ts";
import type { Image, Images } from "./images.ts";
import type { Layer } from "./layers.ts";

const pairOf = (term: Term | undefined): Size =>
  itemsIn(term).map(
    (it) => numberOf(it) ?? refuse("a place that varies"),
  ) as Size;

function layersOf(
  images: Images,
  image: Image,
  scope: Scope,
): Layer[] | undefined {
  const given = termOf(image, scope);
  const term = given && drawnBy(given, scope);
  if (term?.kind !== "outside" || !/^(im\.|Live)?Composite$/.test(term.name))
    return undefined;
  const [size, ...rest] = term.args ?? [];
  const parts = rest.flatMap((part, at) => {
    const art = at % 2 && tolerating(() => artOf(images, part, scope));
    return art ? [{ art, place: rest[at - 1] }] : [];
  });
  const cases = parts.reduce((all, { art }) => all * art.length, 1);
  if (cases <= MOST_CASES) return undefined;
  if (parts.length < Math.floor(rest.length / 2))
    scope.note("A part of a composite picture is left out");
  return parts.map(({ art, place }, at) => {
    const fixed = tolerating(() => pairOf(place));
    if (!fixed) scope.note("A part whose place varies is put at the corner");
    const [x, y] = fixed ?? [0, 0];
    return {
      name: `part-${at + 1}`,
      pictures: new Map(),
      cases: stacked(pairOf(size), [[x, y, art]]),
    };
  });
}

/** Undefined for any other image. */
export function compositeLayers(
  images: Images,
  image: Image,
  outer: Scope,
): Layer[] | undefined {
  const scope = { ...outer, steps: undefined, under: undefined };
  if (!images.composites.has(image))
    images.composites.set(
      image,
      tolerating(() => layersOf(images, image, scope)),
    );
  return images.composites.get(image);
}
