// Everything that the first line can do without.
import { createEffect, createMemo, on } from "solid-js";
import { siteUrl } from "../../delivery/index.ts";
import { createChores } from "../../frames/chores.ts";
import { startOffline } from "../../offline/index.ts";
import type { Saves } from "../../saves/index.ts";
import { findPortrait } from "../../stage/manifest.ts";
import { own } from "../../story/values.ts";
import { createViews, type Views } from "../../ui/late-views.ts";
import type { BacklogEntry } from "../narrative-handle.ts";
import type { Shell } from "../shell.ts";
import { backlogOf } from "./backlog.ts";
import { followFullScreen } from "./full-screen.ts";
import { listenToGamepads } from "../input/gamepad.ts";
import { keepPace } from "./pace.ts";
import { openRecords, type Records } from "./records.ts";
import {
  offerUpdates,
  resumeAfterUpdate,
  unpackUnwritten,
} from "./recovery.ts";
import { createSaving, type Saving } from "./saving.ts";
import { setStage } from "./staging.ts";

export interface Late extends Saving {
  saves: Saves;
  views: Views;
  retell: Records["retell"];
  backlog(): BacklogEntry[];
  pickedBefore(optionId: string): boolean;
  /** The URL of a speaker's side portrait, if there is one. */
  portrait(who: string): string | undefined;
}

export function createLate(shell: Shell): Late {
  const { session, stage } = shell;
  unpackUnwritten(shell.store);
  const { saves, missed, wasNew, retell } = openRecords(shell);
  const saving = createSaving(shell, saves);
  const whenStill = createChores(
    () => shell.reading.phase() !== "revealing" && !stage()?.busy(),
  );
  setStage(shell, missed, whenStill);
  keepPace(shell, (id) => saves.meta.has(id));
  listenToGamepads(shell.actions);
  followFullScreen(shell.settings);
  offerUpdates(shell, saves, saving);
  resumeAfterUpdate(shell, saves, saving);

  const atTitle = createMemo(() => shell.stack.base().name === "title");
  // Only the chosen language is stored.
  createEffect(
    on(shell.languageArriving, (arriving) => arriving || startOffline()),
  );
  createEffect(on(atTitle, (now) => now && startOffline(), { defer: true }));

  return {
    ...saving,
    saves,
    views: createViews(shell, whenStill),
    retell,
    backlog: () => (
      session.state(),
      backlogOf(session.playthrough()?.history ?? [], wasNew)
    ),
    pickedBefore: (id) => saves.meta.has(id),
    portrait(who) {
      const manifest = stage()?.manifest();
      const look =
        own(shell.narrative.screen().looks, who) ??
        own(shell.story().game.characters, who)?.look;
      const asset = manifest && findPortrait(manifest, who, look);
      return asset && siteUrl(asset.url);
    },
  };
}
