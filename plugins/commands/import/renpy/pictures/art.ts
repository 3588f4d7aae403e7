// What a displayable shows: a drawing, or one for each case of some conditions.
import { LARGEST_SIDE, type Drawing, type Size } from "../../story/drawing.ts";
import { slugOf } from "../../story/names.ts";
import { Unconvertible } from "../../story/report.ts";
import { condition, evaluate } from "../python/expressions.ts";
import { asText, equal, logical } from "../python/operators.ts";
import { spend, type Scope } from "../python/scope.ts";
import {
  ANY,
  constant,
  describe,
  matcher,
  numberOf,
  refuse,
  textOf,
  valueOf,
  type Term,
  type Value,
} from "../python/terms.ts";
import { parsePython } from "../read/python.ts";
import { readAtl, restOf } from "./atl.ts";
import type { Image, Images } from "./images.ts";
import { made } from "./displayables.ts";
import { flattened } from "./layers.ts";
import type { Properties } from "./properties.ts";

export interface Case {
  when: Value;
  /** A word for the case. */
  name: string;
  drawing: Drawing;
}

/** The first case that holds is shown. */
export type Art = Case[];

export class MissingFile extends Unconvertible {
  constructor() {
    super("its file is not in the game");
  }
}

export const MOST_CASES = 40;
export const USUAL = "usual";
const plain = (drawing: Drawing): Art => [
  { when: constant(true), name: USUAL, drawing },
];

export const sizeOf = ({ size }: Drawing): Size =>
  size ?? refuse("a picture that cannot be read");

function whole(size: number[]): Size {
  if (!size.every((side) => side <= LARGEST_SIDE) || size.length !== 2)
    refuse("a picture of an odd size");
  return size.map((side) => Math.max(Math.round(side), 1)) as Size;
}

export function termOf(
  { term, python }: Image,
  scope: Scope,
): Term | undefined {
  return python ? evaluate(parsePython(python), scope) : term;
}

export function artOfImage(images: Images, image: Image, scope: Scope): Art {
  if (!images.arts.has(image)) {
    const art = readImage(images, image, scope);
    if (art[1])
      scope.note(
        "A picture that depends on a condition changes when it is next shown",
      );
    images.arts.set(image, art);
  }
  return [...images.arts.get(image)!];
}

function readImage(images: Images, image: Image, outer: Scope): Art {
  if (outer.depth > 12) refuse("an image that is made of itself");
  const scope = {
    ...outer,
    depth: outer.depth + 1,
    steps: undefined,
    under: undefined,
  };
  const term = termOf(image, scope);
  if (term) return artOf(images, term, scope);
  if (!image.atl) return flattened(images, image, scope);
  const animation = readAtl(image.atl, scope, images.size);
  if (
    animation.pictures.length > 1 ||
    animation.frames.some(({ time }) => time)
  )
    scope.note("An animated image is shown still");
  const art = artOf(
    images,
    animation.pictures[0] ?? refuse("an image with no picture"),
    scope,
  );
  const { alpha, ...rest } = restOf(animation);
  return transformed(art, { ...rest, ...(alpha && { alpha }) });
}

export function artOf(images: Images, term: Term, scope: Scope): Art {
  spend(scope);
  if (term.kind === "outside" && term.args) return made(images, term, scope);
  const channels = term.kind === "items" ? term.items.map(numberOf) : [];
  if (channels.length >= 3 && !channels.includes(undefined))
    term = constant(`#${Buffer.from(channels as number[]).toString("hex")}`);
  if (term.kind !== "value")
    return refuse(`${describe(term)}, shown as a picture`);
  const written = textOf(term);
  if (written === undefined) return byValue(images, term, "", "", scope);
  if (/^#[\da-f]{3,8}$/i.test(written))
    return plain({ colour: written, size: images.size });
  const [, before, python, after] = /^(.*?)\[(.+?)\](.*)$/.exec(written) ?? [];
  if (python)
    return byValue(
      images,
      asText(valueOf(evaluate(parsePython(python), scope))),
      before!,
      after!,
      scope,
    );
  const image = images.named(written);
  const file = images.file(written);
  // `kit@2.png` has two pixels for each of the window's.
  const density = Number(/@(\d[\d.]*)(\.\w+$|\/)/.exec(written)?.[1]) || 1;
  if (file) return transformed(plain(file), { zoom: 1 / density });
  if (image) return artOfImage(images, image, scope);
  throw new MissingFile();
}

/** A name with a value in it: a case for each image or file that it can spell. */
function byValue(
  images: Images,
  value: Value,
  before: string,
  after: string,
  scope: Scope,
): Art {
  const texts = [...(value.texts ?? [ANY])];
  const fits = matcher(
    texts
      .filter((it) => it.includes(ANY) && (before + it + after).length > 1)
      .map((it) => (before + it + after).toLowerCase()),
  );
  const files = [...images.files.keys()].flatMap((it) => [
    it,
    it.replace(/^images\//, ""),
  ]);
  const found = [...images.all.keys(), ...files]
    .filter(fits)
    .map((it) => it.slice(before.length, it.length - after.length));
  let isOnlyMissing = before + after !== "" || !texts.includes(ANY);
  const cases = [
    ...new Set([...texts.filter((it) => !it.includes(ANY)), ...found]),
  ].flatMap((text) => {
    try {
      const inner = { ...scope, depth: scope.depth + 1 };
      return artOf(images, constant(before + text + after), inner).map(
        (it) => ({
          ...it,
          when: logical("and", equal(value, constant(text)), it.when),
          name: slugOf(text.replace(/^.*\/|\.\w+$/g, "")) || USUAL,
        }),
      );
    } catch (error) {
      if (!(error instanceof Unconvertible)) throw error;
      isOnlyMissing &&= error instanceof MissingFile;
      return [];
    }
  });
  if (!cases[0] && isOnlyMissing) throw new MissingFile();
  return cases[0] && cases.length <= MOST_CASES
    ? cases
    : refuse("a picture whose name is worked out");
}

/** A size, a mirror image or a fade becomes part of the picture itself. */
export function transformed(
  art: Art,
  given: Properties & { grey?: number },
): Art {
  const {
    zoom = 1,
    xzoom = 1,
    yzoom = 1,
    alpha = 1,
    xsize,
    ysize,
    grey,
  } = given;
  return art.map((it) => {
    if (
      zoom === 1 &&
      xzoom === 1 &&
      yzoom === 1 &&
      alpha === 1 &&
      !(xsize ?? ysize ?? grey)
    )
      return it;
    const [width, height] = sizeOf(it.drawing);
    const sides = [
      xsize ?? (width * (ysize ?? height)) / height,
      ysize ?? (height * (xsize ?? width)) / width,
    ];
    const size = whole([
      sides[0]! * Math.abs(zoom * xzoom),
      sides[1]! * Math.abs(zoom * yzoom),
    ]);
    const changes = {
      ...(xzoom < 0 && { flipX: true }),
      ...(yzoom < 0 && { flipY: true }),
      ...(alpha < 1 && { opacity: alpha }),
      ...(grey && { grey: true }),
    };
    if (size[0] === width && size[1] === height && !Object.keys(changes)[0])
      return it;
    return { ...it, drawing: { size, of: it.drawing, ...changes } };
  });
}

export function stacked(size: Size, parts: [x: number, y: number, Art][]): Art {
  return parts.reduce<Art>(
    (below, [x, y, art]) => {
      if (below.length * art.length > MOST_CASES)
        refuse("a picture with very many cases");
      return below.flatMap((lower) =>
        art.map(({ when, name, drawing }) => ({
          when: logical("and", lower.when, when),
          name:
            [lower.name, name].filter((it) => it !== USUAL).join("-") || USUAL,
          drawing: {
            size: whole(size),
            parts: [
              ...("parts" in lower.drawing ? lower.drawing.parts : []),
              [
                Math.round(x),
                Math.round(y),
                { ...drawing, size: sizeOf(drawing) },
              ],
            ],
          } as Drawing,
        })),
      );
    },
    plain({ size: whole(size), parts: [] }),
  );
}

export function caseOf(python: string, art: Art, scope: Scope): Art {
  const when = condition(parsePython(python), scope);
  const word = when.known
    ? USUAL
    : slugOf(
        /["'](.+?)["']/.exec(python)?.[1] ?? python.split(/ and | or /)[0]!,
      ).replace(/^is-/, "");
  return art.map((it) => ({
    ...it,
    when: logical("and", when, it.when),
    name: it.name === USUAL ? word : `${word}-${it.name}`,
  }));
}
