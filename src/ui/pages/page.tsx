import { onMount, type JSX } from "solid-js";
import type { PageProps } from "../../system/config.ts";
import { modeTitle } from "../../system/modes.ts";
import { t } from "../../locale/first-words.ts";

/** The frame of a page that leads back to the title. */
export function Page(
  props: PageProps & { name: string; children: JSX.Element },
): JSX.Element {
  let heading!: HTMLHeadingElement;
  onMount(() => heading.focus());
  return (
    <div class="layer page overlay" data-mode={props.name}>
      <div class="sheet panel">
        <header>
          <h1 ref={heading} tabindex="-1">
            {modeTitle(props.name)}
          </h1>
          <button class="button" onClick={() => props.system.goto("title")}>
            {t("toTitle")}
          </button>
        </header>
        <div
          class="panel-body scrolls"
          role="region"
          aria-label={modeTitle(props.name)}
          tabindex="0"
        >
          {props.children}
        </div>
      </div>
    </div>
  );
}
