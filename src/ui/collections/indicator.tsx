import { Show, type JSX } from "solid-js";
import type { GameProps } from "../../system/config.ts";
import { useRuntime } from "../context.ts";
import { openOverStory } from "./open-over-story.ts";
import "./indicator.css";

/** A button of the HUD, which opens a screen. A table and an ending have no use for it. */
export function Indicator(
  props: GameProps & { opens: string; children: JSX.Element },
): JSX.Element {
  const { system } = useRuntime();
  return (
    <Show when={!/table|ending/.test(props.narrative.rest().type)}>
      <button
        class="indicator"
        data-action={props.opens}
        aria-haspopup="dialog"
        onClick={() => openOverStory(system, props.opens)}
      >
        {props.children}
      </button>
    </Show>
  );
}
