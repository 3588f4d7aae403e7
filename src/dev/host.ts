import type { FetchedStory } from "../delivery/index.ts";
import type { Moment, Playthrough } from "../story/playthrough.ts";

/** What the page lets the dev server do to it. */
export interface DevHost {
  /** A signal: the game in progress, if there is one. */
  playthrough(): Playthrough | undefined;
  /** The language being played. */
  language(): string | undefined;
  /** Uses this story from now on. With a history, shows the game at its last moment: in place, if a game is open. */
  open(story: FetchedStory, history?: readonly Moment[]): void;
}

/** Whether this page was opened on a scenario or a chosen line, and so must use a throwaway store. */
export function isPreview(): boolean {
  return import.meta.env.DEV && /[?&](scenario|from)=/.test(location.search);
}
