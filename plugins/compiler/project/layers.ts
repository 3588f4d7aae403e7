// What the words of a layered character's look mean.
import type { Look } from "../../../src/story/program.ts";
import { changeLook } from "../../../src/story/screen.ts";
import { mapValues, own } from "../../../src/story/values.ts";
import { Mistake } from "../diagnostics/diagnostic.ts";
import { suggest, unknownWord } from "../diagnostics/suggest.ts";
import type { DeclaredLayer } from "./stage-schema.ts";

export interface Layered {
  who: string;
  /** Back to front. */
  layers: { name: string; pictures: string[]; optional: boolean }[];
  looks: Record<string, string>;
}

const NONE = "none";

/** `art` is the character's pictures, such as `eyes/open`. */
export function layeredOf(
  who: string,
  layers: Record<string, DeclaredLayer>,
  looks: Record<string, string> = {},
  art: readonly string[] = [],
): Layered {
  return {
    who,
    looks,
    layers: Object.entries(layers).map(([name, layer]) => ({
      name,
      pictures: art.flatMap((key) =>
        key.startsWith(`${name}/`) ? key.slice(name.length + 1) : [],
      ),
      optional: !!layer.optional || layer.default === NONE,
    })),
  };
}

export const defaultLook = (layers: Record<string, DeclaredLayer>): Look =>
  mapValues(layers, (layer) => (layer.default === NONE ? "" : layer.default));

export const wordsOfLook = (written: string): string[] =>
  written.split(/[\s,]+/).filter(Boolean);

/** The change that these words make, later ones winning. A word that means nothing is reported, and passed over. */
export function layerChange(
  layered: Layered,
  words: readonly string[],
  report?: (mistake: Mistake) => void,
): Look {
  const look: Look = {};
  for (const written of words) {
    const named = own(layered.looks, written);
    for (const word of named === undefined ? [written] : wordsOfLook(named)) {
      // A mistake inside a named look is reported where that is declared.
      const change = meaningOf(layered, word);
      if (!(change instanceof Mistake)) merge(look, change);
      else if (named === undefined) report?.(change);
    }
  }
  return look;
}

/** What a layer shows is not known yet, so an emptying stays a condition unless the same look has set the layer. */
function merge(look: Look, change: Look): void {
  for (const [layer, picture] of Object.entries(change)) {
    const before = own(look, layer);
    if (before === undefined || picture![0] !== "/") look[layer] = picture;
    else if (before[0] === "/") look[layer] = before + picture!.slice(1);
    else look[layer] = changeLook(look, change)[layer];
  }
}

export function meaningOf(
  { who, layers, looks }: Layered,
  word: string,
): Look | Mistake {
  const [, minus, layerName, picture = ""] = /^(-)?(?:([^:]+):)?(.*)$/s.exec(
    word,
  )!;
  const among = layers.filter(({ name }) => (layerName ?? name) === name);
  if (among.length === 0)
    return unknownWord(
      `\`${who}\` has no layer \`${layerName}\`.`,
      layerName!,
      layers.map(({ name }) => name),
    );

  const clears =
    !!layerName &&
    picture === NONE &&
    (among[0]!.optional || !among[0]!.pictures.includes(NONE));
  const found = among.filter(
    ({ pictures }) => clears || pictures.includes(picture),
  );
  if (found.length === 0) {
    const names = among.flatMap(({ pictures }) => pictures);
    if (!layerName && !minus) names.push(...Object.keys(looks));
    const folder = `content/characters/${who}/${layerName ? `${layerName}/` : ""}`;
    return new Mistake(
      "missing-asset",
      `${layerName ? "There is no" : "No layer has a"} picture \`${picture}\` in ${folder}.`,
      suggest(picture, new Set(names)),
    );
  }

  const changed = found.filter(
    ({ optional }) => optional || !(minus || clears),
  );
  if (changed.length === 0)
    return new Mistake(
      "unknown-value",
      `The layer \`${found[0]!.name}\` of \`${who}\` cannot be empty.`,
      "Name another of its pictures, or give the layer `optional: true` in game.yaml.",
    );
  const value = clears ? "" : minus ? `/${picture}/` : picture;
  return Object.fromEntries(changed.map(({ name }) => [name, value]));
}
