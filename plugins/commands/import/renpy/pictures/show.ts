// `scene`, `show` and `hide`.
import { tolerating } from "../../story/report.ts";
import { evaluate } from "../python/expressions.ts";
import { itemsIn, textOf, type Term } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { parsePython } from "../read/python.ts";
import { artOf, artOfImage, type Art } from "./art.ts";
import {
  appendFrames,
  readAtl,
  readTransform,
  restOf,
  type Animation,
} from "./atl.ts";
import { backdropOf, covers, isPassingCover } from "./backdrops.ts";
import { compositeLayers } from "./composites.ts";
import { byCase, lookFor, missing, pick, wordOf, type Look } from "./looks.ts";
import { placing } from "./placing.ts";
import { isOnStage, type Stage } from "./stage.ts";

const CLAUSE =
  / +(at|with|behind|as|onlayer|zorder) +(?=(?:[^"']|"[^"]*"|'[^']*')*$)/;

export interface Showing {
  verb: string;
  tag: string;
  attributes: string[];
  clauses: Map<string, string>;
}

export function parseShow(code: string): Showing {
  const [head, ...rest] = code.split(CLAUSE);
  const clauses = new Map(
    rest.flatMap((word, at) =>
      at % 2 ? [] : [[word, rest[at + 1]!.replace(/,$/, "")] as const],
    ),
  );
  const [verb = "", tag = "", ...attributes] = head!
    .replace(/^(\w+) +image +(?=["'])/, "$1 expression ")
    .replace(/^(\w+ +(?:text|expression))(?=["'(])/, "$1 ")
    .split(/\s+/);
  return { verb, tag, attributes, clauses };
}

export function animationOf(
  { game, scope }: Stage,
  at: string | undefined,
  block: Statement[] = [],
): Animation {
  const { size } = game.images;
  const whole: Animation = { frames: [], pictures: [] };
  const listed = at
    ? tolerating(() => itemsIn(evaluate(parsePython(`[${at}]`), scope)))
    : [];
  const parts = (listed ?? []).map((term) =>
    tolerating(() => readTransform(term, scope, size)),
  );
  if (!listed || parts.includes(undefined))
    scope.note(`The transform ${at} is left out`);
  for (const part of [...parts, readAtl(block, scope, size)]) {
    // Each transform zooms what those before it give.
    const { zoom = 1 } = restOf(whole);
    for (const { properties } of part?.frames ?? [])
      if (properties.zoom) properties.zoom *= zoom;
    if (part) appendFrames(whole, part);
  }
  return whole;
}

export function convertShow(
  stage: Stage,
  showing: Showing,
  statement: Statement,
): string[] {
  const { block } = statement;
  const { game, scope, known } = stage;
  const { images } = game;
  const { verb, clauses } = showing;
  let { tag, attributes } = showing;
  for (const clause of ["onlayer", "zorder"])
    if (clauses.has(clause)) scope.note(`The clause "${clause}" is left out`);
  let term: Term | undefined;
  if (tag === "expression") {
    term = evaluate(parsePython(attributes.join(" ")), scope);
    const words = textOf(term)?.split(/\s+/) ?? [""];
    if (images.withTag(words[0]!)[0])
      [[tag = "", ...attributes], term] = [words, undefined];
  }
  const name = (clauses.get("as") ?? tag).toLowerCase();
  if (verb === "hide") return hide(stage, name);
  if (verb === "scene") {
    known.forget("figure ");
    known.set("scene", [name, "black"]);
  }
  if (!tag) return ["bg black"];

  const image = term
    ? undefined
    : (pick(stage, images.withTag(tag), attributes) ?? undefined);
  const isNamedBackdrop =
    verb === "scene" ||
    (images.backdrops.has(tag.toLowerCase()) && !game.cast.keys.has(name));
  if (isNamedBackdrop && !term && !image) missing(stage, [tag, ...attributes]);
  const art = term
    ? artOf(images, term, scope)
    : image &&
        (isNamedBackdrop ||
          !(image.layered ?? compositeLayers(images, image, scope)))
      ? artOfImage(images, image, scope)
      : undefined;
  const isPlaced =
    clauses.has("at") || block[0] || !isOnStage(stage, wordOf(name, "_"));
  const at = [isPlaced && images.named(tag)?.transform, clauses.get("at")];
  const animation = animationOf(stage, at.filter(Boolean).join(", "), block);
  if (
    art &&
    (isNamedBackdrop ||
      (covers(stage, art) &&
        !game.cast.keys.has(name) &&
        (restOf(animation).zoom ?? 1) >= 1))
  ) {
    // As a prop, it leaves the background and the figures as they are.
    if (
      verb === "show" &&
      known.get<string[]>("scene")?.[0] !== name &&
      isPassingCover(stage, statement, name)
    ) {
      const { figure, words } = propOf(stage, art, `${name} cover`);
      const last = known.get<string>(`figure cover ${name}`);
      known.set(`figure cover ${name}`, figure);
      const scale = "colour" in art[0]!.drawing ? " scale 2" : "";
      return [
        `show ${`${figure} ${words}`.trim()} at 50% 50%${scale}`,
        ...(last && last !== figure ? [`hide ${last}`] : []),
      ];
    }
    const words = !image
      ? []
      : image.tag === "bg" && image.attributes[0]
        ? image.attributes
        : [image.tag, ...image.attributes];
    const backdrop = backdropOf(stage, art, words.join(" "));
    game.covering.add(name);
    if (animation.frames.some(({ time }) => time))
      scope.note("A background is shown without its movement");
    const isOver =
      verb === "show" && known.get<string[]>("scene")?.[0] !== name;
    if (isOver) known.set(`figure backdrop ${name}`, true);
    else known.set("scene", [name, backdrop]);
    const hides =
      isOver && ("colour" in art[0]!.drawing || !images.backdrops.has(name));
    return [`bg ${backdrop}${verb === "show" && !hides ? " keep" : ""}`];
  }

  const look = term
    ? propOf(stage, art!, clauses.get("as"))
    : lookFor(stage, tag, attributes, { alias: clauses.get("as") });
  const place = placing(
    stage,
    look,
    animation,
    /^[\p{L}\p{N}_]+$/u.test(clauses.get("at") ?? "") && !block[0]
      ? clauses.get("at")!
      : "",
  );
  known.set(
    `figure shown ${look.figure}`,
    !place.after.at(-1)?.startsWith("hide "),
  );
  game.figures.add(look.figure);
  const behind = clauses
    .get("behind")
    ?.split(",")
    .map((it) => wordOf(it, "_"))
    .find((it) => game.figures.has(it) && isOnStage(stage, it) !== false);
  const words = [
    "show",
    look.figure,
    look.words,
    ...place.clauses,
    behind && `behind ${behind}`,
  ];
  return [words.filter(Boolean).join(" "), ...place.after];
}

export function propOf(stage: Stage, art: Art, alias?: string): Look {
  const { drawing } = art[0]!;
  const { assets } = stage.game;
  if (!art[1])
    return {
      figure: assets.use(drawing, "props", alias && wordOf(alias, "_")),
      words: "",
      isProp: true,
      size: drawing.size,
    };
  const figure = wordOf(alias ?? `picture ${art[0]!.name}`, "_");
  const faces = art.map((it) =>
    assets.use(it.drawing, `characters/${figure}`, wordOf(it.name)),
  );
  return {
    figure,
    words: byCase(stage, `${figure} face`, art, faces),
    size: drawing.size,
  };
}

function hide({ game, known }: Stage, name: string): string[] {
  const figure = wordOf(name, "_");
  const cover = known.get<string>(`figure cover ${name}`);
  if (cover) {
    known.set(`figure cover ${name}`, undefined);
    return [`hide ${cover}`];
  }
  if (game.figures.has(figure)) {
    known.set(`figure shown ${figure}`, false);
    return [`hide ${figure}`];
  }
  // As in Ren'Py, hiding what is not there does nothing.
  const [tag, backdrop] = known.get<string[]>("scene") ?? [];
  if (tag !== undefined && tag !== name)
    return known.has(`figure backdrop ${name}`) ? [`bg ${backdrop} keep`] : [];
  if (tag) known.set("scene", ["", "black"]);
  return game.images.backdrops.has(name) || game.covering.has(name)
    ? ["bg black keep"]
    : [];
}
