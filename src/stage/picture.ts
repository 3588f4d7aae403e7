// A logical screen with its names resolved to files: all that decides what the stage looks like at rest.
import {
  findAsset,
  type Asset,
  type AssetManifest,
} from "../delivery/manifest.ts";
import { screenParts } from "../story/commands/parts.ts";
import type { Point, Screen } from "../story/screen.ts";
import {
  crowdOf,
  figuresOf,
  type Crowd,
  type PlacedFigure,
} from "./figures.ts";
import { artIn } from "./sprites.ts";

export interface Picture {
  background?: Background;
  /** With this shape, the picture has bars beside or above it. Without, it fills the window. */
  frame?: number;
  /** The shape that the game is drawn for. */
  aspect: number;
  pixelArt?: true;
  /** Back to front. */
  figures: readonly PlacedFigure[];
  crowd?: Crowd;
  /** `pan` is a percentage of the stage's width. */
  camera: { zoom: number; pan: number; motion?: string };
  /** For each of `sceneryParts`. */
  scenery: readonly { value?: unknown; art?: Asset }[];
}

/** Percentages. */
export type Sides = { x?: number; y?: number };

export interface Background {
  art?: Asset;
  color?: string;
  alt?: string;
  focus?: Sides;
  pan?: Sides;
}

/** What the page adds to the screen. */
export interface Viewing {
  speakers?: readonly string[];
  /** Something is placed on the picture, so no part of it may be cropped. */
  whole?: boolean;
}

export const sceneryParts = screenParts.filter(({ css }) => css);

export const EMPTY_PICTURE: Picture = {
  aspect: 1,
  figures: [],
  scenery: sceneryParts.map(() => ({})),
  camera: { zoom: 1, pan: 0 },
};

export function pictureOf(
  manifest: AssetManifest,
  screen: Screen,
  { speakers = [], whole }: Viewing = {},
): Picture {
  const { aspect, contain, pixelArt } = manifest;
  const background = backgroundOf(manifest, screen, whole);
  const { fit = screen.cg && "contain" } = screen.cg ?? screen.background ?? {};
  const showsAll = whole || (fit === "contain" && !background?.pan);
  const barred = contain && fit !== "cover" ? aspect : undefined;
  const figures = screen.cg ? [] : figuresOf(manifest, screen, speakers);
  return {
    background,
    frame: showsAll ? (aspectOf(background?.art) ?? aspect) : barred,
    aspect,
    pixelArt,
    figures,
    crowd: crowdOf(figures, aspect),
    camera: {
      ...zoomOf(whole ? undefined : screen.camera),
      motion: screen.cameraMotion,
    },
    scenery: sceneryParts.map(({ entry, asset }) => {
      const value = screen[entry];
      const key = value ? asset?.(value as never) : undefined;
      return { value, art: key ? findAsset(manifest, key) : undefined };
    }),
  };
}

export function artOf({ background, figures, scenery }: Picture): Asset[] {
  return [
    ...[background, ...scenery].flatMap((part) => part?.art ?? []),
    ...figures.flatMap(({ sprite }) => artIn(sprite)),
  ];
}

export const aspectOf = (art: Asset | undefined): number | undefined =>
  art && art.width! / art.height!;

export function sidesOf(
  point: Point | undefined,
  art: Asset | undefined,
  stage: number,
): Sides | undefined {
  if (typeof point !== "number") return point;
  // Art of the stage's own shape is cropped at its sides, however its size was rounded.
  return aspectOf(art)! < stage * 0.99 ? { y: point } : { x: point };
}

function backgroundOf(
  manifest: AssetManifest,
  { background, cg }: Screen,
  whole?: boolean,
): Background | undefined {
  const shown = cg ?? background;
  if (!shown) return undefined;
  const art = findAsset(
    manifest,
    `${cg ? "cgs" : "backgrounds"}/${shown.name}`,
  );
  if (!art) return { color: shown.name };
  return {
    art,
    alt: shown.alt ?? art.alt,
    focus: sidesOf(shown.focus, art, manifest.aspect),
    pan: whole ? undefined : sidesOf(shown.pan, art, manifest.aspect),
  };
}

/** Centres the point as far as it can without passing the edge of the picture. */
function zoomOf(camera: Screen["camera"]): Picture["camera"] {
  if (!camera) return EMPTY_PICTURE.camera;
  const { zoom, x } = camera;
  const reach = 50 * (zoom - 1);
  return { zoom, pan: Math.max(-reach, Math.min(reach, (50 - x) * zoom)) };
}
