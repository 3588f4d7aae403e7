import { For, onMount, Show, type JSX } from "solid-js";
import { site } from "../../delivery/index.ts";
import type { PageProps } from "../../system/config.ts";
import { listedIn, modeTitle } from "../../system/modes.ts";
import { useRuntime } from "../context.ts";
import { hasLanguages, LanguageSelect } from "../language-select.tsx";
import { t } from "../../locale/first-words.ts";
import { Logo, Notice } from "./optional.ts";

export function Title(props: PageProps): JSX.Element {
  const { story, system } = useRuntime();
  let heading!: HTMLHeadingElement;
  // Focusing takes a layout, which is wasted when Start was pressed before the scripts came.
  onMount(() =>
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) heading.focus();
    }),
  );

  return (
    <div class="layer page title scrolls">
      <div class="sheet title-card">
        <h1 ref={heading} tabindex="-1">
          {Logo ? <Logo title={story().game.title} /> : story().game.title}
        </h1>
        <Show when={site.settings.author}>
          {(author) => (
            <p class="title-author">{t("byAuthor", { author: author() })}</p>
          )}
        </Show>
        {Notice && <Notice />}
        <nav aria-label={t("menu")} data-grid>
          <button
            class="button primary wide"
            data-action="start"
            onClick={() => props.system.start()}
          >
            {t("start")}
          </button>
          <button
            class="button wide"
            disabled={!props.system.canContinue()}
            onClick={() => props.system.load()}
          >
            {t("continue")}
          </button>
          <For each={listedIn("title")}>
            {(name) => (
              <button
                class="button"
                data-action={name}
                onClick={() => system.open(name)}
              >
                {modeTitle(name)}
              </button>
            )}
          </For>
        </nav>
        <Show when={hasLanguages}>
          <LanguageSelect />
        </Show>
      </div>
    </div>
  );
}
