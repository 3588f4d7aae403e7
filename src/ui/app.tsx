import {
  catchError,
  createComponent,
  createEffect,
  createMemo,
  For,
  onCleanup,
  onMount,
  Show,
  untrack,
  type JSX,
} from "solid-js";
import { isServer, NoHydration } from "solid-js/web";
import { repeatEarlyClick } from "../delivery/early-click.ts";
import { site } from "../delivery/index.ts";
import { followBrowserBack } from "../system/input/browser-back.ts";
import { exposeToTests } from "../system/inspection.ts";
import { listenToKeyboard } from "../system/input/keyboard.ts";
import type { OpenMode } from "../system/mode-stack.ts";
import { listenToPointer } from "../system/input/pointer.ts";
import { setTextTheme } from "../text/text.tsx";
import { Alerts } from "./alerts.tsx";
import { followAppearance } from "./appearance.ts";
import { Backdrop } from "./backdrop.tsx";
import { RuntimeContext } from "./context.ts";
import { StoryLog } from "./game/story-log.tsx";
import { startRuntime } from "./screens.ts";
import { t } from "../locale/first-words.ts";
import { Dynamic } from "./dynamic.tsx";

/** The one island: the stage, the base mode, and whatever lies over it. */
export function App(): JSX.Element {
  const runtime = startRuntime();
  const { stack, system, narrative, views, screen, notices } = runtime;
  const base = createMemo(stack.base);
  const inGame = createMemo(() => base().kind === "game");
  const picture = (): HTMLElement | undefined =>
    (runtime.stage() ?? runtime.standIn())?.element;
  let root!: HTMLElement;

  setTextTheme({
    styles: site.settings.styles,
    component: (file, name) => views()?.sceneComponent(file, name),
  });
  followAppearance(runtime.settings);
  // A player who has started no longer needs the title's picture, whose download would delay the story's.
  createEffect(() => {
    const image =
      inGame() && root.querySelector<HTMLImageElement>(".backdrop img");
    if (!image || image.complete) return;
    const { src } = image;
    image.removeAttribute("src");
    onCleanup(() => (image.src = src));
  });
  onMount(() => {
    // A title of the game's own has yet to be fetched.
    system.goto("title");
    exposeToTests(root, runtime.session);
    if (import.meta.env.DEV)
      void import("../system/dev-host.ts").then((dev) => dev.connect(runtime));
    repeatEarlyClick();
    listenToKeyboard(runtime.actions);
    listenToPointer(root, runtime.actions);
    followBrowserBack(
      () => stack.modes().length - (/^(title|game)$/.test(base().name) ? 1 : 0),
      system.close,
    );
  });

  /** A screen of the game's own that throws is closed, so that it cannot take the page with it. */
  function draw(mode: OpenMode): JSX.Element {
    const handles = mode.kind.startsWith("game")
      ? { system, narrative }
      : { system };
    return catchError(
      () =>
        untrack(() =>
          createComponent(screen(mode.name)!, {
            ...mode.props,
            ...handles,
          } as never),
        ),
      (error) => {
        if (import.meta.env.DEV) reportError(error);
        const cause = error.message;
        queueMicrotask(() => {
          notices.alert("screen", { text: () => t("screenFailed", { cause }) });
          if (mode.kind === "game") system.quit();
          else if (stack.top() === mode) system.close();
        });
      },
    );
  }

  return (
    <RuntimeContext.Provider value={runtime}>
      <main
        ref={root}
        style={
          site.settings.pixelArt
            ? { "image-rendering": "pixelated" }
            : undefined
        }
      >
        <div class="layer stage-frame" hidden={!inGame()}>
          {picture()}
        </div>
        <div class="layer backdrop" hidden={inGame() && !!picture()}>
          {/* It never changes, so the page's scripts need not know how to draw it. */}
          <NoHydration>{isServer && <Backdrop />}</NoHydration>
        </div>
        <Show when={screen(base().name) && base()} keyed>
          {draw}
        </Show>
        <Show when={base().name === "title"}>
          <Dynamic component={views()?.OfflineNotes} />
        </Show>
        <Show when={inGame()}>
          <h1 class="spoken">{runtime.story().game.title}</h1>
        </Show>
        <StoryLog narrative={inGame() ? narrative : undefined} />
        <Alerts hidden={stack.modes().length > 1} />
        <For each={stack.modes().slice(1)}>
          {(mode) =>
            createComponent(views()!.Overlay, {
              mode,
              get isTop() {
                return stack.top() === mode;
              },
              get children() {
                return draw(mode);
              },
            })
          }
        </For>
      </main>
    </RuntimeContext.Provider>
  );
}

// For src/island.
if (isServer) Object.assign(App, { isGame: true });
