// Which of a character's pictures make up a look.
import {
  findAsset,
  type Asset,
  type AssetManifest,
  type LayeredCharacter,
} from "../delivery/manifest.ts";
import type { Look } from "../story/program.ts";
import { own } from "../story/values.ts";

/** Pictures that are drawn as one. Sizes are in heights of the stage. */
export interface Sprite {
  width: number;
  height: number;
  alt?: string;
  /** Back to front. */
  layers: SpriteLayer[];
}

export interface SpriteLayer {
  art: Asset;
  /** It shows only during this, and never during any of `hiddenIn`. */
  shownIn?: "blink" | "talk";
  hiddenIn?: string[];
}

export function spriteOf(art: Asset | undefined): Sprite | undefined {
  return (
    art && {
      width: art.width!,
      height: art.height!,
      alt: art.alt,
      layers: [{ art }],
    }
  );
}

export const artIn = (sprite: Sprite | undefined): Asset[] =>
  sprite?.layers.map(({ art }) => art) ?? [];

/** The keys that can stand for a look, best first: exact, the same face without the outfit, then default faces. */
function lookKeys(
  manifest: AssetManifest,
  folder: string,
  who: string,
  { outfit, face }: Look,
): string[] {
  const folders = outfit ? [`${folder}/${outfit}`, folder] : [folder];
  return [face, own(manifest.faces, who), "neutral"].flatMap((name) =>
    name ? folders.map((parent) => `${parent}/${name}`) : [],
  );
}

function firstFound(
  manifest: AssetManifest,
  keys: string[],
): Asset | undefined {
  return keys.map((key) => findAsset(manifest, key)).find(Boolean);
}

function findFlat(
  manifest: AssetManifest,
  who: string,
  look: Look,
): Asset | undefined {
  const folder = `characters/${who}`;
  const keys = lookKeys(manifest, folder, who, look);
  const found = firstFound(manifest, [...keys, folder]);
  if (found) return found;

  const sprites = Object.keys(manifest.files).filter(
    (key) => key.startsWith(`${folder}/`) && !key.startsWith(`${folder}/side/`),
  );
  const inOutfit = sprites.filter((key) =>
    key.startsWith(`${folder}/${look.outfit}/`),
  );
  const withFace = sprites.filter((key) => key.endsWith(`/${look.face}`));
  return firstFound(manifest, [...inOutfit, ...withFace, ...sprites]);
}

/** A picture that a patch has removed gives way to the default. A `face` is from before the character had layers. */
function stack(
  manifest: AssetManifest,
  folder: string,
  character: LayeredCharacter,
  look: Look,
): SpriteLayer[] {
  return character.layers.flatMap((layer): SpriteLayer[] => {
    const find = (picture?: string): Asset | undefined =>
      picture
        ? findAsset(manifest, `${folder}/${layer.name}/${picture}`)
        : undefined;
    const asked = own(look, layer.name);
    const picture = [asked, look.face, layer.default].find(find);
    if (!picture || (asked === "" && layer.optional)) return [];

    const [blink, talk] = [layer.blink, layer.talk].map(
      (standIns) => own(standIns, picture) ?? standIns?.["*"],
    );
    const blinking = blink === picture ? undefined : find(blink);
    // A mouth that is open already closes.
    const talking = find(talk === picture ? layer.default : talk);
    const blinks = blinking ? ["blink"] : [];
    const layers: (SpriteLayer | undefined)[] = [
      { art: find(picture)!, hiddenIn: talking ? [...blinks, "talk"] : blinks },
      talking && { art: talking, shownIn: "talk", hiddenIn: blinks },
      blinking && { art: blinking, shownIn: "blink" },
    ];
    return layers.filter((it) => !!it);
  });
}

export function findSprite(
  manifest: AssetManifest,
  who: string,
  look: Look = {},
): Sprite | undefined {
  const character = own(manifest.layered, who);
  if (!character) return spriteOf(findFlat(manifest, who, look));
  if (!character.size) return undefined;
  const [width, height] = character.size;
  const layers = stack(manifest, `characters/${who}`, character, look);
  const alt = layers.find(({ art }) => art.alt)?.art.alt ?? character.alt;
  return { width, height, alt, layers };
}

export function findPortrait(
  manifest: AssetManifest,
  who: string,
  look: Look = {},
): Sprite | undefined {
  const folder = `characters/${who}/side`;
  const character = own(manifest.layered, who);
  if (character?.sideSize) {
    const [width, height] = character.sideSize;
    return { width, height, layers: stack(manifest, folder, character, look) };
  }
  const figure = character?.portrait && findSprite(manifest, who, look);
  if (figure) return crop(figure, character.portrait!);

  // The front layer has the most to say about a face.
  const ofLayers = (character?.layers ?? [])
    .map(({ name }) => `${folder}/${own(look, name)}`)
    .reverse();
  return spriteOf(
    firstFound(manifest, [
      ...ofLayers,
      ...lookKeys(manifest, folder, who, look),
      folder,
    ]),
  );
}

function crop(
  { width, height, layers }: Sprite,
  [left, top, across, down]: NonNullable<LayeredCharacter["portrait"]>,
): Sprite {
  const moved = (art: Asset): Asset => ({
    ...art,
    left: (art.left ?? 0) - (left * width) / 100,
    top: (art.top ?? 0) - (top * height) / 100,
  });
  return {
    width: (across * width) / 100,
    height: (down * height) / 100,
    layers: layers.map((layer) => ({ ...layer, art: moved(layer.art) })),
  };
}
