import { createEffect, getOwner, onCleanup, runWithOwner } from "solid-js";
import { fetchJson } from "../delivery/fetch-json.ts";
import { site } from "../delivery/index.ts";
import { remember } from "../delivery/remember.ts";
import type { FirstPicture } from "../delivery/site-data.ts";
import type { Commit } from "../story/playthrough.ts";
import { afterPaint, nextTask } from "../frames/turns.ts";
import { isReplaced, handover, reopen } from "../offline/reopening.ts";
import { createActions } from "./actions.ts";
import { fetchDeferredCode } from "./deferred-code.ts";
import { createNarrative } from "./narrative.ts";
import { createOperations, type ScreenLoader } from "./operations.ts";
import { createCore, type Core } from "./core.ts";
import type { Runtime } from "./runtime.ts";

/** A player who lingers at the title this long is not waiting for the first line, nor is one who has a save. */
const LINGER_MS = 1500;
/** For so long at most, the first picture has the network to itself. */
const PICTURE_MS = 1500;

export function createRuntime(screens: ScreenLoader): Runtime {
  const owner = getOwner();
  const core: Core = createCore(async () => {
    const { createDeferred } = await fetchDeferredCode(
      screens.preload(),
      core.story(),
    ).catch((error: unknown) => {
      // Once only, in case the host goes on serving this page.
      void isReplaced().then((replaced) => {
        if (replaced && !handover())
          reopen({ opening: core.session.playthrough()?.history });
      });
      throw error;
    });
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
  let commit: Commit;
  core.session.onCommit((latest) => (commit = latest));
  const showFirstPicture = remember(async () => {
    if (!site.firstPicture) return;
    const [code, picture, step] = await Promise.all([
      import("./playback/first-picture.ts"),
      fetchJson<FirstPicture>(site.firstPicture),
      commit,
    ]);
    await code.showFirstPicture(core, picture, step);
  });
  createEffect(() => {
    if (core.deferred() || core.languageArriving()) return;
    if (!core.session.playthrough()) {
      const goesOn = handover() || system.canContinue();
      const timer = setTimeout(wake, goesOn ? 0 : LINGER_MS);
      onCleanup(() => clearTimeout(timer));
    } else if (core.session.state().rest.type !== "start")
      afterPaint(() => {
        void showFirstPicture().then(wake, wake);
        setTimeout(wake, PICTURE_MS);
      });
  });
  return runtime;
}
