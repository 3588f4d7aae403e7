// The story in the player's language, and the way from one language to another.
import { batch, createSignal, onMount } from "solid-js";
import { isServer } from "solid-js/web";
import {
  adopt,
  openStory,
  site,
  sourceStory,
  type FetchedStory,
} from "../delivery/index.ts";
import { matchLanguage } from "../locale/match-language.ts";
import { showLanguage } from "./page-language.ts";
import { readSettings, writeSettings } from "../saves/storage/store.ts";
import type { Core } from "./core.ts";
import { setPageWords } from "../locale/words.ts";

export interface Languages {
  /** In the player's language. */
  story(): FetchedStory;
  /** The page follows it into its language. */
  setStory(story: FetchedStory): void;
  /** The language that is shown, or the one on its way. */
  language(): string;
  /** It is remembered for the next visit. */
  chooseLanguage(code: string): void;
  /** While a language is on its way: a promise that resolves when it has arrived or failed. */
  languageArriving(): Promise<void> | undefined;
}

export function createLanguages({
  store,
  notices,
  session,
  fetchDeferred,
}: Pick<Core, "store" | "notices" | "session" | "fetchDeferred">): Languages {
  const [story, holdStory] = createSignal(sourceStory());
  const [pending, setPending] = createSignal<{
    code: string;
    settled: Promise<void>;
  }>();
  setPageWords(site.strings);

  const setStory = (next: FetchedStory): void =>
    batch(() => {
      showLanguage(adopt(next));
      holdStory(next);
    });

  async function move(code: string): Promise<void> {
    const next = await openStory(code);
    // The player may read on, leave or choose again while the story downloads.
    while (pending()?.code === code) {
      const playing = session.playthrough();
      if (!playing) return setStory(next);
      const from = playing.state;
      const history = await (
        await fetchDeferred()
      ).translateHistory(playing, next);
      const isStill = session.playthrough()?.state === from;
      if (isStill && pending()?.code === code)
        return batch(() => {
          setStory(next);
          playing.restore(history, next);
        });
    }
  }

  function switchTo(code: string): void {
    notices.forget("language");
    if (code === story().game.language) return void setPending();
    notices.attempt("language", () => {
      const moved = move(code).finally(
        () => pending()?.code === code && setPending(),
      );
      setPending({ code, settled: moved.catch(() => {}) });
      return moved;
    });
  }

  if (!isServer) {
    const { language = [] } = readSettings(store);
    const codes = site.languages.map(({ code }) => code);
    const asked = [language as string, ...navigator.languages].flat();
    const preferred = codes.length > 1 && matchLanguage(asked, codes);
    if (preferred) switchTo(preferred);
  }
  // Fonts are asked for only now, when all that the first line needs is here.
  onMount(() => pending() || setStory(story()));

  return {
    story,
    setStory,
    language: () => pending()?.code ?? story().game.language,
    chooseLanguage(code) {
      writeSettings(store, { language: code });
      switchTo(code);
    },
    languageArriving: () => pending()?.settled,
  };
}
