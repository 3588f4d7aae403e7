import { For, onMount, Show, type JSX } from "solid-js";
import { config, site } from "../../delivery/index.ts";
import type { PageProps } from "../../system/config.ts";
import { listedIn } from "../../system/modes.ts";
import { useSurroundings } from "../context.ts";
import { hasLanguages, LanguageSelect } from "../language-select.tsx";
import { t, translated } from "../strings/index.ts";

export function Title(props: PageProps): JSX.Element {
  const { story } = useSurroundings();
  let heading!: HTMLHeadingElement;
  // Focusing takes a layout, which is wasted when Start was pressed before the scripts came.
  onMount(() =>
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) heading.focus();
    }),
  );

  const open = (name: string): unknown =>
    config.modes?.[name]?.kind === "page"
      ? props.system.goto(name)
      : props.system.call(name);

  return (
    <div class="layer page title">
      <div class="sheet title-card">
        <h1 ref={heading} tabindex="-1">
          {story().game.title}
        </h1>
        <Show when={site.settings.author}>
          {(author) => (
            <p class="title-author">{t("byAuthor", { author: author() })}</p>
          )}
        </Show>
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
          <For each={["load", "settings"] as const}>
            {(name) => (
              <button
                class="button"
                data-action={name}
                onClick={() => props.system.call(name)}
              >
                {t(name)}
              </button>
            )}
          </For>
          <For each={["extras", "credits"] as const}>
            {(name) => (
              <button class="button" onClick={() => props.system.goto(name)}>
                {t(name)}
              </button>
            )}
          </For>
          <For each={listedIn("title", config)}>
            {({ name, title }) => (
              <button class="button" onClick={() => open(name)}>
                {translated(`mode.${name}`, title)}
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
