// Everything that the first line can do without.
import { createEffect, createMemo, on } from "solid-js";
import { createChores } from "../frames/chores.ts";
import { startOffline } from "../offline/index.ts";
import type { Runtime, Deferred } from "./runtime.ts";
import { backlogOf } from "./playback/backlog.ts";
import { followFullScreen } from "./input/full-screen.ts";
import { listenToGestures } from "./input/gestures.ts";
import { listenToGamepads } from "./input/gamepad.ts";
import { keepFieldsInView } from "./input/on-screen-keyboard.ts";
import { runAutoAndSkip } from "./playback/auto-and-skip.ts";
import { openRecords } from "./saving/records.ts";
import {
  offerUpdates,
  resumeAfterUpdate,
  unpackUnwritten,
} from "./saving/recovery.ts";
import { createSaving } from "./saving/saving.ts";
import { followStory } from "./playback/staging.ts";

export function createDeferred(runtime: Runtime): Deferred {
  const { session, stage } = runtime;
  unpackUnwritten(runtime.store);
  const { saves, missed, wasRead, translateHistory } = openRecords(runtime);
  const saving = createSaving(runtime, saves);
  const whenStill = createChores(
    () => runtime.reading.phase() !== "revealing" && !stage()?.busy(),
  );
  followStory(runtime, missed, whenStill);
  runAutoAndSkip(runtime, (id) => saves.meta.has(id));
  listenToGamepads(runtime.actions);
  listenToGestures(runtime.actions);
  keepFieldsInView();
  followFullScreen(runtime.settings);
  offerUpdates(runtime, saves, saving);
  resumeAfterUpdate(runtime, saves, saving);

  const atTitle = createMemo(() => runtime.stack.base().name === "title");
  // Only the chosen language is stored.
  createEffect(
    on(runtime.languageArriving, (arriving) => arriving || startOffline()),
  );
  createEffect(on(atTitle, (now) => now && startOffline(), { defer: true }));

  return {
    ...saving,
    saves,
    whenStill,
    translateHistory,
    backlog: () => (
      session.state(),
      backlogOf(session.playthrough()?.history ?? [], wasRead)
    ),
    pickedBefore: (id) => saves.meta.has(id),
  };
}
