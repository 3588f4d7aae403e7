// The game in progress, as signals. It turns faults and failed downloads into alerts.
import { batch, createSignal } from "solid-js";
import type { Journal } from "../saves/trace/journal.ts";
import { Playthrough, type Commit, type Moment } from "../story/playthrough.ts";
import type { State } from "../story/state.ts";
import type { Input, Settled, Story } from "../story/story.ts";
import type { Notices } from "./notices.ts";
import { t } from "../locale/first-words.ts";

type Halt = "fault" | "download";

export interface PlayOptions {
  onExit?(ending: string): void;
  /** Makes it a replay, which is never saved, and which exits in place of showing such a state. */
  isOver?(state: State): boolean;
}

export interface Session {
  playthrough(): Playthrough | undefined;
  /** It outlasts the playthrough, so that a screen on its way out has something to read. */
  state(): State;
  options(): PlayOptions;
  /** A step is waiting for a download. */
  waiting(): boolean;
  open(story: Story, history: readonly Moment[], options?: PlayOptions): void;
  /** Goes on from the same point in another language. */
  translate(story: Story, history: readonly Moment[]): void;
  /** Changes whenever the story moves, and so not for a change of language. */
  position(): object;
  close(): void;
  /** Gives the reason if the input is refused at once. */
  send(input: Input): string | undefined;
  /** Tells the player why the story stays where it is. */
  fault(cause: string): void;
  /** Listeners run before the interface is redrawn. */
  onCommit(listener: (commit: Commit) => void): void;
  onHalt(listener: (reason: Halt) => void): void;
}

export function createSession(journal: Journal, notices: Notices): Session {
  const [playthrough, setPlaythrough] = createSignal<Playthrough>();
  const [state, setState] = createSignal<State>();
  const [waiting, setWaiting] = createSignal(false);
  const commitListeners: ((commit: Commit) => void)[] = [];
  const haltListeners: ((reason: Halt) => void)[] = [];
  const [position, setPosition] = createSignal({});
  let isTranslating = false;
  let options: PlayOptions = {};
  const subscriptions: (() => void)[] = [];

  const halt = (reason: Halt): void =>
    haltListeners.forEach((listener) => listener(reason));

  function fault(cause: string): void {
    notices.alert("fault", { text: () => t("fault", { cause }) });
    halt("fault");
  }

  function moveOn(): void {
    setWaiting(false);
    notices.forget("step");
    notices.alert("fault");
  }

  function hear(commit: Commit): void {
    if (options.isOver?.(commit.state)) return options.onExit?.("end");
    batch(() => {
      moveOn();
      setState(commit.state);
      if (!isTranslating) setPosition({});
      for (const listener of commitListeners) listener(commit);
    });
  }

  function settle(result: Settled): string | undefined {
    if (result.type === "fault") fault(result.fault.message);
    return result.type === "refused" ? result.reason : undefined;
  }

  function send(input: Input): string | undefined {
    const current = playthrough();
    if (!current || waiting()) return undefined;
    const from = current.state;
    const result = current.send(input);
    if (!(result instanceof Promise)) return settle(result);

    const isStillThere = (): boolean => playthrough()?.state === from;
    let download: Promise<Settled> | undefined = result;
    setWaiting(true);
    notices.attempt("step", async () => {
      if (!download) return isStillThere() && send(input);
      try {
        const settled = await download;
        if (isStillThere()) settle(settled);
      } catch (error) {
        if (!isStillThere()) return;
        halt("download");
        throw error;
      } finally {
        download = undefined;
        if (isStillThere()) setWaiting(false);
      }
    });
    return undefined;
  }

  function close(): void {
    for (const stop of subscriptions.splice(0)) stop();
    setWaiting(false);
    notices.forget("step");
    setPlaythrough();
  }

  return {
    playthrough,
    state: () => state()!,
    options: () => options,
    waiting,
    open: (story, history, next = {}) =>
      batch(() => {
        close();
        options = next;
        const opened = new Playthrough(story, history[0]!.state);
        if (!options.isOver) subscriptions.push(journal.follow(opened));
        subscriptions.push(opened.subscribe(hear));
        setPlaythrough(opened);
        opened.restore(history);
      }),
    translate(story, history) {
      isTranslating = true;
      playthrough()!.restore(history, story);
      isTranslating = false;
    },
    position,
    close,
    send,
    fault,
    onCommit: (listener) => void commitListeners.push(listener),
    onHalt: (listener) => void haltListeners.push(listener),
  };
}
