// `layeredimage`, as a layered character.
import type { Size } from "../../story/drawing.ts";
import { slugOf } from "../../story/names.ts";
import { Unconvertible } from "../../story/report.ts";
import { evaluate } from "../python/expressions.ts";
import type { Scope } from "../python/scope.ts";
import { constant, refuse, type Term } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { propertiesIn, wordsIn } from "../read/properties.ts";
import { asString, parsePython } from "../read/python.ts";
import {
  artOf,
  caseOf,
  MissingFile,
  sizeOf,
  stacked,
  type Art,
} from "./art.ts";
import { type Image, type Images } from "./images.ts";
import { PROPERTY, readProperties, valuesOf } from "./properties.ts";

export interface Layer {
  name: string;
  /** By attribute. One with no art empties the layer. */
  pictures: Map<string, Art | undefined>;
  default?: string;
  /** For a layer that conditions choose, and no attribute. */
  cases?: Art;
}

const FLAGS = /^(auto|default|multiple|null)$/;
const KEYWORD =
  /^(auto|default|multiple|null|prefix|variant|at|if_\w+|when|image|image_format)$/;

/** The properties on a line and in its block. A displayable among them is `image`. */
function settingsOf(
  { code, block }: Statement,
  skipped: number,
): Map<string, string> {
  const lines = [
    wordsIn(code).slice(skipped),
    ...block
      .filter((it) => !/^attribute\b/.test(it.code))
      .map((it) => wordsIn(it.code)),
  ];
  const words = lines.flat().flatMap((word, at, all) => {
    const isValue =
      at > 0 &&
      (KEYWORD.test(all[at - 1]!) || PROPERTY.test(all[at - 1]!)) &&
      !FLAGS.test(all[at - 1]!);
    return isValue ||
      KEYWORD.test(word) ||
      PROPERTY.test(word.replace(/\(.*/s, ""))
      ? word
      : ["image", word];
  });
  return propertiesIn(words, FLAGS);
}

/** As one picture, with its default attributes: a background, or a part of another image. */
export function flattened(images: Images, image: Image, scope: Scope): Art {
  const shown = readLayers(images, image, scope).flatMap((layer) => {
    const { cases, pictures, default: first = "" } = layer;
    const art = cases
      ? [...cases, ...stacked([1, 1], [])]
      : pictures.get(first);
    return art ? [art] : [];
  });
  if (!shown[0]) refuse("a layered image with no default");
  return stacked(
    sizeOf(shown[0][0]!.drawing),
    shown.map((art) => [0, 0, art]),
  );
}

export function readLayers(
  images: Images,
  image: Image,
  scope: Scope,
): Layer[] {
  const { tag, attributes, layered } = image.standsFor ?? image;

  const stem = [tag, ...attributes].join("_");
  const layers: Layer[] = [];
  const offsets = new Map<Art, Size>();
  let isRefused = false;
  const add = (wanted: string): Layer => {
    const word = slugOf(wanted).replace(
      /^(?!\p{L})|^(?=side$|none$)/u,
      "layer-",
    );
    const name = layers.some((it) => it.name === word)
      ? `${word}-${layers.length}`
      : word;
    layers.push({ name, pictures: new Map() });
    return layers.at(-1)!;
  };
  const draw = (
    settings: Map<string, string>,
    implied = "",
  ): Art | undefined => {
    for (const key of settings.keys())
      if (/^(at|if_\w+|when)$/.test(key))
        scope.note(`A layer is shown without its \`${key}\``);
    const term = (): Term =>
      settings.has("image")
        ? evaluate(parsePython(settings.get("image")!), scope)
        : constant(implied);
    let art: Art | undefined;
    try {
      if (!settings.has("null")) art = artOf(images, term(), scope);
    } catch (error) {
      if (!(error instanceof Unconvertible)) throw error;
      isRefused ||= !(error instanceof MissingFile);
      scope.note(`A layer of ${tag} has no picture`);
    }
    const placing = valuesOf(
      new Map([...settings].filter(([key]) => PROPERTY.test(key))),
      scope,
    );
    const {
      xpos = 0,
      ypos = 0,
      xoffset = 0,
      yoffset = 0,
    } = readProperties(placing, scope, images.size);
    if (art) offsets.set(art, [xpos + xoffset, ypos + yoffset]);
    return art;
  };

  const readGroup = (statement: Statement, group: string): void => {
    const own = settingsOf(statement, 2);
    const text = (key: string): string | undefined =>
      own.get(key)
        ? (asString(parsePython(own.get(key)!)) ?? own.get(key))
        : undefined;
    const start =
      `${[stem, group, text("variant")].filter(Boolean).join("_")}_`.toLowerCase();
    const lines = new Map<string, Map<string, string>>();
    if (own.has("auto"))
      for (const name of images.all.keys())
        if (name.startsWith(start) && !name.includes(" "))
          lines.set(name.slice(start.length), new Map());
    for (const line of statement.block.filter(({ code }) =>
      /^attribute\b/.test(code),
    ))
      lines.set(wordsIn(line.code)[1]!.toLowerCase(), settingsOf(line, 2));
    const shared = own.has("multiple") ? undefined : add(group);
    for (const [word, settings] of lines) {
      const layer = shared ?? add(word);
      const attribute = [text("prefix"), word].filter(Boolean).join("_");
      layer.pictures.set(
        attribute,
        draw(new Map([...own, ...settings]), start + word),
      );
      if (settings.has("default")) layer.default = attribute;
    }
  };

  for (const statement of layered!) {
    const [verb, name = ""] = wordsIn(
      statement.code.replace(/^(if|elif)\b.*/s, "$1"),
    );
    if (verb === "group") readGroup(statement, name);
    else if (verb === "attribute" || verb === "always") {
      const settings = settingsOf(statement, verb === "always" ? 1 : 2);
      const word = verb === "always" ? "base" : name.toLowerCase();
      const layer = add(word);
      layer.pictures.set(word, draw(settings, `${stem}_${word}`));
      if (verb === "always" || settings.has("default")) layer.default = word;
    } else if (/^(if|elif|else)$/.test(verb!)) {
      const python = statement.code.slice(verb!.length).trim() || "True";
      const layer = verb === "if" ? add(python.slice(0, 30)) : layers.at(-1)!;
      const cases = caseOf(
        python,
        draw(settingsOf({ ...statement, code: "" }, 0)) ?? stacked([1, 1], []),
        scope,
      );
      layer.cases = [...(layer.cases ?? []), ...cases];
    } else scope.note(`A layered image is shown without its \`${verb}\``);
  }

  // The stage wants every layer on one canvas.
  const arts = [...offsets].filter(([art]) => art[0]!.drawing.size);
  const canvas = [0, 1].map((axis) =>
    Math.max(
      1,
      ...arts.map(([art, at]) => sizeOf(art[0]!.drawing)[axis]! + at[axis]!),
    ),
  ) as Size;
  for (const [art, [x, y]] of arts)
    if (x || y || String(art[0]!.drawing.size) !== String(canvas))
      art.splice(0, art.length, ...stacked(canvas, [[x, y, art]]));
  const used = layers.filter(
    ({ pictures, cases }) => cases ?? [...pictures.values()].some(Boolean),
  );
  if (!used[0] && !isRefused) throw new MissingFile();
  return used[0] ? used : refuse("a layered image with no pictures");
}
