// Downloads and holds the component of each mode.
import { createMemo, createSignal, on } from "solid-js";
import { createRuntime } from "../system/create-runtime.ts";
import { modes } from "../system/modes.ts";
import type { ScreenLoader } from "../system/operations.ts";
import type { Runtime } from "../system/runtime.ts";
import type { ScreenComponent, RuntimeWithScreens, Views } from "./context.ts";
import { GameView } from "./game/game-view.tsx";
import { Title } from "./pages/title.tsx";

const IN_THE_PAGE: Record<string, ScreenComponent> = {
  title: Title,
  game: GameView,
};

export function startRuntime(): RuntimeWithScreens {
  const [loaded, setLoaded] = createSignal<Record<string, ScreenComponent>>({});
  let createViews: (runtime: Runtime) => Views;

  const screen = (name: string): ScreenComponent | undefined =>
    modes[name]?.component ? loaded()[name] : IN_THE_PAGE[name];

  async function download(name: string): Promise<void> {
    const module = !screen(name) && (await modes[name]?.component?.());
    if (module) setLoaded((others) => ({ ...others, [name]: module.default }));
  }

  // Any other screen needs the deferred code too, if only for its frame and its words.
  const loader: ScreenLoader = {
    has: (name) => !!screen(name) && (name in IN_THE_PAGE || !!views()),
    load: (name) =>
      Promise.all([
        download(name),
        name in IN_THE_PAGE || runtime.fetchDeferred(),
      ]),
    preload: () =>
      Promise.all([
        import("./deferred-views.ts").then(
          (it) => (createViews = it.createViews),
        ),
        ...Object.keys(modes).map(
          (name) => modes[name]!.preload && download(name),
        ),
      ]),
  };
  const runtime = createRuntime(loader);
  const views = createMemo(
    on(runtime.deferred, (here) => here && createViews(runtime)),
  );
  return { ...runtime, screen, views };
}
