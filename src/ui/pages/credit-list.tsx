import { For, Show, type JSX } from "solid-js";
import { site } from "../../delivery/index.ts";
import { t } from "../../locale/first-words.ts";
import { defineWords } from "../../locale/words.ts";
import { useRuntime } from "../context.ts";
import "./credits.css";

export function CreditList(props: { lines?: string[] }): JSX.Element {
  const { story } = useRuntime();
  return (
    <div class="credits">
      <h2>{story().game.title}</h2>
      <Show when={site.settings.author}>
        {(author) => (
          <p class="title-author">{t("byAuthor", { author: author() })}</p>
        )}
      </Show>
      <For each={props.lines}>{(line) => <p dir="auto">{line}</p>}</For>
      <small>{words("madeWith")}</small>
    </div>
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
