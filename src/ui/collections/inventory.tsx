import { For, Show, type JSX } from "solid-js";
import { carriedItems, type Entry } from "../../delivery/collections.ts";
import { defineWords } from "../../locale/words.ts";
import type { GameProps } from "../../system/config.ts";
import { useRuntime } from "../context.ts";
import { pictureUrl } from "../stage-access.tsx";
import { EntryBody, useCollections } from "./entries.tsx";

export default function Inventory(props: GameProps): JSX.Element {
  const { session } = useRuntime();
  const collections = useCollections("inventory");
  const carried = (): [Entry, number][] | undefined =>
    collections() && carriedItems(collections()!, session.state().vars);

  function tile([item, count]: [Entry, number]): JSX.Element {
    const { name: title, picture } = item;
    const body = (
      <EntryBody entry={item}>{count > 1 && <small>×{count}</small>}</EntryBody>
    );
    // Each takes the focus, so that keys and a gamepad can go down a long list.
    return picture ? (
      <li>
        <button
          class="tile entry"
          aria-haspopup="dialog"
          onClick={() =>
            props.system.dialog("viewer", { title, url: pictureUrl(picture) })
          }
        >
          {body}
        </button>
      </li>
    ) : (
      <li class="tile entry" tabindex="0">
        {body}
      </li>
    );
  }

  return (
    <div class="entries">
      <Show
        when={carried()?.length !== 0}
        fallback={<p>{words("inventory.empty")}</p>}
      >
        <ul class="tiles" data-grid>
          <For each={carried()}>{tile}</For>
        </ul>
      </Show>
    </div>
  );
}

const words = defineWords({
  en: {
    inventory: "Inventory",
    "inventory.empty": "You are carrying nothing.",
  },
  ja: { inventory: "持ち物", "inventory.empty": "何も持っていません。" },
  zh: { inventory: "物品栏", "inventory.empty": "你没有携带任何物品。" },
  fr: {
    inventory: "Inventaire",
    "inventory.empty": "Vous n’avez rien sur vous.",
  },
  es: { inventory: "Inventario", "inventory.empty": "No llevas nada." },
  de: { inventory: "Inventar", "inventory.empty": "Du trägst nichts bei dir." },
  ar: { inventory: "المقتنيات", "inventory.empty": "لا تحمل شيئًا." },
});
