// Fetches the stage, and keeps it in step with the story and the settings.
import { createEffect, createMemo, getOwner, on, runWithOwner } from "solid-js";
import type { Bus } from "../../audio/types.ts";
import { config, loadAssets, site } from "../../delivery/index.ts";
import { putFirst } from "../../delivery/precedence.ts";
import { prefetch } from "../../delivery/prefetch.ts";
import type { WhenStill } from "../../frames/chores.ts";
import { afterPaint, nextTask } from "../../frames/turns.ts";
import type { Stage, StageOptions } from "../../stage/types.ts";
import type { Commit } from "../../story/playthrough.ts";
import { EMPTY_SCREEN, type Screen } from "../../story/screen.ts";
import { isSkipping } from "../narrative.ts";
import type { Runtime } from "../runtime.ts";
import { t } from "../../locale/first-words.ts";
import { fetchStageCode } from "../stage-code.ts";

export function screenWithMusic(
  name = site.settings.titleScreen.music,
): Screen {
  return name ? { ...EMPTY_SCREEN, music: { name, volume: 1 } } : EMPTY_SCREEN;
}

/** `missed` holds the commits from before this code arrived. */
export function followStory(
  runtime: Runtime,
  missed: Commit[],
  whenStill: WhenStill,
): void {
  const { session, settings, notices, narrative } = runtime;
  const owner = getOwner();
  let catchingUp = false;

  const volume = (bus: Bus): number =>
    settings.get(`${bus}Muted`) ? 0 : settings.get(`${bus}Volume`);
  const options: StageOptions = {
    loadManifest: loadAssets,
    config,
    animations: () => settings.get("animations"),
    skipping: () => isSkipping(narrative.playMode()) || catchingUp,
    voiceSustain: () => settings.get("voiceSustain"),
    volumes: () => ({
      master: settings.get("masterVolume"),
      muted: settings.get("masterMuted"),
      music: volume("music"),
      sound: volume("sound"),
      voice: volume("voice"),
    }),
    setting: settings.get,
    revealing: () => runtime.reading.phase() === "revealing",
    whenStill,
  };

  let isLookingAhead = false;
  function lookAhead(): void {
    if (isLookingAhead) return;
    isLookingAhead = true;
    void putFirst(async () => {
      await new Promise<void>(afterPaint);
      isLookingAhead = false;
      if (!session.playthrough()) return;
      const ops = await prefetch(runtime.story(), session.state());
      await runtime.stage()?.prepare(ops);
    });
  }
  lookAhead();

  session.onCommit((commit) => {
    if (runtime.stage()) runtime.stage()!.present(commit);
    else missed.push(commit);
    lookAhead();
  });

  function follow(stage: Stage): void {
    // Every step is played, however deferred, because a game's own commands have effects that must run once.
    for (const commit of missed) {
      catchingUp = commit !== missed.at(-1);
      stage.present(commit);
    }
    const hasCues = missed
      .splice(0)
      .at(-1)
      ?.effects.some(({ cue }) => cue !== undefined);
    if (hasCues && runtime.reading.phase() === "done") stage.finish();
    runtime.setStage(stage);
    lookAhead();

    const base = createMemo(runtime.stack.base);
    createEffect(
      on(base, ({ kind }) => kind === "page" && stage.show(screenWithMusic())),
    );
    createEffect(() => {
      const [toContinue] = session.playthrough() ? [] : runtime.system.slots();
      if (toContinue?.preview) stage.expect(toContinue.preview.screen);
    });
    createEffect(
      on(stage.status, (status) =>
        notices.alert(
          "art",
          status === "failed"
            ? {
                text: () => t("downloadFailed"),
                action: { label: () => t("retry"), run: stage.retry },
              }
            : undefined,
        ),
      ),
    );
  }

  notices.attempt(
    "stage",
    () =>
      putFirst(async () => {
        const { createStage } = await fetchStageCode();
        await nextTask();
        runWithOwner(owner, () =>
          follow(createStage({ ...options, drawn: runtime.standIn()?.scene })),
        );
      }),
    true,
  );
}
