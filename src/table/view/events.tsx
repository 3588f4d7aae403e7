import { createMemo, For, on, type JSX } from "solid-js";
import type { TableState } from "../state.ts";
import { useSeat } from "./seat.ts";
import { words } from "./words.ts";

const KEPT_LINES = 12;

/** The last things that happened, in words. It starts afresh after a load or Back, and for the next player at a shared device. */
export function Events(props: { state: TableState }): JSX.Element {
  const { sight } = useSeat();
  let last: { steps: number; viewer?: string } | undefined;

  const lines = createMemo(
    on(sight, (now, _, earlier: { text: string }[] = []) => {
      const { steps, log } = props.state;
      const goesOn = last?.steps === steps - 1 && last.viewer === now.viewer;
      last = { steps, viewer: now.viewer };
      const added = (steps === 0 ? [] : log.slice(-10 * KEPT_LINES))
        .flatMap((event) => now.narrate(event) ?? [])
        .map((text) => ({ text }));
      return [...(goesOn ? earlier : []), ...added].slice(-KEPT_LINES);
    }),
  );

  return (
    <div class="table-events" role="log" aria-label={words("table.events")}>
      <For each={lines()}>{({ text }) => <p>{text}</p>}</For>
    </div>
  );
}
