import { For, type JSX } from "solid-js";
import { config } from "../../delivery/index.ts";
import { bindings } from "../../system/input/actions.ts";
import type { Action } from "../../system/input/bindings.ts";
import { Icon } from "../icon.tsx";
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

const PAD_ICON =
  "M7 7h10q4 0 5 8 0 3-3 3l-4-3H9l-4 3q-3 0-3-3 1-8 5-8M6 11h4M8 9v4M16 11h1";

/** Keys and a gamepad's buttons go by what is printed on them. */
function inputName(input: string): JSX.Element {
  const key = `input.${input}`;
  if (key in ENGLISH) return t(key as StringKey);
  if (!input.startsWith("pad-")) return input;
  return (
    <>
      <Icon path={PAD_ICON} />
      {/* A screen reader names it in the player's language. */}
      <span class="spoken">🎮</span>
      {input.slice("pad-".length).toUpperCase()}
    </>
  );
}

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
