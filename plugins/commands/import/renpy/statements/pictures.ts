// `scene`, `show` and `hide`.
import { slugOf } from "../game/cast.ts";
import type { Game } from "../game/game.ts";
import type { Picture } from "../game/media.ts";
import { asString, parsePython } from "../read/python.ts";
import { Unconvertible } from "../report.ts";
import type { TextScope } from "./text.ts";
import { convertPosition, convertTransition } from "./transitions.ts";

const CLAUSE =
  / +(at|with|behind|as|onlayer|zorder) +(?=(?:[^"']|"[^"]*"|'[^']*')*$)/;
/** These mean something else in the place of an outfit or a face. */
const KEYWORD = /^(at|behind|with|as|side)$/;

export function convertPicture(
  game: Game,
  code: string,
  scope: TextScope,
): string[] {
  const [head, ...rest] = code.split(CLAUSE);
  const clauses = new Map(
    rest.flatMap((word, at) =>
      at % 2 ? [] : [[word, rest[at + 1]!] as const],
    ),
  );
  const [verb, tag = "", ...attributes] = head!.split(/\s+/);
  if (tag === "screen" || tag === "layer") throw new Unconvertible(`A ${tag}`);
  for (const clause of ["as", "onlayer", "zorder"])
    if (clauses.has(clause)) scope.note(`The clause "${clause}" is left out`);

  const named =
    tag === "expression"
      ? fromExpression(game, attributes.join(" "))
      : undefined;
  const isBackdrop =
    verb === "scene" ||
    game.backdrops.has(tag.toLowerCase()) ||
    game.media.withTag(tag)[0]?.colour;
  let command: string;
  if (verb === "hide")
    command = isBackdrop ? "bg black keep" : `hide ${figureOf(game, tag)}`;
  else if (isBackdrop) {
    const [picture] = tag ? (named ?? matching(game, tag, attributes)) : [];
    command = `bg ${picture ? backdrop(game, picture) : "black"}${verb === "show" && !picture?.colour ? " keep" : ""}`;
    if (clauses.has("at"))
      scope.note("A background is shown without its transform");
  } else {
    const places = clauses.get("at")?.split(/ *,(?![^(]*\)) */) ?? [];
    const at = places
      .map((place) => convertPosition(game, place, scope))
      .findLast(Boolean);
    const behind = clauses.get("behind")?.split(",")[0]!.trim();
    command = [
      named
        ? `show ${game.media.use(named[0]!.file!, "props")}`
        : `show ${figureOf(game, tag)}`,
      ...(named ? [] : lookOf(game, tag, attributes)),
      ...(at ? ["at", at] : []),
      ...(behind &&
      game.media.withTag(behind)[0]?.file &&
      !game.backdrops.has(behind)
        ? ["behind", figureOf(game, behind)]
        : []),
    ].join(" ");
  }
  const transition =
    clauses.has("with") && convertTransition(game, clauses.get("with")!, scope);
  return transition ? [command, transition] : [command];
}

function fromExpression(game: Game, code: string): Picture[] {
  const found = game.media.resolve(asString(parsePython(code)) ?? "");
  if (!found?.file) throw new Unconvertible("A picture chosen by Python");
  return [{ tag: "", attributes: [], file: found.file }];
}

/** The pictures that a tag and some of their attributes can mean; one alone when they name it exactly. */
function matching(game: Game, tag: string, written: string[]): Picture[] {
  const wanted = written
    .filter((word) => !word.startsWith("-"))
    .map((word) => word.toLowerCase());
  const named = game.media.named([tag, ...wanted]);
  if (named) return [named];
  const pictures = game.media
    .withTag(tag)
    .filter(({ attributes }) =>
      wanted.every((word) => attributes.includes(word)),
    );
  if (pictures.length === 0)
    throw new Unconvertible("A picture that is not one file");
  const exact = pictures.find(
    ({ attributes }) => attributes.length === wanted.length,
  );
  return exact ? [exact] : pictures;
}

function backdrop(
  { media }: Game,
  { tag, attributes, file, colour }: Picture,
): string {
  const words =
    tag === "bg" && attributes.length > 0 ? attributes : [tag, ...attributes];
  return (
    colour ??
    media.use(file!, "backgrounds", slugOf(words.join(" ")) || undefined)
  );
}

/** The last attribute is the face, and those before it are the outfit. */
function wordsOf({ attributes }: Picture): string[] {
  const words = [
    attributes.slice(0, -1).join(" "),
    attributes.at(-1) ?? "neutral",
  ];
  return words
    .map((word) => slugOf(word).replace(KEYWORD, "$&-look"))
    .filter(Boolean);
}

/** A tag with attributes, or one that speaks, is a character; any other is a prop. All of its pictures are copied. */
export function figureOf({ media, cast }: Game, tag: string): string {
  const pictures = media.withTag(tag).filter(({ file }) => file);
  const name = slugOf(tag, "_");
  if (pictures.length === 0)
    throw new Unconvertible("A picture that is not one file");
  const speaks = cast.keys.has(name);
  if (!speaks && pictures.length === 1 && pictures[0]!.attributes.length === 0)
    return media.use(pictures[0]!.file!, "props", name);
  for (const picture of pictures)
    media.use(
      picture.file!,
      "characters",
      [name, ...wordsOf(picture)].join("/"),
    );
  return name;
}

/** The outfit and the face to write. What the attributes leave open stays as it is on stage. */
export function lookOf(
  game: Game,
  tag: string,
  attributes: string[],
): string[] {
  const looks = matching(game, tag, attributes).map(wordsOf);
  if (attributes.length === 0) return [];
  if (looks.length === 1) return looks[0]!;
  const shared = (at: number): string | undefined =>
    looks.every((look) => look.at(at) === looks[0]!.at(at))
      ? looks[0]!.at(at)
      : undefined;
  const word = shared(-1) ?? shared(-2);
  return word ? [word] : looks[0]!;
}

/** Copies the `side` images of a character, which show beside its lines. */
export function usePortraits(
  { media }: Game,
  tag: string,
  key: string,
): boolean {
  const portraits = media
    .withTag("side")
    .filter(
      ({ attributes, file }) => file && attributes[0] === tag.toLowerCase(),
    );
  for (const { file, attributes } of portraits) {
    const words = wordsOf({ tag, attributes: attributes.slice(1) });
    media.use(file!, "characters", [key, "side", ...words].join("/"));
  }
  return portraits.length > 0;
}
