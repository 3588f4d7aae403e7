import { createEffect, getOwner, onCleanup, runWithOwner } from "solid-js";
import { afterPaint, nextTask } from "../frames/turns.ts";
import { isReplaced, luggage, reopen } from "../offline/reopening.ts";
import { createActions, type Actions } from "./input/actions.ts";
import { fetchLateCode } from "./late-code.ts";
import type { Narrative } from "./narrative-handle.ts";
import { createNarrative } from "./narrative.ts";
import {
  createOperations,
  type Operations,
  type ScreenLoader,
} from "./operations.ts";
import { createParts, type Parts } from "./parts.ts";

/** The whole running page. */
export interface Shell extends Parts {
  system: Operations;
  narrative: Narrative;
  actions: Actions;
}

/** A player who lingers at the title this long is not waiting for the first line. */
const LINGER_MS = 1500;

export function createShell(screens: ScreenLoader): Shell {
  const owner = getOwner();
  const parts: Parts = createParts(async () => {
    const { createLate } = await fetchLateCode().catch((error: unknown) => {
      // Once only, in case the host goes on serving this page.
      void isReplaced().then((replaced) => {
        if (replaced && !luggage())
          reopen({ opening: parts.session.playthrough()?.history });
      });
      throw error;
    });
    await nextTask();
    const late = runWithOwner(owner, () => createLate(shell))!;
    await nextTask();
    return late;
  });
  const narrative = createNarrative(parts);
  const system = createOperations(parts, screens);
  const actions = createActions(parts, system, narrative);
  const shell: Shell = { ...parts, narrative, system, actions };

  const wake = (): void => parts.withLate("late", () => {}, true);
  createEffect(() => {
    if (parts.late() || parts.languageArriving()) return;
    if (!parts.session.playthrough()) {
      const timer = setTimeout(wake, luggage() ? 0 : LINGER_MS);
      onCleanup(() => clearTimeout(timer));
    } else if (parts.session.state().rest.type !== "start") afterPaint(wake);
  });
  return shell;
}
