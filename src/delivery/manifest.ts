// What the build tells the page about the art and sound that it shipped.
import { own } from "../story/values.ts";

export interface Asset {
  /** Relative to the page. */
  url: string;
  /** A picture's size, in units of the stage's height: 1 is as tall as the game's `resolution`. */
  width?: number;
  height?: number;
  /** Where a trimmed layer lies on its character's canvas, in the same units. */
  left?: number;
  top?: number;
  /** What a picture shows. */
  alt?: string;
  /** Set on a sound that is too long to hold decoded in memory. */
  stream?: true;
}

export interface LayeredCharacter {
  /** Back to front. `blink` and `talk` lead from a picture to the one that stands in for it; `*` is any picture. */
  layers: {
    name: string;
    default: string;
    optional?: boolean;
    blink?: Record<string, string>;
    talk?: Record<string, string>;
  }[];
  /** The canvases of the figure and of a layered side portrait. */
  size?: [width: number, height: number];
  sideSize?: [width: number, height: number];
  /** Percentages of the canvas. */
  portrait?: [left: number, top: number, width: number, height: number];
  alt?: string;
}

export interface Motion {
  loop?: boolean;
  /** `x` and `y` are percentages of the stage, and `time` is in milliseconds. */
  steps: (Partial<
    Record<"x" | "y" | "scale" | "rotate" | "opacity" | "time", number>
  > & { ease?: string })[];
}

export interface AssetManifest {
  /** By key: `backgrounds/pier`, `characters/mio/coat/smile`, `music/theme.intro`. */
  files: Record<string, Asset>;
  /** Each character's default face. */
  faces: Record<string, string>;
  /** The stage's width, in its heights. */
  aspect: number;
  contain?: true;
  pixelArt?: true;
  layered?: Record<string, LayeredCharacter>;
  motions?: Record<string, Motion>;
  /** The sound of each character's text as it is revealed. */
  typing?: Record<string, string>;
  /** The address of the assets under voice/, by key. They can outnumber the rest many times over, and no picture should wait for them. */
  voices?: string;
}

export function findAsset(
  manifest: AssetManifest,
  key: string,
): Asset | undefined {
  return own(manifest.files, key);
}

/** A background or an event picture: those that play unlocks. */
export const isScenery = (key: string): boolean =>
  /^(backgrounds|cgs)\//.test(key);
