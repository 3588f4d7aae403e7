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
import { fetchJson } from "../delivery/fetch-json.ts";
import type { Language } from "../delivery/site-data.ts";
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
  languageArriving(): Promise<unknown> | undefined;
}

/** In percent. A language with less is never chosen for the player. */
const MOSTLY_TRANSLATED = 50;

export function createLanguages({
  store,
  notices,
  session,
  fetchDeferred,
}: Pick<Core, "store" | "notices" | "session" | "fetchDeferred">): Languages {
  const [story, holdStory] = createSignal(sourceStory());
  const [pending, setPending] = createSignal<{
    code: string;
    settled: Promise<unknown>;
  }>();
  setPageWords(site.strings);

  const setStory = (next: FetchedStory): void =>
    batch(() => {
      showLanguage(adopt(next));
      holdStory(next);
    });

  async function move(code: string): Promise<void> {
    const next = await openStory(code);
    // The source's opening is in the page, which does not mean that the rest can be had.
    if (code === site.edition.game.language)
      await fetchJson(site.edition.index);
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
          session.translate(next, history);
        });
    }
  }

  /** It is remembered only once it has arrived, so that a failure is not met again on every visit. */
  function switchTo(code: string, isChosen: boolean): void {
    const remember = (): unknown =>
      isChosen &&
      story().game.language === code &&
      writeSettings(store, { language: code });
    notices.forget("language");
    setPending();
    if (code === story().game.language) return void remember();
    notices.attempt("language", () => {
      const moved = move(code)
        .then(remember)
        .finally(() => pending()?.code === code && setPending());
      const settled = moved.catch(() => {});
      setPending({ code, settled });
      // The player never asked for the browser's language, so its absence is no failure.
      return isChosen ? moved : settled;
    });
  }

  if (!isServer && site.languages.length > 1) {
    const { language = "" } = readSettings(store);
    const codes = (languages: Language[]): string[] =>
      languages.map(({ code }) => code);
    const readable = site.languages.filter(
      ({ translated = 100 }) => translated >= MOSTLY_TRANSLATED,
    );
    const chosen = matchLanguage([language as string], codes(site.languages));
    const code = chosen ?? matchLanguage(navigator.languages, codes(readable));
    if (code && code !== story().game.language) switchTo(code, !!chosen);
  }
  // Fonts are asked for only now, when all that the first line needs is here.
  onMount(() => pending() || setStory(story()));

  return {
    story,
    setStory,
    language: () => pending()?.code ?? story().game.language,
    chooseLanguage: (code) => switchTo(code, true),
    languageArriving: () => pending()?.settled,
  };
}
