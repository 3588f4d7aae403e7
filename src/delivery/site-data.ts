import type { Screen } from "../story/screen.ts";
import type { Collections } from "./collections.ts";
import type { Edition } from "./format.ts";
import type { Asset, AssetManifest } from "./manifest.ts";

/** The id of the element that carries `SiteData` in the page. Scripts hold no story, so a patch leaves them the same. */
export const SITE_DATA_ID = "paperstage-data";

/** The name of the meta element that says which build the page is from. */
export const VERSION_META = "paperstage-version";

/** What differs from one language to the next. */
export interface Localised {
  edition: Edition;
  /** The URLs of the asset manifest and the catalogue. */
  assets: string;
  catalogue: string;
  /** The interface's words, by key. */
  strings: Record<string, string>;
  /** The URLs of the game's own fonts. */
  fonts: { text?: string; heading?: string };
}

export interface Language {
  code: string;
  /** In the language itself. */
  name: string;
  dir: "ltr" | "rtl";
  /** How much of the story it has, in percent, where that is not all. */
  translated?: number;
  /** The URL of its `Localised`. The source language has none. */
  url?: string;
}

/** What the page knows before it fetches anything, in the source language. Nothing in it may grow with the story. */
export interface SiteData extends Localised {
  /** The game's folder on the host, ending in a slash: `./`, or a path from the root. */
  base: string;
  /** The URL of the rest of `strings`, which the first line does not need. */
  laterStrings?: string;
  /** The URL of the `FirstPicture`, where the story opens on one. */
  firstPicture?: string;
  /** The source language is first. */
  languages: Language[];
  /** The parts of game.yaml that the title and the first line need. */
  settings: PageSettings;
}

/** The screen that a new game opens on, and as much of the manifest as draws it. */
export interface FirstPicture {
  screen: Screen;
  manifest: AssetManifest;
}

export interface PageSettings {
  description?: string;
  author?: string;
  titleScreen: {
    background?: string;
    music?: string;
    logo?: Asset;
    splashUrls?: string[];
  };
  expose: string[];
  styles: Record<string, Record<string, string>>;
  theme: Record<string, string>;
  resolution: [number, number];
  vertical: boolean;
  pixelArt: boolean;
}

/** What the extras list. */
export interface Catalogue {
  credits: string[];
  /** Of music and videos, by key, where the game or its translation gives one. */
  names: Record<string, string>;
  /** Named endings, in the order of the files. A title that interpolates a variable is left out. */
  endings: { id: string; title?: string }[];
  /** A replay is unlocked when one of its `lines` has been read, and stops before the op at `end`. */
  replays: {
    title: string;
    at: string;
    end: number;
    lines: string[];
    scenery?: Screen;
  }[];
  collections: Collections;
  /** The URL of the `RouteChart`, in a game with chapters. */
  routeChart?: string;
}

/** For the HTML of the page; it is never sent as data. */
export interface HeadData {
  description: string;
  /** Absolute when Astro's `site` is set. */
  shareImage: string;
  icon: string;
  themeColor: string;
  titlePicture?: { url: string; placeholder?: string };
  /** The URLs of the first pictures of the story, which the page asks for itself. */
  firstArt: string[];
}
