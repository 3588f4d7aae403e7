// What passes between the dev server and the page.
import type { Moment } from "../story/playthrough.ts";

/** Sent over Vite's socket with the new `SiteData`, whenever the story compiles. */
export const STORY_CHANGED = "paperstage:story";

/** Sent by the page when it has begun to listen, and back to it with the `SiteData`, in case it missed a change. */
export const PAGE_READY = "paperstage:ready";

/** Sent by the page with a `CodeFailure`, which comes back as the overlay. */
export const CODE_FAILED = "paperstage:failed";

export interface CodeFailure {
  message: string;
  /** In the code as it was served. */
  at?: { url: string; line: number; column: number };
}

export interface SourcePlace {
  /** As the writer knows it: `content/start.md`. */
  file: string;
  line: number;
  /** For the editor. */
  absolute: string;
}

/** Under the game's folder. A question that has no answer gets status 422 and the cause as text. */
export const QUESTIONS_PATH = "@paperstage/";

export interface Questions {
  /** `from` is `start.md:12`. */
  history(query: { scenario?: string; from?: string }): Moment[];
  /** `positions` is the JSON of a `Position[]`. */
  places(query: { positions: string }): (SourcePlace | null)[];
  scenarios(query: object): string[];
  /** An SVG. */
  map(query: object): string;
}
