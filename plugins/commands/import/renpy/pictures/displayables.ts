// Ren'Py's displayables that are made from others.
import type { Size } from "../../story/drawing.ts";
import { tolerating } from "../../story/report.ts";
import { apply, type Arguments } from "../python/calls.ts";
import { NeedsSteps, type Scope } from "../python/scope.ts";
import {
  constant,
  itemsIn,
  knownOf,
  numberOf,
  refuse,
  textOf,
  type Outside,
  type Term,
} from "../python/terms.ts";
import { readTransform, restOf } from "./atl.ts";
import type { Images } from "./images.ts";
import {
  artOf,
  caseOf,
  MissingFile,
  stacked,
  transformed,
  type Art,
} from "./art.ts";

/** Drawing has no place for a change to a variable, so the result must hold without them. */
function resultOf(draw: Term, given: Arguments, scope: Scope): Term {
  try {
    return apply(draw, given, scope);
  } catch (error) {
    if (!(error instanceof NeedsSteps)) throw error;
    const work = { ...scope.work, temporaries: new Set<string>() };
    const result = apply(draw, given, { ...scope, work, steps: [] });
    if (work.temporaries.size > 0) throw error;
    scope.note("What a function changes while it draws is left out");
    return result;
  }
}

/** What the function of a `DynamicDisplayable` gives at first. Any other term is left as it is. */
export function drawnBy(term: Term, scope: Scope): Term {
  if (term.kind !== "outside" || term.name !== "DynamicDisplayable")
    return term;
  const { args: [draw, ...others] = [], named = new Map<string, Term>() } =
    term;
  if (draw?.kind !== "routine") return term;
  const args = [constant(0), constant(0), ...others];
  const [drawn] = itemsIn(resultOf(draw, { args, named }, scope));
  scope.note("A picture that a function draws changes when it is next shown");
  return drawn ?? refuse("DynamicDisplayable of nothing");
}

export function made(images: Images, term: Outside, scope: Scope): Art {
  const { name, args = [], named = new Map<string, Term>() } = term;
  const inner = (at: number): Art =>
    artOf(
      images,
      args[at] ?? named.get("child") ?? refuse(`${name} of nothing`),
      scope,
    );
  const numbers = (...terms: (Term | undefined)[]): number[] =>
    terms
      .flatMap(itemsIn)
      .map((it) => numberOf(it) ?? refuse(`${name} with a size that varies`));
  const pairs = (from: number): number[] =>
    args.flatMap((_, at) =>
      at >= from && (at - from) % 2 === 0 && args[at + 1] ? at : [],
    );
  /** What is missing from a figure's base is a detail. */
  const part = (at: number): Art => {
    const art = at === 1 ? inner(2) : tolerating(() => inner(at + 1));
    if (!art) scope.note("A part of a composite picture is left out");
    return art ?? stacked([1, 1], []);
  };
  const cropped = (art: Art, [x = 0, y = 0, ...size]: number[]): Art =>
    stacked(size as Size, [[-x, -y, art]]);
  switch (name.replace(/^(im\.|Live)/, "")) {
    case "Solid":
    case "Image":
    case "DynamicImage":
      return inner(0);
    case "Placeholder":
      throw new MissingFile();
    case "Null":
      return stacked([1, 1], []);
    case "Flip": {
      const [xzoom, yzoom] = ["horizontal", "vertical"].map((key, at) =>
        knownOf(args[at + 1] ?? named.get(key)) ? -1 : 1,
      );
      return transformed(inner(0), { xzoom, yzoom });
    }
    case "Scale": {
      const [xsize, ysize] = numbers(
        args[1] ?? named.get("width"),
        args[2] ?? named.get("height"),
      );
      return transformed(inner(0), { xsize, ysize });
    }
    case "FactorScale": {
      const [xzoom, yzoom = xzoom] = numbers(
        args[1] ?? named.get("width"),
        args[2] ?? named.get("height"),
      );
      return transformed(inner(0), { xzoom, yzoom });
    }
    case "Grayscale":
      return transformed(inner(0), { grey: 1 });
    case "Crop":
      return name === "im.Crop"
        ? cropped(inner(0), numbers(...args.slice(1)))
        : cropped(inner(1), numbers(args[0]));
    case "Composite":
      return stacked(
        numbers(args[0]) as Size,
        pairs(1).map((at) => [...(numbers(args[at]) as Size), part(at)]),
      );
    case "DynamicDisplayable": {
      const drawn = drawnBy(term, scope);
      if (drawn !== term) return artOf(images, drawn, scope);
      const [first] = args;
      // A mouth that moves while its owner speaks is given its resting picture last.
      const given = first?.kind === "outside" ? (first.args ?? []) : args;
      scope.note("Of DynamicDisplayable, only the last picture is kept");
      return artOf(images, given.at(-1) ?? refuse(`${name} of nothing`), scope);
    }
    case "Fixed":
      return stacked(
        images.size,
        args.map((_, at) => [0, 0, inner(at)]),
      );
    case "ConditionSwitch":
      return pairs(0).flatMap((at) =>
        caseOf(textOf(args[at]) ?? "True", inner(at + 1), scope),
      );
    case "Transform": {
      const art = named.has("crop")
        ? cropped(inner(0), numbers(named.get("crop")))
        : inner(0);
      const others = new Map(
        [...named].filter(([key]) => !/^(crop|child)$/.test(key)),
      );
      return transformed(
        art,
        restOf(readTransform({ ...term, named: others }, scope, images.size)),
      );
    }
    case "At":
      return args
        .slice(1)
        .reduce(
          (art, it) =>
            transformed(art, restOf(readTransform(it, scope, images.size))),
          inner(0),
        );
    case "Text":
    case "Movie":
      return refuse(`${name}, shown as a picture`);
    default:
      scope.note(`Of ${name}, only the first picture is kept`);
      return inner(0);
  }
}
