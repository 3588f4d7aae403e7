import { For, type JSX } from "solid-js";
import { config } from "../../delivery/index.ts";
import type { GameProps } from "../../system/config.ts";
import { listedIn } from "../../system/modes.ts";
import { useSurroundings } from "../context.ts";
import { DownloadNote } from "../pages/offline-notes.tsx";
import { t, translated } from "../strings/index.ts";

const ACTIONS = ["quickSave", "quickLoad", "nextChoice", "hide"] as const;
const OVERLAYS = ["save", "load", "backlog", "settings"] as const;

/** Every action has a button here or on the toolbar, for players with no keyboard. */
export function Menu(props: GameProps): JSX.Element {
  const { actions, late } = useSurroundings();

  async function leave(): Promise<void> {
    const { system } = props;
    const question = t(late()!.canSave() ? "menu.leave" : "menu.leaveUnsaved");
    if (await system.dialog("confirm", { question, yes: t("menu.leaveYes") }))
      system.quit();
  }

  return (
    <div class="menu" data-grid>
      <For each={OVERLAYS}>
        {(name) => (
          <button class="button" onClick={() => props.system.call(name)}>
            {t(name)}
          </button>
        )}
      </For>
      <For each={ACTIONS}>
        {(action) => (
          <button
            class="button"
            onClick={() => {
              props.system.back();
              actions.perform(action);
            }}
          >
            {t(`menu.${action}`)}
          </button>
        )}
      </For>
      <For each={listedIn("menu", config)}>
        {({ name, title }) => (
          <button class="button" onClick={() => props.system.call(name)}>
            {translated(`mode.${name}`, title)}
          </button>
        )}
      </For>
      <button class="button primary wide" onClick={leave}>
        {t("toTitle")}
      </button>
      <DownloadNote />
    </div>
  );
}
