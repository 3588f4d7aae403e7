import { For, type JSX } from "solid-js";
import { config } from "../../delivery/index.ts";
import { bindings } from "../../system/input/actions.ts";
import type { Action } from "../../system/input/bindings.ts";
import { ENGLISH } from "../strings/english.ts";
import { t, translated, type StringKey } from "../strings/index.ts";

const NAMES: Partial<Record<Action, StringKey>> = {
  advance: "action.advance",
  holdSkip: "action.holdSkip",
  nextChoice: "menu.nextChoice",
  hide: "menu.hide",
  quickSave: "menu.quickSave",
  quickLoad: "menu.quickLoad",
  fullScreen: "setting.fullScreen",
};

function nameOf(action: Action): string {
  const name = action.replace("open ", "");
  const mode = config.modes?.[name];
  return mode
    ? translated(`mode.${name}`, mode.title ?? name)
    : t(NAMES[action] ?? (name as StringKey));
}

/** Keys and a gamepad's buttons go by what is printed on them. */
const inputName = (input: string): string =>
  `input.${input}` in ENGLISH ? t(`input.${input}` as StringKey) : input;

/** The game's bindings, so that a player can find them. */
export function Controls(): JSX.Element {
  return (
    <dl class="controls">
      <For each={bindings.filter(([, inputs]) => inputs.length > 0)}>
        {([action, inputs]) => (
          <div>
            <dt>{nameOf(action)}</dt>
            <dd>
              <For each={inputs}>
                {(input) => <kbd>{inputName(input)}</kbd>}
              </For>
            </dd>
          </div>
        )}
      </For>
    </dl>
  );
}
