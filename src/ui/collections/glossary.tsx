import { createMemo, createSignal, For, Show, type JSX } from "solid-js";
import type { Entry } from "../../delivery/collections.ts";
import { gradually } from "../../frames/turns.ts";
import { defineWords } from "../../locale/words.ts";
import { pageLanguage } from "../../system/page-language.ts";
import { useRuntime } from "../context.ts";
import { EntryBody, useCollections } from "./entries.tsx";

/** With `term`, it opens on that entry alone. */
export default function Glossary(props: { term?: string }): JSX.Element {
  const { deferred } = useRuntime();
  const collections = useCollections("glossary");
  const [showsAll, setShowsAll] = createSignal(false);
  const only = (): string | undefined => (showsAll() ? undefined : props.term);
  const entries = (): [string, Entry][] =>
    Object.entries(collections()?.glossary ?? {});
  // A patch may have linked the word since its line was read.
  const found = createMemo(() => {
    const keys = new Set([
      props.term,
      ...(only() ? [] : deferred()!.saves.meta.seen("terms")),
    ]);
    const { compare } = new Intl.Collator(pageLanguage());
    return entries()
      .flatMap(([key, entry]) => (keys.has(key) ? entry : []))
      .sort((a, b) => compare(a.name, b.name));
  });
  // eslint-disable-next-line solid/reactivity -- it is read in an effect
  const count = gradually(() => found().length, 30, 60);
  let list!: HTMLUListElement;

  return (
    <div class="entries" data-narrow={only() && ""}>
      <Show when={collections() && !only()}>
        <p class="soft">
          {found().length > 0
            ? words("glossary.found", {
                found: found().length,
                total: entries().length,
              })
            : words("glossary.empty")}
        </p>
      </Show>
      <ul ref={list} class="tiles" data-grid>
        <For each={found().slice(0, count())}>
          {(entry) => (
            <li class="tile entry" tabindex="0">
              <EntryBody entry={entry} />
            </li>
          )}
        </For>
      </ul>
      <Show when={only()}>
        <button
          class="button"
          onClick={() => {
            setShowsAll(true);
            list.querySelector("li")?.focus();
          }}
        >
          {words("glossary.all")}
        </button>
      </Show>
    </div>
  );
}

const words = defineWords({
  en: {
    glossary: "Glossary",
    "glossary.found": "{found} of {total}",
    "glossary.empty": "Words are added here as you read them.",
    "glossary.all": "All entries",
  },
  ja: {
    glossary: "用語集",
    "glossary.found": "{found} / {total}",
    "glossary.empty": "物語に出てきた用語がここに加わります。",
    "glossary.all": "すべての用語",
  },
  zh: {
    glossary: "词典",
    "glossary.found": "{found} / {total}",
    "glossary.empty": "读到的词语会收录在这里。",
    "glossary.all": "全部词条",
  },
  fr: {
    glossary: "Glossaire",
    "glossary.found": "{found} sur {total}",
    "glossary.empty": "Les mots s’ajoutent ici au fil de la lecture.",
    "glossary.all": "Toutes les entrées",
  },
  es: {
    glossary: "Glosario",
    "glossary.found": "{found} de {total}",
    "glossary.empty": "Las palabras se añaden aquí a medida que las lees.",
    "glossary.all": "Todas las entradas",
  },
  de: {
    glossary: "Glossar",
    "glossary.found": "{found} von {total}",
    "glossary.empty": "Begriffe erscheinen hier, sobald du sie liest.",
    "glossary.all": "Alle Einträge",
  },
  ar: {
    glossary: "المسرد",
    "glossary.found": "{found} من {total}",
    "glossary.empty": "تُضاف الكلمات هنا حين تقرؤها.",
    "glossary.all": "كل المداخل",
  },
});
