import { For, Show, type JSX } from "solid-js";
import { loadCatalogue, site } from "../../delivery/index.ts";
import type { PageProps } from "../../system/config.ts";
import { useSurroundings } from "../context.ts";
import { fetched } from "../fetched.ts";
import { t } from "../strings/index.ts";
import { Page } from "./page.tsx";

export function Credits(props: PageProps): JSX.Element {
  const { story } = useSurroundings();
  const catalogue = fetched("catalogue", loadCatalogue);
  return (
    <Page system={props.system} name="credits">
      <div
        class="panel-body credits"
        role="region"
        aria-label={t("credits")}
        tabindex="0"
      >
        <h2>{story().game.title}</h2>
        <Show when={site.settings.author}>
          {(author) => (
            <p class="title-author">{t("byAuthor", { author: author() })}</p>
          )}
        </Show>
        <For each={catalogue()?.credits}>
          {(line) => <p dir="auto">{line}</p>}
        </For>
        <small>{t("madeWith")}</small>
      </div>
    </Page>
  );
}
