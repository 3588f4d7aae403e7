// The sizes at which pictures are shipped and shown, and what the manifest says of them.
import { readFile } from "node:fs/promises";
import type {
  Asset,
  AssetManifest,
  LayeredCharacter,
} from "../../../src/delivery/manifest.ts";
import { defined } from "../../../src/story/screen.ts";
import { own } from "../../../src/story/values.ts";
import { Mistake, type Diagnostic } from "../diagnostics/diagnostic.ts";
import type { GameFile } from "../project/game-schema.ts";
import { groupBy } from "../../../src/story/maps.ts";
import type { Project } from "../project/project.ts";
import type { AssetCache } from "./cache.ts";
import { drawnPartOf, recipeFor, type Recipe } from "./encode.ts";
import type { UsedAsset } from "./verify.ts";

type Edition = Pick<Project, "game" | "gameFile">;
type UsedPicture = UsedAsset & { facts: { width: number; height: number } };

const isPicture = (asset: UsedAsset): asset is UsedPicture =>
  "width" in asset.facts;

/** What shares one scale with this picture: a character's figure, its side portraits, or itself alone. */
const familyOf = (key: string): string =>
  /^characters\/[^/]+(\/side(?=\/|$))?/.exec(key)?.[0] ?? key;

function isLayer({ characters }: GameFile, key: string): boolean {
  const [, who, layer] =
    /^characters\/([^/]+)\/(?:side\/)?([^/]+)\/./.exec(key) ?? [];
  return !!who && !!own(own(characters, who)?.layers, layer!);
}

function layersBySize(
  gameFile: GameFile,
  assets: readonly UsedAsset[],
): Map<string, UsedPicture[]>[] {
  // A single pixel is how other engines draw an empty layer.
  const layers = assets
    .filter(isPicture)
    .filter(({ key, facts }) => isLayer(gameFile, key) && facts.width > 1);
  return [...groupBy(layers, ({ key }) => familyOf(key)).values()].map(
    (family) =>
      groupBy(family, ({ facts }) => `${facts.width}x${facts.height}`),
  );
}

/** A layer that was saved cropped to its drawing would land in the corner. */
export function checkLayerSizes(
  { gameFile }: Project,
  assets: readonly UsedAsset[],
): Diagnostic[] {
  return layersBySize(gameFile, assets).flatMap((bySize) => {
    const area = ([{ facts }]: UsedPicture[] & [UsedPicture]): number =>
      facts.width * facts.height;
    const [usual, ...others] = [...bySize].sort(
      ([, a], [, b]) =>
        b.length - a.length ||
        area(b as [UsedPicture]) - area(a as [UsedPicture]),
    );
    return others.flatMap(([size, pictures]) =>
      pictures.map(({ file, place }) =>
        new Mistake(
          "layer-size",
          `content/${file} is ${size}, but content/${usual![1][0]!.file} is ${usual![0]}, so they may not line up.`,
          `Layers share their top left corner. Export it on a canvas of ${usual![0]}; the build trims empty margins itself.`,
        ).at(place, "warning"),
      ),
    );
  });
}

export class Pictures {
  private readonly gameFile: GameFile;
  private readonly cache: AssetCache;
  private readonly families: Map<string, UsedPicture[]>;
  private readonly tallest = new Map<string, number>();
  private readonly recipes = new Map<string, Recipe>();

  constructor(
    gameFile: GameFile,
    assets: readonly UsedAsset[],
    cache: AssetCache,
  ) {
    this.gameFile = gameFile;
    this.cache = cache;
    this.families = groupBy(assets.filter(isPicture), ({ key }) =>
      familyOf(key),
    );
    for (const [family, pictures] of this.families)
      this.tallest.set(
        family,
        Math.max(...pictures.map(({ facts }) => facts.height)),
      );
  }

  /** For a picture that is to be encoded. `source` is its absolute path. */
  async recipe(
    { key, hash, facts }: UsedAsset,
    source: string,
  ): Promise<Recipe> {
    const { width, height, kind } = facts as UsedPicture["facts"];
    const tallest = this.tallest.get(familyOf(key))!;
    const drawing = {
      key,
      width,
      height,
      tallest,
      isVector: kind === "heavy-vector",
      isAnimated: "isAnimated" in facts && !!facts.isAnimated,
    };
    const measure = async (): Promise<Buffer> =>
      Buffer.from(JSON.stringify(await drawnPartOf(source)));
    const drawn = isLayer(this.gameFile, key)
      ? JSON.parse(
          await readFile(
            await this.cache.product(`${hash}.drawn.json`, measure),
            "utf8",
          ),
        )
      : undefined;
    const recipe = recipeFor({ ...drawing, drawn }, this.gameFile);
    this.recipes.set(key, recipe);
    return recipe;
  }

  describe(edition: Edition, { key, facts }: UsedAsset): Omit<Asset, "url"> {
    const { width, height } = facts as UsedPicture["facts"];
    const { crop, ...encoded } = this.recipes.get(key) ?? {
      width,
      height,
      crop: undefined,
    };
    const across = (pixels: number): number =>
      this.inUnits(key, (pixels * width) / encoded.width);
    const down = (pixels: number): number =>
      this.inUnits(key, (pixels * height) / encoded.height);
    return defined({
      width: across((crop ?? encoded).width),
      height: down((crop ?? encoded).height),
      left: crop && across(crop.left),
      top: crop && down(crop.top),
      // A layered character's own description is given once, apart from its layers.
      alt: descriptionOf(edition, key, isLayer(this.gameFile, key) ? 3 : 2),
    });
  }

  /** The manifest's entries about the stage as a whole. */
  settings(edition: Edition): Omit<AssetManifest, "files"> {
    const { resolution, fit, pixelArt, motions, characters } = this.gameFile;
    const faces = Object.entries(edition.game.characters).flatMap(
      ([who, { look }]) => (look?.face ? [[who, look.face]] : []),
    );
    const layered = Object.keys(characters).flatMap((who) =>
      characters[who]!.layers ? [[who, this.layered(edition, who)]] : [],
    );
    return defined({
      faces: Object.fromEntries(faces),
      aspect: resolution[0] / resolution[1],
      contain: fit === "contain" || undefined,
      pixelArt: pixelArt || undefined,
      layered: layered.length > 0 ? Object.fromEntries(layered) : undefined,
      motions: Object.keys(motions).length > 0 ? motions : undefined,
    });
  }

  private layered(edition: Edition, who: string): LayeredCharacter {
    const { layers, portrait } = this.gameFile.characters[who]!;
    const standIns = (
      given?: string | Record<string, string>,
    ): Record<string, string> | undefined =>
      typeof given === "string" ? { "*": given } : given;
    return defined({
      layers: Object.entries(layers!).map(([name, layer]) =>
        defined({
          name,
          default: layer.default,
          optional: layer.optional || layer.default === "none" || undefined,
          blink: standIns(layer.blink),
          talk: standIns(layer.talk),
        }),
      ),
      size: this.canvasOf(`characters/${who}`),
      sideSize: this.canvasOf(`characters/${who}/side`),
      portrait,
      alt: descriptionOf(edition, `characters/${who}`, 2),
    });
  }

  private canvasOf(family: string): [number, number] | undefined {
    const layers = this.families
      .get(family)
      ?.filter(({ key }) => isLayer(this.gameFile, key));
    if (!layers?.length) return undefined;
    const most = (side: "width" | "height"): number =>
      this.inUnits(family, Math.max(...layers.map(({ facts }) => facts[side])));
    return [most("width"), most("height")];
  }

  private inUnits(key: string, pixels: number): number {
    const unit = Math.max(
      this.tallest.get(familyOf(key))!,
      this.gameFile.resolution[1],
    );
    return +(pixels / unit).toPrecision(5);
  }
}

/** A picture's own description, or that of the nearest folder above it that is `least` deep, or else its character's name. */
function descriptionOf(
  { gameFile, game }: Edition,
  key: string,
  least: number,
): string | undefined {
  const parts = key.split("/");
  for (let length = parts.length; length >= least; length--) {
    const text = own(gameFile.descriptions, parts.slice(0, length).join("/"));
    if (text !== undefined) return text || undefined;
  }
  const name =
    least === 2 &&
    parts[0] === "characters" &&
    own(game.characters, parts[1]!)?.name;
  return typeof name === "string" ? name : undefined;
}
