// A logical screen with its names resolved to files: all that decides what the stage looks like at rest.
import {
  findAsset,
  type Asset,
  type AssetManifest,
} from "../delivery/manifest.ts";
import { screenParts } from "../story/commands/parts.ts";
import type { Screen } from "../story/screen.ts";
import { own } from "../story/values.ts";
import { findSprite } from "./manifest.ts";

export interface Picture {
  background?: { art?: Asset; color?: string; alt?: string };
  /** Back to front. */
  figures: readonly PlacedFigure[];
  /** `pan` is a percentage of the stage's width. */
  camera: { zoom: number; pan: number };
  /** The value of each of `sceneryParts`. */
  scenery: readonly unknown[];
}

export interface PlacedFigure {
  name: string;
  art: Asset;
  x: number;
  scale: number;
  /** Another character on stage is speaking. */
  listening: boolean;
}

export const sceneryParts = screenParts.filter(({ css }) => css);

export const EMPTY_PICTURE: Picture = {
  figures: [],
  scenery: sceneryParts.map(() => undefined),
  camera: { zoom: 1, pan: 0 },
};

const SPEAKER_SCALE = 1.035;

export function pictureOf(
  manifest: AssetManifest,
  screen: Screen,
  speaker?: string,
): Picture {
  return {
    background: backgroundOf(manifest, screen),
    figures: figuresOf(manifest, screen, speaker),
    camera: cameraOf(screen),
    scenery: sceneryParts.map(({ entry }) => screen[entry]),
  };
}

export function artOf({ background, figures }: Picture): Asset[] {
  return [background, ...figures].flatMap((part) => part?.art ?? []);
}

function backgroundOf(
  manifest: AssetManifest,
  { background }: Screen,
): Picture["background"] {
  if (!background) return undefined;
  const art = findAsset(manifest, `backgrounds/${background.name}`);
  return art
    ? { art, alt: background.alt ?? art.alt }
    : { color: background.name };
}

function figuresOf(
  manifest: AssetManifest,
  screen: Screen,
  speaker?: string,
): PlacedFigure[] {
  const figures = [...screen.figures];
  let layer = figures.findIndex(
    ({ kind, name }) => kind === "character" && name === speaker,
  );
  const speaking = figures[layer];
  if (speaking) {
    // The speaker steps in front of other characters, but stays behind a prop such as a counter.
    figures.splice(layer, 1);
    while (figures[layer]?.kind === "character") layer++;
    figures.splice(layer, 0, speaking);
  }

  return figures.flatMap((figure) => {
    const { kind, name, x } = figure;
    const art =
      kind === "prop"
        ? findAsset(manifest, `props/${name}`)
        : findSprite(manifest, name, own(screen.looks, name));
    if (!art) return [];
    const speaks = figure === speaking;
    const listening = !!speaking && !speaks && kind === "character";
    return { name, art, x, scale: speaks ? SPEAKER_SCALE : 1, listening };
  });
}

/** Centres the point as far as it can without passing the edge of the picture. */
function cameraOf({ camera }: Screen): Picture["camera"] {
  if (!camera) return EMPTY_PICTURE.camera;
  const { zoom, x } = camera;
  const reach = 50 * (zoom - 1);
  return { zoom, pan: Math.max(-reach, Math.min(reach, (50 - x) * zoom)) };
}
