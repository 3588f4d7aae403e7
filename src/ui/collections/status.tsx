import { For, Show, type JSX } from "solid-js";
import { defineWords } from "../../locale/words.ts";
import { MeterView, useMeters } from "./meter.tsx";

export default function Status(): JSX.Element {
  const meters = useMeters("status");
  return (
    <div class="entries" data-narrow>
      <ul class="tiles" data-grid>
        <For each={meters()} fallback={<li>{words("status.empty")}</li>}>
          {(meter) => (
            <li class="tile entry" tabindex="0">
              <span class="entry-words">
                <MeterView meter={meter} />
                <Show when={meter.text}>
                  <span class="entry-text" dir="auto">
                    {meter.text}
                  </span>
                </Show>
              </span>
            </li>
          )}
        </For>
      </ul>
    </div>
  );
}

const words = defineWords({
  en: { status: "Status", "status.empty": "Nothing to show yet." },
  ja: { status: "ステータス", "status.empty": "まだ何もありません。" },
  zh: { status: "状态", "status.empty": "暂无内容。" },
  fr: { status: "État", "status.empty": "Rien à afficher pour l’instant." },
  es: { status: "Estado", "status.empty": "Aún no hay nada que mostrar." },
  de: { status: "Status", "status.empty": "Noch nichts zu sehen." },
  ar: { status: "الحالة", "status.empty": "لا شيء لعرضه بعد." },
});
