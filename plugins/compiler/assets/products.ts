// What the build makes of each kind of file before it ships.
import { readFile } from "node:fs/promises";
import type { Project } from "../project/project.ts";
import { encode } from "./encode.ts";
import type { Pictures } from "./pictures.ts";
import { CONVERSION, type SoundConverter } from "./sound/convert.ts";
import { stripSvg } from "./strip-svg.ts";
import type { UsedAsset } from "./verify.ts";

export interface Product {
  extension: string;
  /** All that decides its bytes, besides its source. It is part of the file's name. */
  recipe: unknown;
  make(): Promise<Buffer>;
}

/** Undefined for a file that ships as it is. `source` is its absolute path. */
export async function productOf(
  { gameFile }: Project,
  asset: UsedAsset,
  source: string,
  converter: SoundConverter,
  pictures: Pictures,
): Promise<Product | undefined> {
  const { key, facts } = asset;
  if (facts.kind === "corrupt" || facts.kind === "as-is") return undefined;
  if (facts.kind === "media") {
    if (key.startsWith("videos/")) return undefined;
    return {
      extension: "mp3",
      recipe: CONVERSION,
      make: () => converter.convert(source, facts),
    };
  }

  // The title's picture shares the network with the first line, and is far smaller as an SVG.
  const isTitle = key === `backgrounds/${gameFile.titleScreen.background}`;
  if (facts.kind === "vector" || (facts.kind === "heavy-vector" && isTitle))
    return {
      extension: "svg",
      recipe: "stripped",
      make: async () =>
        Buffer.from(await stripSvg(await readFile(source, "utf8"))),
    };
  const recipe = await pictures.recipe(asset, source);
  return {
    extension: recipe.format,
    recipe,
    make: () => encode(source, recipe),
  };
}
