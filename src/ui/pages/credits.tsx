import { For, Show, type JSX } from "solid-js";
import { loadCatalogue, site } from "../../delivery/index.ts";
import type { PageProps } from "../../system/config.ts";
import { useRuntime } from "../context.ts";
import { fetched } from "../fetched.ts";
import { Page } from "./page.tsx";
import { defineWords } from "../../locale/words.ts";
import { t } from "../../locale/first-words.ts";
import "./credits.css";

export default function Credits(props: PageProps): JSX.Element {
  const { story } = useRuntime();
  const catalogue = fetched("catalogue", loadCatalogue);
  return (
    <Page system={props.system} name="credits">
      <div class="credits">
        <h2>{story().game.title}</h2>
        <Show when={site.settings.author}>
          {(author) => (
            <p class="title-author">{t("byAuthor", { author: author() })}</p>
          )}
        </Show>
        <For each={catalogue()?.credits}>
          {(line) => <p dir="auto">{line}</p>}
        </For>
        <small>{words("madeWith")}</small>
      </div>
    </Page>
  );
}

const words = defineWords({
  en: { madeWith: "Made with Paperstage" },
  ja: { madeWith: "Paperstage で制作" },
  zh: { madeWith: "使用 Paperstage 制作" },
  fr: { madeWith: "Créé avec Paperstage" },
  es: { madeWith: "Hecho con Paperstage" },
  de: { madeWith: "Erstellt mit Paperstage" },
  ar: { madeWith: "صُنعت باستخدام Paperstage" },
});
