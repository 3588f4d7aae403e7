import { For, type JSX } from "solid-js";
import type { GameProps } from "../../system/config.ts";
import { isSkipping } from "../../system/narrative.ts";
import { Icon, ICONS } from "../icon.tsx";
import { t } from "../../locale/first-words.ts";

type Tool = keyof typeof ICONS;

export function Toolbar(props: GameProps): JSX.Element {
  function pressed(tool: Tool): boolean | undefined {
    if (tool === "auto") return props.narrative.playMode() === "auto";
    return tool === "skip" ? isSkipping(props.narrative.playMode()) : undefined;
  }

  function use(tool: Tool): void {
    if (tool === "back") props.narrative.back();
    else if (tool === "auto" || tool === "skip")
      props.narrative.setPlayMode(pressed(tool) ? "manual" : tool);
    else void props.system.call(tool);
  }

  return (
    <div class="toolbar">
      <For each={Object.keys(ICONS) as Tool[]}>
        {(tool) => (
          <button
            data-action={tool}
            aria-pressed={pressed(tool)}
            data-idle={
              tool === "back" && !props.narrative.canGoBack() ? "" : undefined
            }
            onClick={(event) => {
              // Safari does not focus a clicked button, and an overlay returns the focus to where it was.
              event.currentTarget.focus();
              use(tool);
            }}
          >
            <Icon path={ICONS[tool]} />
            <span>{t(tool)}</span>
          </button>
        )}
      </For>
    </div>
  );
}
