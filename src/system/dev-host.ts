// Lets the dev server change the story under an open page. It is in no production build.
import { createEffect, createRoot } from "solid-js";
import { attach } from "../dev/index.ts";
import { setCurrentStage } from "../dev/state.ts";
import type { Runtime } from "./runtime.ts";

export function connect({
  session,
  system,
  story,
  setStory,
  language,
  stage,
}: Runtime): void {
  // It lasts as long as the page.
  createRoot(() => createEffect(() => setCurrentStage(stage())));
  attach({
    playthrough: session.playthrough,
    language,
    setStory,
    open(history, next = story()) {
      setStory(next);
      const open = session.playthrough();
      if (open) open.restore(history, next);
      else system.resume(history);
    },
  });
}
