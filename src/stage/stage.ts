// Joins picture, sound and toasts to the story. Import it lazily: it brings GSAP and Howler.
import {
  batch,
  createEffect,
  createMemo,
  createRoot,
  createSignal,
  on,
  onCleanup,
  untrack,
} from "solid-js";
import { Soundtrack } from "../audio/soundtrack.ts";
import { EMPTY_SCREEN, type Screen } from "../story/screen.ts";
import type { Effect } from "../story/story.ts";
import type { AssetManifest } from "../delivery/manifest.ts";
import { animateFaces } from "./optional.ts";
import { createPermissions } from "./permissions.ts";
import { artOf, pictureOf } from "./picture.ts";
import { Portrait } from "./portrait.tsx";
import { Projector } from "./projector.ts";
import { Sequencer } from "./sequencer.ts";
import { createSpeakers, lineOf } from "./speakers.ts";
import { createStatus } from "./status.ts";
import { isStill } from "./stillness.ts";
import { createToasts } from "./toasts.ts";
import type { ArtStatus, Stage, StageOptions } from "./types.ts";
import { upcomingAssets } from "./upcoming.ts";

export function createStage(options: StageOptions): Stage {
  return createRoot((dispose) => ({ ...assemble(options), dispose }));
}

function assemble(options: StageOptions): Omit<Stage, "dispose"> {
  const { config = {} } = options;
  const [manifest, setManifest] = createSignal<AssetManifest>();
  const [screen, setScreen] = createSignal(EMPTY_SCREEN);
  const [busy, setBusy] = createSignal(false);
  const [speaking, setSpeaking] = createSignal(false);
  const [silenced, setSilenced] = createSignal(false);
  const [art, setArt] = createSignal<ArtStatus>("ready");
  const [video, setVideo] = createSignal<[ArtStatus, () => void]>();
  const [attempt, newAttempt] = createSignal(undefined, { equals: false });
  const still = createMemo(() => isStill(options.animations()));

  const [redrawn, noteRedraw] = createSignal(undefined, { equals: false });
  const speakers = createSpeakers(
    screen,
    speaking,
    () => !!options.revealing?.(),
  );

  const toasts = createToasts();
  const permissions = createPermissions(options);
  const projector = new Projector(options, update);
  const { element, animations } = projector.animator;
  const sound = new Soundtrack({
    onSpeaking: setSpeaking,
    onFailure: setSilenced,
  });
  const sequencer = new Sequencer({
    perform,
    loading: () => loading(),
    animating: () => animations.active,
    onChange: update,
  });
  /** How many components need all of the picture in view. */
  let wholeFor = 0;
  let nextMusic: string | undefined;
  let manifestFailed = false;
  let latestManifest: Promise<AssetManifest>;
  /** What was performed before the manifest came. */
  let early: { effects: Effect[]; hurried: boolean } | undefined;

  const loading = (): boolean =>
    projector.loading || (!!early && !manifestFailed);

  function update(): void {
    act(() => {});
  }

  /** Every entry to the stage goes through here, so that its signals change once and no caller tracks them. */
  function act(action: () => void): void {
    untrack(() =>
      batch(() => {
        action();
        sequencer.advance();
        noteRedraw();
        setBusy(sequencer.active || animations.active || loading());
        const failed = projector.failed || manifestFailed;
        setArt(loading() ? "loading" : failed ? "failed" : "ready");
      }),
    );
  }

  function perform(next: Screen, all: Effect[], hurried: boolean): void {
    const effects = permissions.effects(all);
    setScreen(next);
    for (const { command, args } of effects) {
      if (command === "toast")
        toasts.add({ text: args.text as string, sticky: !!args.until });
      try {
        const own = config.commands?.find(({ name }) => name === command);
        own?.effect?.(args as never);
      } catch (error) {
        reportError(error);
      }
    }
    render(effects, hurried);
  }

  function render(effects: Effect[], hurried: boolean): void {
    const assets = manifest();
    if (!assets) {
      early = { effects, hurried };
      if (manifestFailed) loadManifest();
      return;
    }
    const shown = permissions.screen(screen());
    const picture = pictureOf(assets, shown, {
      speakers: speakers.now(),
      whole: wholeFor > 0,
    });
    projector.show(assets, picture, hurried || still() ? undefined : effects);
    sound.play(assets, shown, effects, hurried);
  }

  function loadManifest(): void {
    manifestFailed = false;
    const asked = (latestManifest = options.loadManifest());
    asked.then(
      (loaded) =>
        act(() => {
          if (asked !== latestManifest) return;
          const replaces = manifest() && manifest() !== loaded;
          setManifest(loaded);
          if (early) render(early.effects, early.hurried);
          else if (replaces) render([], true);
          early = undefined;
          sound.voices.useList(loaded.voices);
        }),
      () => act(() => (manifestFailed = true)),
    );
  }

  /** Its download and decoding should not compete with a transition. */
  function prepareMusic(): void {
    sound.prepareMusic(untrack(manifest)!, nextMusic);
  }

  function finish(): void {
    sequencer.finish();
    projector.finish();
    if (early) early.hurried = true;
  }

  /** For a screen that the story did not step to. */
  function breakOff(): void {
    finish();
    toasts.clear();
    sound.breakOff();
  }

  createEffect(() => sound.setVolumes(options.volumes()));
  createEffect(() => {
    const isTyping =
      options.revealing?.() && !speaking() && !options.skipping();
    sound.typing.follow(manifest(), isTyping ? speakers.now() : []);
  });
  createEffect(() => element.toggleAttribute("data-still", still()));
  createEffect(() => (still() || options.skipping()) && act(finish));
  const ties = createMemo(() =>
    Object.values(config.effectSettings ?? {})
      .map((name) => options.setting?.(name))
      .join(),
  );
  createEffect(on(ties, () => act(() => render([], true)), { defer: true }));
  onCleanup(() => {
    breakOff();
    sound.dispose();
    element.remove();
  });
  createEffect(loadManifest);
  createEffect(() =>
    projector.animator.setMotions(still() ? {} : manifest()?.motions),
  );
  createEffect(
    () => still() || animateFaces?.(speakers.present, speakers.talking),
  );
  const resizing = new ResizeObserver(() => noteRedraw());
  resizing.observe(element);
  onCleanup(() => {
    resizing.disconnect();
    projector.animator.setMotions();
  });

  function holdWhole(change: number): void {
    wholeFor += change;
    act(() => render([], still()));
  }

  return {
    element,
    Portrait,
    present: ({ cause, state, previous, effects }) =>
      act(() => {
        if (cause === "step") finish();
        else breakOff();
        const { type } = state.rest;
        const line = lineOf(state);
        speakers.hear(line);
        const skipping = options.skipping();
        const voice = type === "line" && !skipping && line?.voice;
        const joins = type === "line" && line?.join;
        if (skipping || !(joins || options.voiceSustain?.()))
          sound.voices.stop();
        sequencer.start(previous?.screen ?? screen(), state, effects);
        if (cause !== "step" || skipping) finish();
        else sequencer.advance();

        if (voice) sound.voices.speak(voice);
      }),
    cue: (cue) => sequencer.cue(cue),
    finish: () => act(finish),
    show: (next) =>
      act(() => {
        breakOff();
        speakers.hear();
        perform(next, [], false);
      }),
    async prepare(ops) {
      // What is wanted now has the network to itself.
      await projector.arrival;
      const assets = untrack(manifest);
      if (!assets) return;
      const upcoming = upcomingAssets(assets, untrack(screen), ops);
      const pictures = projector.art.loadAhead(upcoming.pictures);
      if (untrack(options.skipping)) return pictures;
      sound.prepare(assets, upcoming.sounds);
      await pictures;
      // Music is the largest download, and the least missed.
      if (upcoming.music === nextMusic) return;
      nextMusic = upcoming.music;
      options.whenStill(prepareMusic);
    },
    expect(next) {
      const assets = manifest();
      if (assets) void projector.art.loadAhead(artOf(pictureOf(assets, next)));
    },
    playVoice: (name) => sound.voices.speak(name),
    showWhole: () => (holdWhole(1), () => holdWhole(-1)),
    toast: toasts.add,
    dismiss: toasts.dismiss,
    reportVideo: (status, retry) => setVideo([status, retry]),
    retry: () =>
      act(() => {
        newAttempt();
        projector.art.abort();
        if (video()?.[0] !== "ready") video()?.[1]();
        if (manifest() && !manifestFailed) render([], false);
        else loadManifest();
      }),
    manifest,
    redrawn,
    screen,
    busy,
    speaking,
    status: createStatus(
      () =>
        [art(), video()?.[0]].find((it) => it && it !== "ready") ??
        (silenced() ? "failed" : "ready"),
      attempt,
    ),
    toasts: toasts.list,
    allows: permissions.allows,
    volumes: options.volumes,
  };
}
