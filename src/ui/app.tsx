import {
  catchError,
  createComponent,
  createMemo,
  For,
  onMount,
  Show,
  untrack,
  type JSX,
} from "solid-js";
import { Dynamic } from "solid-js/web";
import { repeatEarlyClick } from "../delivery/early-click.ts";
import { site } from "../delivery/index.ts";
import { followBrowserBack } from "../system/input/browser-back.ts";
import { exposeToTests } from "../system/inspection.ts";
import { listenToKeyboard } from "../system/input/keyboard.ts";
import type { OpenMode } from "../system/mode-stack.ts";
import { listenToPointer } from "../system/input/pointer.ts";
import { createShell } from "../system/shell.ts";
import { setTextTheme } from "../text/text.tsx";
import { Alerts } from "./alerts.tsx";
import { followAppearance } from "./appearance.ts";
import { Backdrop } from "./backdrop.tsx";
import { SurroundingsContext } from "./context.ts";
import { StoryLog } from "./game/story-log.tsx";
import { createScreens } from "./screens.ts";
import { t } from "./strings/index.ts";

/** The one island: the stage, the base mode, and whatever lies over it. */
export function App(): JSX.Element {
  const screens = createScreens(
    () => shell.late()?.views.screens,
    () => shell.fetchLate(),
  );
  const shell = createShell(screens);
  const { stack, system, narrative, late, notices } = shell;
  const base = createMemo(stack.base);
  const inGame = createMemo(() => base().kind === "game");
  let root!: HTMLElement;

  setTextTheme({
    styles: site.settings.styles,
    component: (file, name) => late()?.views.inlineComponent(file, name),
  });
  followAppearance(shell.settings);
  onMount(() => {
    // A title of the game's own has yet to be fetched.
    system.goto("title");
    exposeToTests(root, shell.session);
    if (import.meta.env.DEV)
      void import("../system/dev-host.ts").then((dev) => dev.connect(shell));
    repeatEarlyClick();
    listenToKeyboard(shell.actions);
    listenToPointer(root, shell.actions);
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
          createComponent(screens.get(mode.name), {
            ...mode.props,
            ...handles,
          } as never),
        ),
      ({ message: cause }) =>
        queueMicrotask(() => {
          notices.alert("screen", { text: () => t("screenFailed", { cause }) });
          if (mode.kind === "game") system.quit();
          else if (stack.top() === mode) system.close();
        }),
    );
  }

  return (
    <SurroundingsContext.Provider value={shell}>
      <main ref={root}>
        <div class="layer stage-frame" hidden={!inGame()}>
          {shell.stage()?.element}
        </div>
        <Show when={!(inGame() && shell.stage())}>
          <Backdrop />
        </Show>
        <Show when={screens.has(base().name) && base()} keyed>
          {draw}
        </Show>
        <Show when={base().name === "title"}>
          <Dynamic component={late()?.views.OfflineNotes} />
        </Show>
        <Show when={inGame()}>
          <h1 class="spoken">{shell.story().game.title}</h1>
        </Show>
        <StoryLog narrative={inGame() ? narrative : undefined} />
        <Alerts hidden={stack.modes().length > 1} />
        <For each={stack.modes().slice(1)}>
          {(mode) =>
            createComponent(late()!.views.Overlay, {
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
    </SurroundingsContext.Provider>
  );
}
