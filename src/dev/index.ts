// Live writing: keeps the open game on its line while the story changes under it. Only `astro dev` loads this.
import { createEffect, createRoot, onCleanup } from "solid-js";
import {
  config,
  openStory,
  site,
  type FetchedStory,
} from "../delivery/index.ts";
import type { SiteData } from "../delivery/site-data.ts";
import { capture } from "../saves/trace/capture.ts";
import type { Save } from "../saves/format.ts";
import { load } from "../saves/load/load.ts";
import type { Moment, Playthrough } from "../story/playthrough.ts";
import { ask } from "./ask.ts";
import {
  endInterruption,
  forgetInterruptedGame,
  interrupt,
  interruptedGame,
} from "./interruption.ts";
import { showNotice } from "./notice.ts";
import { closeOverlay, failureOf, keepKeysFromGame } from "./overlay.ts";
import { isPreview } from "./preview.ts";
import { CODE_FAILED, PAGE_READY, STORY_CHANGED } from "./protocol.ts";
import { setCurrentState, setStoryVersion } from "./state.ts";

/** What the page lets the dev server do to it. */
export interface DevHost {
  /** A signal: the game in progress, if there is one. */
  playthrough(): Playthrough | undefined;
  language(): string | undefined;
  /** Shows the game at the last moment of this history. */
  open(history: Moment[], story?: FetchedStory): void;
  setStory(story: FetchedStory): void;
}

/** Each comes before a new page, or may. */
const INTERRUPTIONS = [
  "vite:beforeFullReload",
  "vite:ws:disconnect",
  "vite:error",
];

export function attach(host: DevHost): void {
  const hot = import.meta.hot!;
  let queue = Promise.resolve();
  const inTurn = (task: () => Promise<void>): void => {
    queue = queue.then(task).catch((error: Error) => showNotice(error.message));
  };

  inTurn(() => openFirst(host));
  hot.on(STORY_CHANGED, (data: SiteData) => {
    closeOverlay();
    endInterruption();
    if (host.playthrough()) forgetInterruptedGame();
    inTurn(() => update(host, data));
  });
  hot.on(PAGE_READY, (data: SiteData) => inTurn(() => update(host, data)));
  hot.send(PAGE_READY);
  for (const event of INTERRUPTIONS)
    hot.on(event, () => interrupt(host.playthrough()));

  keepKeysFromGame();
  addEventListener("error", ({ error }) => {
    const failure = failureOf(error);
    if (!failure) return;
    interrupt(host.playthrough());
    hot.send(CODE_FAILED, failure);
  });

  const follow = ({ state }: Moment): void => {
    setCurrentState(state);
    forgetInterruptedGame();
  };
  createRoot(() =>
    createEffect(() => {
      const playing = host.playthrough();
      if (!playing) return setCurrentState();
      follow(playing);
      onCleanup(playing.subscribe(follow));
    }),
  );
}

async function openFirst(host: DevHost): Promise<void> {
  const interrupted = interruptedGame();
  if (interrupted)
    return resume(host, interrupted, await openStory(host.language()));
  if (!isPreview()) return;

  const query = Object.fromEntries(new URLSearchParams(location.search));
  const history = await ask("history", query);
  const story = await openStory();
  await Promise.all(
    [...new Set(history.map(({ state }) => state.at.file))].map((file) =>
      story.load({ type: "scene", file }),
    ),
  );
  host.open(history, story);
}

async function update(host: DevHost, data: SiteData): Promise<void> {
  if (JSON.stringify(data) === JSON.stringify(site)) return;
  showNotice();
  // The page holds on to this object, so it is changed in place.
  Object.assign(site, data);

  const story = await openStory(host.language());
  const playing = host.playthrough();
  if (playing) await resume(host, capture(playing), story);
  else host.setStory(story);
  setStoryVersion((version) => version + 1);
  // The edit may be what the preview was waiting for.
  if (!playing) await openFirst(host);
}

async function resume(
  host: DevHost,
  save: Save,
  story: FetchedStory,
): Promise<void> {
  const loaded = await load(save, story, config);
  if (loaded.outcome === "refused") {
    forgetInterruptedGame();
    host.setStory(story);
    throw new Error(
      `The game in progress does not fit the edited story (${loaded.reason}), so it goes on in the old one.`,
    );
  }
  host.open(loaded.history, story);
}
