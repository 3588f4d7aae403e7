// A change to code needs a new page, and a mistake in it may need several. Each takes up where the writer last was.
import type { Save } from "../saves/format.ts";
import { capture } from "../saves/trace/capture.ts";
import type { Playthrough } from "../story/playthrough.ts";

const KEY = `paperstage-dev ${location.pathname}${location.search}`;

/** What the page does from then on, such as stepping back from a component that threw, is not the writer's doing. */
let isInterrupted = false;

export function interrupt(playing: Playthrough | undefined): void {
  if (playing && !isInterrupted)
    sessionStorage.setItem(KEY, JSON.stringify(capture(playing)));
  isInterrupted = true;
}

export const endInterruption = (): void => void (isInterrupted = false);

export const interruptedGame = (): Save | undefined =>
  JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? undefined;

/** Call it once play goes on, so that a reload by hand opens the title. */
export function forgetInterruptedGame(): void {
  if (!isInterrupted) sessionStorage.removeItem(KEY);
}
