import { createContext, useContext, type Component, type JSX } from "solid-js";
import type { Runtime } from "../system/runtime.ts";
import type { SceneComponent } from "../delivery/components.ts";
import type { Rest } from "../story/state.ts";
import type { OpenMode } from "../system/mode-stack.ts";
import type { GameProps } from "../system/config.ts";
import type { Narrative, BacklogEntry } from "../system/narrative-handle.ts";

/** Each screen's own props are checked where it is declared. */
export type ScreenComponent = Component<never>;

export type QuestionView = Component<{ rest: never; narrative: Narrative }>;

/** The pieces of the page that arrive after the first line. */
export interface Views {
  Activity: Component;
  Hud: Component<GameProps>;
  OfflineNotes: Component;
  Overlay: Component<{ mode: OpenMode; isTop: boolean; children: JSX.Element }>;
  /** For a rest that the first page would show more plainly. */
  questionFor(rest: Rest): QuestionView | undefined;
  withReplies?(
    narrative: Narrative,
  ): Pick<BacklogEntry, "message" | "answer">[] | undefined;
  /** Reactive: undefined until the scene's code has arrived. */
  sceneComponent(file: string, name: string): SceneComponent | undefined;
}

export interface RuntimeWithScreens extends Runtime {
  /** Reactive: undefined until it has been downloaded. */
  screen(name: string): ScreenComponent | undefined;
  views(): Views | undefined;
}

export const RuntimeContext = createContext<RuntimeWithScreens>();

/** What a built-in screen has besides the props that a game's own would get. */
export const useRuntime = (): RuntimeWithScreens => useContext(RuntimeContext)!;
