// The Story app of Astro's dev toolbar.
import type { DevToolbarApp } from "astro";
import { createSignal, Show } from "solid-js";
import { render } from "solid-js/web";
import { Panel } from "./panel.tsx";
import styles from "./panel.css?inline";

const app: DevToolbarApp = {
  init(canvas, events) {
    const [open, setOpen] = createSignal(false);
    events.onToggled(({ state }) => setOpen(state));
    const holder = canvas.appendChild(document.createElement("div"));
    // The game would take what is typed here for its own keys. Escape closes the app.
    holder.addEventListener("keydown", (event) => event.stopPropagation());
    render(
      () => (
        <Show when={open()}>
          <style>{styles}</style>
          <Panel />
        </Show>
      ),
      holder,
    );
  },
};

export default app;
