// Finds the component for a mode: the game's own, or else the default.
import { createSignal, type Component } from "solid-js";
import { config } from "../delivery/index.ts";
import type { Lazy, Screens } from "../system/config.ts";
import type { ScreenLoader } from "../system/operations.ts";
import { GameView } from "./game/game-view.tsx";
import { Title } from "./pages/title.tsx";

/** Each screen's own props are checked where it is declared. */
export type Screen = Component<never>;

export interface ScreenRegistry extends ScreenLoader {
  get(name: string): Screen;
}

const FIRST: Record<string, Screen> = { title: Title, game: GameView };

function replacement(name: string): Lazy<never> | undefined {
  const screen =
    config.screens?.[name as keyof Screens] ?? config.modes?.[name];
  return screen && ("component" in screen ? screen.component : screen);
}

export function createScreens(
  defaults: () => Record<string, Screen> | undefined,
  fetchDefaults: () => Promise<unknown>,
): ScreenRegistry {
  const [own, setOwn] = createSignal<Record<string, Screen>>({});

  const find = (name: string): Screen | undefined =>
    replacement(name) ? own()[name] : (FIRST[name] ?? defaults()?.[name]);
  // The frame of an overlay comes with the default screens.
  const needsFrame = (name: string): boolean => !FIRST[name];

  return {
    get: (name) => find(name)!,
    has: (name) => !!find(name) && !(needsFrame(name) && !defaults()),
    async load(name) {
      const [loaded] = await Promise.all([
        replacement(name)?.(),
        needsFrame(name) && fetchDefaults(),
      ]);
      if (loaded) setOwn((others) => ({ ...others, [name]: loaded.default }));
    },
  };
}
