import { For, Show, type JSX } from "solid-js";
import type { Entry } from "../../delivery/collections.ts";
import { defineWords } from "../../locale/words.ts";
import { useRuntime } from "../context.ts";
import { Icon } from "../icon.tsx";
import { EntryBody, useCollections } from "./entries.tsx";

const MEDAL =
  "M6 9a6 6 0 1 0 12 0a6 6 0 1 0-12 0M9.5 9l2 2 3-4M8.5 14l-1.5 7 5-2.5 5 2.5-1.5-7";
const LOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3M12 14.5v2";

export default function Achievements(): JSX.Element {
  const { deferred } = useRuntime();
  const collections = useCollections("achievements");
  const earned = new Set(deferred()!.saves.meta.seen("achievements"));
  const all = (): [string, Entry][] =>
    Object.entries(collections()?.achievements ?? {});

  function tile([key, entry]: [string, Entry]): JSX.Element {
    const has = earned.has(key);
    const shown = (): Entry =>
      has || !entry.secret ? entry : { name: words("achievements.secret") };
    return (
      <li class="tile entry" tabindex="0" data-locked={has ? undefined : ""}>
        <EntryBody entry={shown()} mark={<Icon path={has ? MEDAL : LOCK} />}>
          <small>
            {words(has ? "achievements.earned" : "achievements.locked")}
          </small>
        </EntryBody>
      </li>
    );
  }

  return (
    <div class="entries">
      <Show when={collections()}>
        <p class="soft">
          {words("achievements.found", {
            found: all().filter(([key]) => earned.has(key)).length,
            total: all().length,
          })}
        </p>
      </Show>
      <ul class="tiles" data-grid>
        <For each={all()}>{tile}</For>
      </ul>
    </div>
  );
}

const words = defineWords({
  en: {
    achievements: "Achievements",
    "achievements.found": "{found} of {total}",
    "achievements.secret": "Secret",
    "achievements.earned": "Earned",
    "achievements.locked": "Not earned yet",
  },
  ja: {
    achievements: "実績",
    "achievements.found": "{found} / {total}",
    "achievements.secret": "シークレット",
    "achievements.earned": "獲得済み",
    "achievements.locked": "未獲得",
  },
  zh: {
    achievements: "成就",
    "achievements.found": "{found} / {total}",
    "achievements.secret": "隐藏成就",
    "achievements.earned": "已获得",
    "achievements.locked": "尚未获得",
  },
  fr: {
    achievements: "Succès",
    "achievements.found": "{found} sur {total}",
    "achievements.secret": "Secret",
    "achievements.earned": "Obtenu",
    "achievements.locked": "Pas encore obtenu",
  },
  es: {
    achievements: "Logros",
    "achievements.found": "{found} de {total}",
    "achievements.secret": "Secreto",
    "achievements.earned": "Conseguido",
    "achievements.locked": "Aún sin conseguir",
  },
  de: {
    achievements: "Erfolge",
    "achievements.found": "{found} von {total}",
    "achievements.secret": "Geheim",
    "achievements.earned": "Erreicht",
    "achievements.locked": "Noch nicht erreicht",
  },
  ar: {
    achievements: "الإنجازات",
    "achievements.found": "{found} من {total}",
    "achievements.secret": "سرّي",
    "achievements.earned": "مُحرَز",
    "achievements.locked": "لم يُحرَز بعد",
  },
});
