import { ErrorBoundary, For, Show, type JSX } from "solid-js";
import { Dynamic } from "solid-js/web";
import { config } from "../../delivery/index.ts";
import type { GameProps } from "../../system/config.ts";
import { useSurroundings } from "../context.ts";
import { fetched } from "../fetched.ts";
import { t } from "../strings/index.ts";

/** What floats over the game: the game's own display, toasts, and the wait for a picture. */
export function Hud(props: GameProps): JSX.Element {
  const { stage, notices } = useSurroundings();
  const own = config.screens?.hud && fetched("hud", config.screens.hud);

  function report({ message: cause }: Error): undefined {
    queueMicrotask(() =>
      notices.alert("screen", { text: () => t("screenFailed", { cause }) }),
    );
  }

  return (
    <div class="hud">
      <ErrorBoundary fallback={(error) => report(error)}>
        <Dynamic component={own?.()?.default} {...props} />
      </ErrorBoundary>
      <Show when={stage()?.status() === "loading"}>
        <progress aria-label={t("loading")} />
      </Show>
      <div class="toasts" aria-live="polite">
        <For each={stage()?.toasts()}>
          {(toast) => (
            <div class="toast">
              <p dir="auto">{toast.text}</p>
              <Show when={toast.sticky}>
                <button class="button" onClick={() => stage()!.dismiss(toast)}>
                  {t("dismiss")}
                </button>
              </Show>
            </div>
          )}
        </For>
      </div>
    </div>
  );
}
