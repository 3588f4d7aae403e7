// What the build tells the page about the art and sound that it shipped.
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
