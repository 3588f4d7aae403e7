import { Show, type JSX } from "solid-js";
import { pageWords } from "../../locale/words.ts";
import "./notice.css";

export function Notice(): JSX.Element {
  return (
    <Show when={pageWords()["titleScreen.notice"]}>
      {(text) => (
        <p class="notice" role="note" dir="auto">
          {text()}
        </p>
      )}
    </Show>
  );
}
