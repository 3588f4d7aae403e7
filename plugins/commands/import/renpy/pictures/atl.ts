// ATL and transforms, as a list of frames.
import type { Size } from "../../story/drawing.ts";
import { tolerating } from "../../story/report.ts";
import { bindParameters } from "../python/calls.ts";
import { evaluate } from "../python/expressions.ts";
import { spend, type Scope } from "../python/scope.ts";
import {
  describe,
  NONE,
  numberOf,
  refuse,
  type Term,
} from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { propertiesIn, wordsIn } from "../read/properties.ts";
import { parsePython } from "../read/python.ts";
import {
  placed,
  PLACES,
  PROPERTY,
  readProperties,
  UNSEEN,
  valuesOf,
  type Properties,
} from "./properties.ts";

export interface Frame {
  properties: Properties;
  /** How long the way to it takes, in seconds. */
  time: number;
  ease?: string;
}

export interface Animation {
  frames: Frame[];
  /** The first of the frames that repeat. */
  loopsFrom?: number;
  pictures: Term[];
}

/** Where it comes to rest, or from where it loops. */
export function restOf({ frames, loopsFrom }: Animation): Properties {
  const moves = frames.findIndex(
    ({ time }, at) => time > 0 && at >= loopsFrom!,
  );
  return Object.assign(
    {},
    ...frames
      .slice(0, moves < 0 ? undefined : moves)
      .map(({ properties }) => properties),
  );
}

export function readTransform(term: Term, scope: Scope, size: Size): Animation {
  if (term.kind !== "outside")
    return refuse(`${describe(term)}, used as a transform`);
  const { name, args = [], named = new Map<string, Term>() } = term;
  const still = (properties: Properties): Animation => ({
    frames: [{ properties, time: 0 }],
    pictures: [],
  });
  const declared = scope.world.outline.transforms.get(name);
  if (declared && scope.depth < 12) {
    const locals = bindParameters(declared.params, { args, named }, scope);
    return readAtl(
      declared.statement.block,
      { ...scope, locals, depth: scope.depth + 1 },
      size,
    );
  }
  if (Object.hasOwn(PLACES, name)) return still(placed(name, size));
  if (!/^(Position|Transform)$/.test(name)) refuse(`the transform ${name}`);
  return still(readProperties(named, scope, size));
}

/** Ren'Py's `easein` starts fast, which the stage calls `out`. */
function easeOf(warper: string): string | undefined {
  const [, way, curve] =
    /^(?:linear|ease(in|out)?(?:_(\w+))?)$/.exec(warper) ?? [];
  if (warper === "linear" || /^(back|bounce|elastic)$/.test(curve ?? ""))
    return curve ?? warper;
  return way
    ? { in: "out", out: "in" }[way]
    : warper.startsWith("ease") && /^ease(_|$)/.test(warper)
      ? "smooth"
      : undefined;
}

const MOST_FRAMES = 400;

export function appendFrames(whole: Animation, part: Animation): void {
  if (whole.loopsFrom !== undefined) {
    // Nothing follows a loop, but what holds still beside it.
    whole.frames.splice(whole.loopsFrom, 0, {
      properties: restOf(part),
      time: 0,
    });
    whole.loopsFrom++;
    return;
  }
  if (part.loopsFrom !== undefined)
    whole.loopsFrom = whole.frames.length + part.loopsFrom;
  whole.frames.push(
    ...part.frames.slice(0, Math.max(MOST_FRAMES - whole.frames.length, 0)),
  );
  whole.pictures.push(...part.pictures);
}

export function readAtl(
  block: Statement[],
  scope: Scope,
  size: Size,
): Animation {
  const whole: Animation = { frames: [], pictures: [] };
  const value = (code = ""): Term | undefined =>
    tolerating(() => evaluate(parsePython(code), scope));
  const transformNamed = (word = ""): Animation | undefined =>
    PROPERTY.test(word.replace(/\(.*/s, ""))
      ? undefined
      : tolerating(() => readTransform(value(word) ?? NONE, scope, size));
  // A line may start from a transform, as `truecenter zoom 1.5` does.
  const properties = (words: string[]): Properties => {
    const base = transformNamed(words[0]);
    const own = valuesOf(propertiesIn(base ? words.slice(1) : words), scope);
    return { ...(base && restOf(base)), ...readProperties(own, scope, size) };
  };
  for (const [index, { code, block: inner }] of block.entries()) {
    spend(scope);
    const words = wordsIn(code.replace(/^(pause)\(/, "$1 ("));
    const [first = "", second] = words;
    const ease = easeOf(first);
    if (first === "repeat") {
      const times = numberOf(value(second));
      const lap = { frames: [...whole.frames], pictures: [] };
      if (times === undefined) whole.loopsFrom ??= 0;
      for (let count = 1; count < Math.min(times ?? 0, MOST_FRAMES); count++)
        appendFrames(whole, lap);
    } else if (ease || first === "pause" || /^[\d.]+$/.test(first)) {
      const time =
        numberOf(value(ease || first === "pause" ? second : first)) ?? 0;
      const rest = [
        ...words.slice(2),
        ...inner.flatMap((it) => wordsIn(it.code)),
      ];

      appendFrames(whole, {
        frames: [{ properties: properties(rest), time, ease }],
        pictures: [],
      });
    } else if (
      /^(block|parallel|choice|contains|on)$/.test(first) &&
      inner[0]
    ) {
      const isBeside =
        /^(parallel|choice|contains)$/.test(first) &&
        block[index - 1]?.code.startsWith(first);
      const plays = first !== "on" || /\b(show|start|appear)\b/.test(code);
      const part = readAtl(inner, scope, size);
      if (isBeside || !plays)
        scope.note(`Of ATL's \`${first}\` blocks, only one moves`);
      if (plays)
        appendFrames(
          whole,
          isBeside
            ? {
                ...part,
                frames: [{ properties: restOf(part), time: 0 }],
                loopsFrom: undefined,
              }
            : part,
        );
    } else if (/^(function|time|event|warp)$/.test(first))
      scope.note(`ATL's \`${first}\` is left out`);
    else if (
      PROPERTY.test(first.replace(/\(.*/s, "")) ||
      UNSEEN.test(first) ||
      (/^\w+$/.test(first) &&
        second &&
        second !== "with" &&
        first !== "contains")
    )
      appendFrames(whole, {
        frames: [{ properties: properties(words), time: 0 }],
        pictures: [],
      });
    else {
      const term = value(first === "contains" ? second : first);
      const part = term && tolerating(() => readTransform(term, scope, size));
      if (
        part &&
        !(
          term.kind === "outside" &&
          term.name === "Transform" &&
          term.args?.[0]
        )
      )
        appendFrames(whole, part);
      else if (term) whole.pictures.push(term);
    }
  }
  return whole;
}
