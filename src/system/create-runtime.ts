import { createEffect, getOwner, onCleanup, runWithOwner } from "solid-js";
import { afterPaint, nextTask } from "../frames/turns.ts";
import { isReplaced, handover, reopen } from "../offline/reopening.ts";
import { createActions } from "./actions.ts";
import { fetchDeferredCode } from "./deferred-code.ts";
import { createNarrative } from "./narrative.ts";
import { createOperations, type ScreenLoader } from "./operations.ts";
import { createCore, type Core } from "./core.ts";
import type { Runtime } from "./runtime.ts";

/** A player who lingers at the title this long is not waiting for the first line. */
const LINGER_MS = 1500;

export function createRuntime(screens: ScreenLoader): Runtime {
  const owner = getOwner();
  const core: Core = createCore(async () => {
    const { createDeferred } = await fetchDeferredCode(screens.preload()).catch(
      (error: unknown) => {
        // Once only, in case the host goes on serving this page.
        void isReplaced().then((replaced) => {
          if (replaced && !handover())
            reopen({ opening: core.session.playthrough()?.history });
        });
        throw error;
      },
    );
    await nextTask();
    const deferred = runWithOwner(owner, () => createDeferred(runtime))!;
    await nextTask();
    return deferred;
  });
  const narrative = createNarrative(core);
  const system = createOperations(core, screens);
  const actions = createActions(core, system, narrative);
  const runtime: Runtime = { ...core, narrative, system, actions };

  const wake = (): void => core.withDeferred("deferred", () => {}, true);
  createEffect(() => {
    if (core.deferred() || core.languageArriving()) return;
    if (!core.session.playthrough()) {
      const timer = setTimeout(wake, handover() ? 0 : LINGER_MS);
      onCleanup(() => clearTimeout(timer));
    } else if (core.session.state().rest.type !== "start") afterPaint(wake);
  });
  return runtime;
}
