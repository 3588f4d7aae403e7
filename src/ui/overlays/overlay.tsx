import { onCleanup, onMount, Show, type JSX } from "solid-js";
import type { OpenMode } from "../../system/mode-stack.ts";
import { Alerts } from "../alerts.tsx";
import { useRuntime } from "../context.ts";
import { modeTitle } from "../../system/modes.ts";
import { t } from "../../locale/first-words.ts";
import "./overlay.css";

function titleOf({ name, props }: OpenMode): string {
  const given = props as { title?: string; question?: string } | undefined;
  return (
    (name === "confirm" ? given?.question : given?.title) ?? modeTitle(name)
  );
}

/** The frame of every overlay and dialog. The browser keeps the focus inside it, and gives it back afterwards. */
export function Overlay(props: {
  mode: OpenMode;
  isTop: boolean;
  children: JSX.Element;
}): JSX.Element {
  const { system } = useRuntime();
  let dialog!: HTMLDialogElement;
  let pressed: EventTarget | null = null;
  onMount(() => dialog.showModal());
  onCleanup(() => dialog.close());

  return (
    <dialog
      ref={dialog}
      class="overlay"
      data-mode={props.mode.name}
      data-kind={props.mode.kind}
      aria-label={titleOf(props.mode)}
      // Android's Back closes a dialog without a word to the history.
      onClose={() => props.isTop && system.back()}
      onPointerDown={({ target }) => (pressed = target)}
      onClick={({ target }) =>
        target === dialog && pressed === dialog && system.back()
      }
    >
      <div class="sheet panel">
        <header>
          <h2>{titleOf(props.mode)}</h2>
          <Show when={props.mode.name !== "confirm"}>
            <button class="button" onClick={() => system.back()}>
              {t("close")}
            </button>
          </Show>
        </header>
        <div class="panel-body scrolls">{props.children}</div>
      </div>
      <Alerts hidden={!props.isTop} />
    </dialog>
  );
}
