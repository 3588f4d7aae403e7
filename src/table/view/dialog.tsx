import { createUniqueId, onCleanup, onMount, type JSX } from "solid-js";
import { useSeat } from "./seat.ts";
import { words } from "./words.ts";

/** It covers the table but not the toolbar, so the game can be saved while it is open. */
export function Dialog(props: {
  title: string;
  onClose(): void;
  children: JSX.Element;
}): JSX.Element {
  const seat = useSeat();
  const titleId = createUniqueId();
  const opener = document.activeElement as HTMLElement;
  let dialog!: HTMLDialogElement;

  onMount(() => {
    // Under another overlay, as after a load, the focus is not ours to take.
    if (!dialog.closest("[inert]"))
      dialog
        .querySelector<HTMLElement>("input, button:not([tabindex])")!
        .focus();
  });
  onCleanup(() =>
    queueMicrotask(() => {
      if (opener.closest(".table")) opener.focus();
    }),
  );

  return (
    <div
      class="table-shade"
      onClick={(event) =>
        event.target === event.currentTarget && props.onClose()
      }
    >
      <dialog
        ref={dialog}
        class="table-dialog sheet"
        open
        aria-labelledby={titleId}
      >
        <div class="scrolls">
          <h2 id={titleId}>{props.title}</h2>
          {props.children}
          <p class="table-prompt" role="status" data-refused>
            {seat.notice()}
          </p>
        </div>
        <button
          class="table-close"
          aria-label={words("table.close")}
          onClick={() => props.onClose()}
        >
          ×
        </button>
      </dialog>
    </div>
  );
}
