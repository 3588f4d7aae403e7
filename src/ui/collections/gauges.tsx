import { For, Show, type JSX } from "solid-js";
import type { Meter } from "../../delivery/collections.ts";
import type { GameProps } from "../../system/config.ts";
import { Indicator } from "./indicator.tsx";
import { MeterView, useMeters } from "./meter.tsx";

/** The meters of the HUD. */
export function Gauges(props: GameProps): JSX.Element {
  const meters = useMeters("gauges");
  const shown = (): Meter[] => meters().filter(({ hud }) => hud);
  return (
    <Show when={shown().length > 0}>
      <Indicator opens="status" {...props}>
        <span class="gauges" aria-live="polite" aria-atomic="true">
          <For each={shown()}>{(meter) => <MeterView meter={meter} />}</For>
        </span>
      </Indicator>
    </Show>
  );
}
