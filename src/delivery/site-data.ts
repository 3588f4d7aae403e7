import type { Edition } from "./format.ts";

/** The id of the element that carries `SiteData` in the page. Scripts hold no story, so a patch leaves them the same. */
export const SITE_DATA_ID = "paperstage-data";

/** The name of the meta element that says which build the page is from. */
export const VERSION_META = "paperstage-version";

/** What the page knows before it fetches anything. Nothing in it may grow with the story. */
export interface SiteData {
  /** The game's folder on the host, ending in a slash: `./`, or a path from the root. */
  base: string;
  /** The source language's. */
  edition: Edition;
  /** The source language first, with no `edition`. Each name is in its own language. */
  languages: { code: string; name: string; edition?: string }[];
  /** The parts of game.yaml that the title and the first line need. */
  settings: PageSettings;
  /** The URLs of the asset manifest and the catalogue. */
  assets: string;
  catalogue: string;
}

export interface PageSettings {
  description?: string;
  author?: string;
  titleScreen: { background?: string; music?: string; backgroundUrl?: string };
  expose: string[];
  styles: Record<string, Record<string, string>>;
  theme: Record<string, string>;
  resolution: [number, number];
  vertical: boolean;
}

/** What the extras list. */
export interface Catalogue {
  credits: string[];
  /** Named endings, in the order of the files. A title that interpolates a variable is left out. */
  endings: { id: string; title?: string }[];
  /** A replay is unlocked when one of its `lines` has been read, and stops before the op at `end`. */
  replays: { title: string; at: string; end: number; lines: string[] }[];
}

/** For the head of the page; it is never sent as data. */
export interface HeadData {
  description: string;
  /** Absolute when Astro's `site` is set. */
  shareImage: string;
  icon: string;
  themeColor: string;
}
