import { Show, type JSX } from "solid-js";
import { carriedItems } from "../../delivery/collections.ts";
import type { GameProps } from "../../system/config.ts";
import { modeTitle } from "../../system/modes.ts";
import { useRuntime } from "../context.ts";
import { Icon } from "../icon.tsx";
import { useCollections } from "./entries.tsx";
import { Indicator } from "./indicator.tsx";

const SATCHEL = "M4 8h16v12H4zM4 11l8 3 8-3M12 14v2M9 8V6a3 3 0 0 1 6 0v2";

/** Opens the inventory, from the first item on. */
export function Bag(props: GameProps): JSX.Element {
  const { session } = useRuntime();
  const collections = useCollections("bag");
  const count = (): number =>
    collections()
      ? carriedItems(collections()!, session.state().vars).length
      : 0;
  return (
    <Show when={count() > 0}>
      <Indicator opens="inventory" {...props}>
        <Icon path={SATCHEL} />
        <span class="spoken">{modeTitle("inventory")}</span>
        <Show when={count()} keyed>
          {(now) => (
            <b class="indicator-count" aria-hidden="true">
              {now}
            </b>
          )}
        </Show>
      </Indicator>
    </Show>
  );
}
