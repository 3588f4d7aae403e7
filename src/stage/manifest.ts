// What the build tells the page about the art and sound that it shipped.
import type { Look } from "../story/program.ts";
import { own } from "../story/values.ts";

export interface Asset {
  /** Relative to the page. */
  url: string;
  /** A picture's size, in units of the stage's height: 1 is as tall as the game's `resolution`. */
  width?: number;
  height?: number;
  /** What a picture shows. */
  alt?: string;
  /** Set on a sound that is too long to hold decoded in memory. */
  stream?: true;
}

export interface AssetManifest {
  /** By key: `backgrounds/pier`, `characters/mio/coat/smile`, `music/theme.intro`. */
  files: Record<string, Asset>;
  /** Each character's default face. */
  faces: Record<string, string>;
  /** The address of the assets under voice/, by key. They can outnumber the rest many times over, and no picture should wait for them. */
  voices?: string;
}

export function findAsset(
  manifest: AssetManifest,
  key: string,
): Asset | undefined {
  return own(manifest.files, key);
}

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

export function findSprite(
  manifest: AssetManifest,
  who: string,
  look: Look = {},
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

export function findPortrait(
  manifest: AssetManifest,
  who: string,
  look: Look = {},
): Asset | undefined {
  const folder = `characters/${who}/side`;
  return firstFound(manifest, [
    ...lookKeys(manifest, folder, who, look),
    folder,
  ]);
}
