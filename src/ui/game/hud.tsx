import { ErrorBoundary, For, Show, type JSX } from "solid-js";
import type { GameProps, Lazy } from "../../system/config.ts";
import { modes } from "../../system/modes.ts";
import { useRuntime } from "../context.ts";
import { fetched } from "../fetched.ts";
import { AnnounceEarned, Bag, Gauges } from "../collections/optional.ts";
import { t } from "../../locale/first-words.ts";
import "./hud.css";
import { Dynamic } from "../dynamic.tsx";

/** What floats over the game: the bag and the meters, the modes of the kind `hud`, toasts, and the wait for a picture. */
export function Hud(props: GameProps): JSX.Element {
  const { stage, notices } = useRuntime();
  const displays = Object.entries(modes).flatMap(([name, mode]) =>
    mode.kind === "hud" ? fetched(name, mode.component as Lazy<GameProps>) : [],
  );

  function report({ message: cause }: Error): undefined {
    queueMicrotask(() =>
      notices.alert("screen", { text: () => t("screenFailed", { cause }) }),
    );
  }

  return (
    <div class="hud">
      {Bag && <Bag {...props} />}
      {Gauges && <Gauges {...props} />}
      {AnnounceEarned && <AnnounceEarned />}
      <For each={displays}>
        {(display) => (
          <ErrorBoundary fallback={(error) => report(error)}>
            <Dynamic component={display()?.default} {...props} />
          </ErrorBoundary>
        )}
      </For>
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
