// The page's side of Astro's error overlay.
import type { CodeFailure } from "./protocol.ts";

const overlay = (): Element | null =>
  document.querySelector("vite-error-overlay");

export const closeOverlay = (): void => overlay()?.remove();

/** The game waits beneath it. The browser's own keys, such as those that copy or reload, still work. */
export function keepKeysFromGame(): void {
  addEventListener(
    "keydown",
    (event) => {
      if (!overlay()) return;
      event.stopImmediatePropagation();
      // Enter would still press the button that has the focus.
      if (
        /^(Enter| )$/.test(event.key) &&
        (event.target as Element).closest("main")
      )
        event.preventDefault();
    },
    { capture: true },
  );
}

const OUR_FOLDER = import.meta.url.replace(/dev\/[^/]*$/, "");
const FRAME = /(http[^\s)]+?)(?:\?[^\s:]*)?:(\d+):(\d+)/g;

/** Undefined unless the game's own code threw it. */
export function failureOf(error: unknown): CodeFailure | undefined {
  if (!(error instanceof Error)) return undefined;
  const { message, stack = "" } = error;
  for (const [, url, line, column] of stack.matchAll(FRAME))
    if (
      !url!.startsWith(OUR_FOLDER) &&
      !/\/(node_modules|deps|@vite|@id)\//.test(url!)
    )
      return {
        message,
        at: {
          url: new URL(url!).pathname,
          line: Number(line),
          column: Number(column),
        },
      };
  // A module that lacks an export fails before any of it has run.
  return error instanceof SyntaxError && /export/.test(message)
    ? { message }
    : undefined;
}
