// Which of a character's pictures stands for a look.
import {
  findAsset,
  type Asset,
  type AssetManifest,
} from "../delivery/manifest.ts";
import type { Look } from "../story/program.ts";
import { own } from "../story/values.ts";

export { findAsset, type AssetManifest };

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
