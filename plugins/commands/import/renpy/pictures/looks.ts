// From a tag and its attributes to a figure and the words of its look.
import type { Size } from "../../story/drawing.ts";
import { slugOf } from "../../story/names.ts";
import { tolerating } from "../../story/report.ts";
import { declareFunction } from "../python/functions.ts";
import { choose } from "../python/reading.ts";
import { constant, refuse, valueOf } from "../python/terms.ts";
import { artOfImage, MissingFile, type Art } from "./art.ts";
import type { Image } from "./images.ts";
import { compositeLayers } from "./composites.ts";
import { readLayers } from "./layers.ts";
import { isOnStage, type Stage } from "./stage.ts";

export interface Look {
  figure: string;
  words: string;
  isProp?: boolean;
  size?: Size;
}

interface LookOptions {
  /** The name after `as`. */
  alias?: string;
  isSpeech?: boolean;
  /** The attributes are all that it wears. */
  isFresh?: boolean;
}

/** These mean something else in the place of an outfit or a face. */
const KEYWORD =
  /^(at|behind|with|as|side|scale|rotate|flip|opacity|none|off|all|camera)$/;
export const wordOf = (text: string, separator?: string): string =>
  slugOf(text, separator).replace(KEYWORD, "$&_");

/** As Ren'Py does: the image of just that name, or else the one that keeps most of what is worn. */
export function pick(
  stage: Stage,
  candidates: Image[],
  written: string[],
  worn: string[] = [],
): Image | undefined {
  const words = written.map((word) => word.toLowerCase());
  const wanted = words.filter((word) => word[0] !== "-");
  const kept = worn.filter((word) => !words.includes(`-${word}`));
  const fitting = candidates.filter(
    ({ attributes }) =>
      wanted.every((it) => attributes.includes(it)) &&
      !attributes.some((it) => words.includes(`-${it}`)),
  );
  const exact =
    wanted.length === words.length &&
    fitting.find(({ attributes }) => attributes.length === wanted.length);
  const known = fitting
    .filter(({ attributes }) =>
      attributes.every((it) => wanted.includes(it) || kept.includes(it)),
    )
    .sort((a, b) => b.attributes.length - a.attributes.length);
  if (!exact && !known[0] && fitting[1] && words[0])
    stage.scope.note(
      "Several images have these attributes, and the first is shown",
    );
  return exact || known[0] || fitting[0];
}

export function missing({ game }: Stage, words: string[]): never {
  if (!game.images.hasFileLike(words)) throw new MissingFile();
  return refuse("an image that no statement or file names");
}

/** `{name()}`, which gives the word of the case that holds. */
export function byCase(
  { scope }: Stage,
  name: string,
  cases: Art,
  words: string[],
  otherwise?: string,
): string {
  const all = cases.map(
    ({ when }, at) =>
      [when, constant(words[at]!)] as Parameters<typeof choose>[1][number],
  );
  const { code, known } = valueOf(
    choose(
      scope,
      otherwise ? [...all, [constant(true), constant(otherwise)]] : all,
    ),
  );
  if (known !== undefined) return String(known);
  return `{${declareFunction(scope, slugOf(name, "_"), [], code)}()}`;
}

export function lookFor(
  stage: Stage,
  tag: string,
  written: string[],
  options: LookOptions = {},
): Look {
  const { game, known, scope } = stage;
  const { images, assets } = game;
  const figure = wordOf(options.alias ?? tag, "_");
  const key = `figure look ${figure}`;
  const isFresh =
    options.isFresh ??
    (!options.isSpeech && isOnStage(stage, figure) === false);
  const worn = isFresh ? [] : known.get<string[]>(key);
  const all = images.withTag(tag);
  const layered = all.find(
    (it) =>
      it.layered &&
      it.attributes.every((word) => written.includes(word) || all.length === 1),
  );
  const portraits = images
    .withTag("side")
    .flatMap((it) =>
      it.attributes[0] === tag.toLowerCase()
        ? { ...it, attributes: it.attributes.slice(1) }
        : [],
    );
  const side = game.cast.keys.has(figure)
    ? pick(stage, portraits, written, worn)
    : undefined;
  const portrait = side && tolerating(() => artOfImage(images, side, scope));
  if (layered) {
    if (portrait)
      assets.use(portrait[0]!.drawing, "characters", `${figure}/side/neutral`);
    return layeredLook(
      stage,
      layered,
      figure,
      written.filter((it) => !layered.attributes.includes(it)),
      isFresh,
      options,
    );
  }

  const image = pick(stage, all, written, worn);
  const face = wordOf((image ?? side)?.attributes.join(" ") ?? "") || "neutral";
  if (portrait)
    assets.use(
      portrait[0]!.drawing,
      "characters",
      `${figure}/side/${written[0] ? face : "neutral"}`,
    );
  if (options.isSpeech && (!written[0] || (!image && portrait)))
    return { figure, words: written[0] ? face : "" };
  if (!image) return missing(stage, [tag, ...written]);
  if (all.length === 1 && compositeLayers(images, image, scope))
    return layeredLook(stage, image, figure, [], isFresh, options);
  const art = artOfImage(images, image, scope);
  const size = art[0]!.drawing.size;
  if (
    all.length === 1 &&
    !image.attributes[0] &&
    !art[1] &&
    !game.cast.keys.has(figure)
  )
    return {
      figure: assets.use(art[0]!.drawing, "props", figure),
      words: "",
      isProp: true,
      size,
    };

  if (
    !written[0] &&
    image.attributes[0] &&
    !isFresh &&
    isOnStage(stage, figure) !== false &&
    known.has(key) &&
    !worn
  )
    return { figure, words: "", size };
  known.set(key, image.attributes);
  const use = (at: number, name: string): string[] =>
    assets
      .use(art[at]!.drawing, "characters", `${figure}/${name}`)
      .split("/")
      .slice(1);
  // Each image has one word, since Ren'Py's outfits do not stay as the stage's do. The cases of a switch are the outfits.
  const outfitKey = `figure outfit ${figure}`;
  const lastOutfit = known.get<string>(outfitKey);
  known.set(outfitKey, undefined);
  if (!art[1]) return { figure, words: use(0, face)[0]!, size };
  const outfits = art.map(({ name }, at) =>
    art.findIndex((it) => it.name === name) < at
      ? `${wordOf(name)}-${at}`
      : wordOf(name),
  );
  outfits.forEach((outfit, at) => use(at, `${outfit}/${face}`));
  const outfit = byCase(stage, `${figure} outfit`, art, outfits);
  known.set(outfitKey, outfit);
  // A line that names only a face keeps the outfit.
  const isWorn = options.isSpeech && outfit === lastOutfit;
  return { figure, words: isWorn ? face : `${outfit} ${face}`, size };
}

function layeredLook(
  stage: Stage,
  image: Image,
  figure: string,
  written: string[],
  isFresh: boolean,
  { isSpeech }: LookOptions,
): Look {
  const { game, known, scope } = stage;
  const layers =
    compositeLayers(game.images, image, scope) ??
    readLayers(game.images, image, scope);
  const use = (layer: string, name: string, art: Art | undefined): string =>
    art
      ? game.assets
          .use(
            art[0]!.drawing,
            "characters",
            `${figure}/${layer}/${wordOf(name)}`,
          )
          .split("/")
          .at(-1)!
      : "none";
  const defaults = layers.map(
    ({ name, pictures, default: first }): [string, string] => [
      name,
      use(name, first ?? "", pictures.get(first ?? "")),
    ],
  );
  game.layers.set(figure, {
    layers: Object.fromEntries(
      defaults.map(([name, first], at) => [
        name,
        first !== "none" &&
        [...layers[at]!.pictures.values()].includes(undefined)
          ? { default: first, optional: true }
          : first,
      ]),
    ),
    looks: { "as-at-first": defaults.map((it) => it.join(":")).join(" ") },
  });
  // Every layer needs a picture, also one that the story never shows.
  for (const { name, pictures } of layers)
    for (const [word, art] of pictures) use(name, word, art);

  const key = `figure look ${figure}`;
  let worn = isFresh ? [] : known.get<string[]>(key);
  const words = written.flatMap((given) => {
    const word = given.replace(/^-/, "").toLowerCase();
    const owners = layers.filter(({ pictures }) => pictures.has(word));
    if (!owners[0])
      scope.note(`No layer of ${image.tag} has the attribute ${word}`);
    const isWorn = worn?.includes(word) ?? true;
    if (given[0] === "-") worn = worn?.filter((it) => it !== word);
    else
      worn &&= [
        ...worn.filter(
          (it) => !owners.some(({ pictures }) => pictures.has(it)),
        ),
        word,
      ];
    // Without an attribute, its group goes back to the default.
    if (given[0] === "-")
      return isWorn
        ? owners.map((it) => defaults[layers.indexOf(it)]!.join(":"))
        : [];
    return owners.every(({ pictures }) => pictures.get(word))
      ? owners.slice(0, 1).map(() => wordOf(word))
      : owners.map(
          ({ name, pictures }) =>
            `${name}:${use(name, word, pictures.get(word))}`,
        );
  });
  known.set(key, worn);
  for (const { name, cases } of isSpeech && !written[0] ? [] : layers)
    if (cases)
      words.push(
        `${name}:${byCase(
          stage,
          `${figure} ${name}`,
          cases,
          cases.map((it) => use(name, it.name, [it])),
          "none",
        )}`,
      );
  const size = layers.flatMap(
    ({ pictures, cases }) =>
      cases ?? [...pictures.values()].flatMap((art) => art ?? []),
  )[0]!.drawing.size;
  return {
    figure,
    words: [...(isFresh ? ["as-at-first"] : []), ...words].join(" "),
    size,
  };
}
