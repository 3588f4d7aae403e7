import { createEffect } from "solid-js";
import { defineWords } from "../../locale/words.ts";
import { own } from "../../story/values.ts";
import { useRuntime } from "../context.ts";
import { useCollections } from "./entries.tsx";

/** Shows a toast for each achievement, the first time that it is earned. */
export function AnnounceEarned(): undefined {
  const { session, stage, deferred } = useRuntime();
  const collections = useCollections("earned");
  createEffect(() => {
    session.position();
    const { achievements } = collections() ?? {};
    if (!achievements || !stage()) return;
    for (const key of deferred()!.saves.meta.earned.splice(0)) {
      const name = own(achievements, key)?.name;
      if (name)
        stage()!.toast({ text: `★ ${words("earned.toast", { name })}` });
    }
  });
}

const words = defineWords({
  en: { "earned.toast": "Achievement: {name}" },
  ja: { "earned.toast": "実績解除：{name}" },
  zh: { "earned.toast": "获得成就：{name}" },
  fr: { "earned.toast": "Succès : {name}" },
  es: { "earned.toast": "Logro: {name}" },
  de: { "earned.toast": "Erfolg: {name}" },
  ar: { "earned.toast": "إنجاز: {name}" },
});
