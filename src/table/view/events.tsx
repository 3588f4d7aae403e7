import { createMemo, For, on, type JSX } from "solid-js";
import { Dialog } from "./dialog.tsx";
import type { Seat } from "./seat.ts";
import { words } from "./words.ts";

const KEPT_LINES = 60;

type Line = { text: string };

/** The last things that happened, in words. It starts afresh after a load or Back, and for the next player at a shared device. */
export function createLog({ state, perspective }: Seat): () => Line[] {
  let last: { steps: number; viewer?: string } | undefined;

  return createMemo(
    on(perspective, (now, _, earlier: Line[] = []) => {
      const { steps, log } = state();
      const goesOn = last?.steps === steps - 1 && last.viewer === now.viewer;
      last = { steps, viewer: now.viewer };
      const added = (steps === 0 ? [] : log.slice(-2 * KEPT_LINES))
        .flatMap((event) => now.narrate(event) ?? [])
        .map((text) => ({ text }));
      return [...(goesOn ? earlier : []), ...added].slice(-KEPT_LINES);
    }),
  );
}

export function Events(props: { lines: Line[] }): JSX.Element {
  return (
    <div class="table-events" role="log" aria-label={words("table.events")}>
      <For each={props.lines.slice(-12)}>{({ text }) => <p>{text}</p>}</For>
    </div>
  );
}

/** The whole log, newest first, for a screen that has room for only its last line. */
export function LogDialog(props: {
  lines: Line[];
  onClose(): void;
}): JSX.Element {
  return (
    <Dialog title={words("table.events")} onClose={props.onClose}>
      <ol
        class="table-log"
        reversed
        tabindex="0"
        aria-label={words("table.events")}
      >
        <For each={props.lines.toReversed()}>
          {({ text }) => <li>{text}</li>}
        </For>
      </ol>
    </Dialog>
  );
}
