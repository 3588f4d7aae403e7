import { createEffect, createMemo, createSignal, on } from "solid-js";
import { site } from "../delivery/index.ts";
import type { State } from "../story/state.ts";
import { own } from "../story/values.ts";
import { createCountdown } from "./countdown.ts";
import type { Narrative, PlayMode } from "./narrative-handle.ts";
import type { Core } from "./core.ts";

export const isSkipping = (mode: PlayMode): boolean =>
  mode === "skip" || mode === "nextChoice";

/** Back passes over whatever would go on again by itself. */
function waitsForPlayer({ rest }: State): boolean {
  if (rest.type === "table")
    return !(rest.table as { computer?: boolean }).computer;
  return rest.type !== "start" && rest.type !== "hold";
}

function previousStop({ session }: Core): State | undefined {
  const { steps } = session.state();
  return session
    .playthrough()
    ?.history.findLast(
      ({ state }) => state.steps < steps && waitsForPlayer(state),
    )?.state;
}

export function createNarrative(core: Core): Narrative {
  const { session, reading, stack, stage, deferred } = core;
  const { send, state } = session;
  const [playMode, setPlayMode] = createSignal<PlayMode>("manual");
  const [hidden, setHidden] = createSignal(false);
  const covered = createMemo(() => stack.top().kind !== "game");
  const paused = (): boolean => covered() || !core.visible();
  const stopSkipping = (): unknown =>
    setPlayMode((mode) => (isSkipping(mode) ? "manual" : mode));

  /** A timed pause that comes after `wait` starts when the stage has finished. */
  let followsStage = false;
  let position = session.position();

  session.onCommit(({ cause, state, effects }) => {
    followsStage =
      state.rest.type === "hold" &&
      effects.some(({ command }) => command === "wait");
    if (cause !== "step" && session.position() !== position)
      setPlayMode("manual");
    position = session.position();
    setHidden(false);
    reading.expect(
      cause === "step" && state.rest.type === "line" && !isSkipping(playMode()),
    );
  });
  session.onHalt(() => setPlayMode("manual"));

  createEffect(
    on(covered, (isCovered) => {
      if (!isCovered || !session.playthrough()) return;
      reading.finish();
      stopSkipping();
    }),
  );

  const timeLeft = createCountdown({
    subject: createMemo(() => session.playthrough() && session.position()),
    duration(playing) {
      const rest = playing ? state().rest : undefined;
      if (rest?.type === "choice") return rest.timeout;
      return rest?.type === "hold" && rest.command === "pause"
        ? (rest.args.duration as number | undefined)
        : undefined;
    },
    paused: () =>
      paused() ||
      hidden() ||
      session.waiting() ||
      (followsStage && !!stage()?.busy()),
    onEnd: () =>
      send({ type: state().rest.type === "choice" ? "timeout" : "advance" }),
  });

  function rewind(step: number): void {
    session.playthrough()?.rewind(step);
  }

  return {
    messages: createMemo(() => state()?.messages ?? []),
    rest: () => state().rest,
    screen: () => stage()?.screen() ?? state().screen,
    reveal: reading.reveal,
    history: () => deferred()?.backlog() ?? [],
    pickedBefore: (id) => deferred()?.pickedBefore(id) ?? false,
    timeLeft,
    exposed: (name) =>
      (site.settings.expose.includes(name)
        ? own(state().vars, name)
        : undefined) as never,
    paused,
    playMode,
    setPlayMode,
    hidden,
    setHidden,
    advance() {
      if (hidden()) setHidden(false);
      else if (isSkipping(playMode())) stopSkipping();
      else if (reading.press()) return;
      else if (/^(line|hold|start)$/.test(state().rest.type))
        send({ type: "advance" });
      else stage()?.finish();
    },
    select: (id) => void send({ type: "choose", id }),
    answer: (value) => send({ type: "answer", value }),
    act: (action) => void send({ type: "act", action }),
    exit() {
      const { rest } = state();
      if (rest.type === "ending") session.options().onExit?.(rest.id);
    },
    canGoBack: () => !!previousStop(core),
    back() {
      const stop = previousStop(core);
      if (stop) rewind(stop.steps);
    },
    rewind,
    replayVoice: (name) => stage()?.playVoice(name),
    save: (slot) => core.withDeferred("save", (loaded) => loaded.save(slot)),
  };
}
