import { For, Show, type JSX } from "solid-js";
import { useRuntime } from "./context.ts";
import { t } from "../locale/first-words.ts";

/** Only the top layer shows them, because all that lies under a dialog is inert. */
export function Alerts(props: { hidden: boolean }): JSX.Element {
  const { notices } = useRuntime();
  return (
    <div class="alerts">
      <For each={props.hidden ? [] : notices.alerts()}>
        {([kind, { text, action }]) => (
          <div class="row" role="alert">
            <p>{text()}</p>
            <Show when={action}>
              <button class="button primary" onClick={() => action!.run()}>
                {action!.label()}
              </button>
            </Show>
            <button class="button" onClick={() => notices.alert(kind)}>
              {t("dismiss")}
            </button>
          </div>
        )}
      </For>
      <div class="status" role="status">
        <Show when={!props.hidden && notices.status()}>{notices.status()}</Show>
      </div>
    </div>
  );
}
