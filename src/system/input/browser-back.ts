import { createEffect } from "solid-js";

const entries = (): number => history.state?.paperstage ?? 0;

/**
 * Keeps a history entry for each mode that Back can close. Closing a mode by other means leaves its entry
 * for the next one to use, because a traversal of our own could cancel a reload or a link that follows it.
 */
export function followBrowserBack(
  depth: () => number,
  close: () => void,
): void {
  let known = entries();

  function topUp(): void {
    try {
      for (let next = entries() + 1; next <= depth(); next++)
        history.pushState({ paperstage: next }, "");
    } catch {
      // Safari refuses more than 100 entries in ten seconds. The next mode to open adds what is missing.
    }
    known = entries();
  }

  createEffect(topUp);
  addEventListener("popstate", () => {
    if (entries() < known) {
      if (depth() > 0) close();
      else history.go(-entries() - 1);
    }
    topUp();
  });
}
