// Carries a player's saves to another browser, another device or the installed app.
import { createSignal, For, onMount, Show, type JSX } from "solid-js";
import { site } from "../../../delivery/index.ts";
import { readSettings, writeSettings } from "../../../saves/storage/store.ts";
import type { Json } from "../../../story/values.ts";
import { words as savingWords } from "../../../system/saving/words.ts";
import { useRuntime } from "../../context.ts";
import { words } from "./transfer-words.ts";
import { slotTitle } from "./slot-card.tsx";
import "./transfer.css";

export function Transfer(): JSX.Element {
  const runtime = useRuntime();
  const deferred = runtime.deferred()!;
  const [said, say] = createSignal<Parameters<typeof words>[0]>();
  const [added, setAdded] = createSignal<{ from: string; to: string }[]>([]);
  const [settings, offerSettings] = createSignal<Record<string, Json>>();
  const [isPasting, setPasting] = createSignal(false);
  const remark = (): ReturnType<typeof said> =>
    said() ?? (deferred.slots().length === 0 ? "transfer.hint" : undefined);
  let picker!: HTMLInputElement;
  let pasteButton!: HTMLButtonElement;

  async function copy(): Promise<void> {
    setAdded([]);
    try {
      await navigator.clipboard.writeText(deferred.exportText());
      say("transfer.copied");
    } catch {
      say("transfer.notCopied");
    }
  }

  function take(text: string): void {
    const result = deferred.importAll(text);
    if (!result) return;
    if (isPasting()) pasteButton.focus();
    setPasting(false);
    setAdded(result.added);
    say(result.added.length > 0 ? "transfer.added" : "transfer.none");
    const mine = readSettings(runtime.store);
    const differ = Object.entries(result.settings).some(
      ([name, value]) => value !== mine[name],
    );
    offerSettings(differ ? result.settings : undefined);
  }

  function useSettings(): void {
    const { language, ...others } = settings()!;
    writeSettings(runtime.store, others);
    runtime.settings.reload();
    const known = site.languages.find(({ code }) => code === language);
    if (known) runtime.chooseLanguage(known.code);
    pasteButton.focus();
    offerSettings();
  }

  return (
    <div class="transfer">
      <div class="row" data-grid>
        <button class="button" onClick={() => deferred.exportAll()}>
          {savingWords("storage.export")}
        </button>
        <button class="button" onClick={() => picker.click()}>
          {words("storage.import")}
        </button>
        <button class="button" onClick={copy}>
          {words("transfer.copy")}
        </button>
        <button
          ref={pasteButton}
          class="button"
          aria-expanded={isPasting()}
          onClick={() => setPasting(!isPasting())}
        >
          {words("transfer.paste")}
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={async () => {
          const [file] = picker.files!;
          if (file) take(await file.text().catch(() => ""));
          picker.value = "";
        }}
      />
      {/* A field needs no permission to read the clipboard. */}
      <Show when={isPasting()}>
        <input
          ref={(field) => onMount(() => field.focus())}
          class="slot-field"
          aria-label={words("transfer.pasteHere")}
          placeholder={words("transfer.pasteHere")}
          onPaste={(event) => {
            event.preventDefault();
            take(event.clipboardData!.getData("text"));
          }}
          // An Android keyboard's own clipboard types the text.
          onInput={({ target }) =>
            /\}\s*\}\s*$/.test(target.value) && take(target.value)
          }
        />
      </Show>
      <Show when={deferred.openOwnTab}>
        <div class="note">
          <p>{savingWords("storage.frame")}</p>
          <button class="button primary" onClick={() => deferred.openOwnTab!()}>
            {savingWords("storage.ownTab")}
          </button>
        </div>
      </Show>
      <div class="transfer-report" aria-live="polite">
        <Show when={remark()}>{(key) => <p>{words(key())}</p>}</Show>
        <ul>
          <For each={added()}>
            {({ from, to }) => (
              <li>
                {from === to
                  ? slotTitle(to)
                  : words("transfer.moved", {
                      from: slotTitle(from),
                      to: slotTitle(to),
                    })}
              </li>
            )}
          </For>
        </ul>
        <Show when={settings()}>
          <button class="button" onClick={useSettings}>
            {words("transfer.settings")}
          </button>
        </Show>
      </div>
    </div>
  );
}
