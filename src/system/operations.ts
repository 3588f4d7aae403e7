import { batch, createSignal, onMount } from "solid-js";
import type { Moment } from "../story/playthrough.ts";
import { hasSaves, isMetaOlder, readMetaVars } from "../saves/storage/store.ts";
import type { Screen } from "../story/screen.ts";
import { begin, type State } from "../story/state.ts";
import { ADVANCE } from "../story/step.ts";
import { own } from "../story/values.ts";
import type { Core } from "./core.ts";
import type { PlayOptions } from "./session.ts";
import type { GameSystem, StartOptions } from "./system-handle.ts";
import { isBase } from "./mode.ts";
import { modes } from "./modes.ts";

type Opening = Omit<StartOptions, "at"> &
  Pick<PlayOptions, "isOver"> & { at?: string; scenery?: Screen };

/** The handle that screens get, and what only the system's own screens may do. */
export interface Operations extends GameSystem {
  start(options?: Opening): void;
  /** Shows the game at the last moment of a history, in place of the whole stack. */
  resume(history: readonly Moment[], options?: PlayOptions): void;
  /** Goes to a page, or calls an overlay. */
  open(name: string): void;
  /** What Escape and the browser's Back do. */
  close(): void;
}

export interface ScreenLoader {
  has(name: string): boolean;
  load(name: string): Promise<unknown>;
  /** Downloads what is wanted once the first line is on screen. */
  preload(): Promise<unknown>;
}

/** `?seed=7` makes a new game repeatable, for tests and bug reports. */
function newSeed(): number {
  const asked = /[?&]seed=(\d{1,10})\b/.exec(location.search)?.[1];
  return asked ? Number(asked) : crypto.getRandomValues(new Uint32Array(1))[0]!;
}

export function createOperations(
  core: Core,
  screens: ScreenLoader,
): Operations {
  const { stack, session, notices } = core;
  // The prerendered title cannot know of saves, and the first render must match it.
  const [savesAtStart, setSavesAtStart] = createSignal(false);
  onMount(() => setSavesAtStart(hasSaves(core.store)));
  let moves = 0;
  /** The functions given as `onExit`, by the names that stand for them in saves. */
  const exits = new Map<string, (ending: string) => void>();

  /** A mode opens only with its screen at hand, and only if the player has not gone elsewhere meanwhile. */
  function enter(name: string, show: () => void): void {
    const move = ++moves;
    notices.forget("screen");
    const language = name === "game" && core.languageArriving();
    if (screens.has(name) && !language) return batch(show);
    notices.attempt("screen", async () => {
      await Promise.all([screens.load(name), language]);
      if (move === moves) batch(show);
    });
  }

  function dialog(name: string, props?: object): Promise<unknown> {
    stack.check(name);
    return new Promise((answer) =>
      enter(name, () => answer(stack.push(name, props))),
    );
  }

  function goto(page: string): void {
    if (page === "game" && !session.playthrough())
      throw new Error("No game is open. Use start or load.");
    enter(page, () => {
      stack.replace(page);
      if (page !== "game") session.close();
    });
  }

  function play(history: readonly Moment[], options?: PlayOptions): void {
    session.open(core.story(), history, {
      ...options,
      onExit(ending) {
        const { onExit } = session.state();
        const page = typeof onExit === "object" ? own(onExit, ending) : onExit;
        goto("title");
        if (page?.startsWith("#")) exits.get(page)?.(ending);
        else if (page) goto(page);
      },
    });
    stack.replace("game");
  }

  function start(opening: Opening = {}): void {
    if (isMetaOlder(core.store, core.story().game))
      core.withDeferred("start", () => startNow(opening));
    else startNow(opening);
  }

  function startNow({
    at,
    args = {},
    scenery,
    onExit,
    ...options
  }: Opening): void {
    const { game } = core.story();
    const [file, section] = at?.normalize().split("#") ?? [];
    const entry = { file: file || game.start, section };
    const vars = readMetaVars(core.store);
    for (const [name, value] of Object.entries(args))
      vars[own(game.vars, name) ? name : `${entry.file}:${name}`] = value;

    enter("game", () => {
      const state = begin(game, { seed: newSeed(), vars, entry });
      const exit = typeof onExit === "function" ? `#${Math.random()}` : onExit;
      if (typeof onExit === "function")
        exits.set(exit as string, onExit as (ending: string) => void);
      const screen = scenery ?? state.screen;
      play(
        [{ state: { ...state, screen, onExit: exit as State["onExit"] } }],
        options,
      );
      session.send(ADVANCE);
    });
  }

  // A story that faults before its first line has no good line to stay on.
  session.onHalt((reason) => {
    if (reason === "fault" && session.state().rest.type === "start")
      goto("title");
  });

  return {
    settings: core.settings,
    call: (name) => dialog(name),
    dialog,
    open: (name) => (isBase(modes[name]!) ? goto(name) : void dialog(name)),
    back: (answer) => void stack.pop(answer),
    close() {
      moves++;
      if (!stack.pop() && stack.base().kind === "page") goto("title");
    },
    goto,
    start,
    resume: (history, options) => enter("game", () => play(history, options)),
    load: (slot) =>
      core.withDeferred("load", (deferred) => deferred.load(slot)),
    slots: () => core.deferred()?.slots() ?? [],
    quit: () =>
      core.withDeferred("quit", (deferred) => {
        deferred.autosave();
        goto("title");
      }),
    canContinue: () =>
      core.deferred() ? core.deferred()!.slots().length > 0 : savesAtStart(),
  };
}
