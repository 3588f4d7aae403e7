// Puts the page into a story's language: the interface's words, the direction and the fonts.
import { createSignal } from "solid-js";
import { fetchJson } from "../delivery/fetch-json.ts";
import { site, siteUrl } from "../delivery/index.ts";
import type { Localised } from "../delivery/site-data.ts";
import { setPageWords } from "../locale/words.ts";

const [pageLanguage, setPageLanguage] = createSignal(
  site.edition.game.language,
);
let faces: FontFace[] = [];

/** Reactive. */
export { pageLanguage };

export function showLanguage({ edition, strings, fonts }: Localised): void {
  const { language, title } = edition.game;
  document.documentElement.lang = language;
  document.dir = site.languages.find(({ code }) => code === language)!.dir;
  document.title = title;
  setPageLanguage(language);
  setPageWords(strings);

  // The theme's font lists start with these names. Until a file arrives, and for letters that it lacks, the rest of the list shows.
  for (const face of faces) document.fonts.delete(face);
  faces = Object.entries(fonts).map(
    ([role, url]) =>
      new FontFace(`game-${role}`, `url("${siteUrl(url)}")`, {
        display: "swap",
      }),
  );
  for (const face of faces) document.fonts.add(face);
}

/** Completes the source language's interface, before the code that shows the rest of it. */
export async function loadLaterStrings(): Promise<void> {
  if (!site.laterStrings) return;
  // In place, since the source story holds this object.
  Object.assign(site.strings, await fetchJson(site.laterStrings));
  if (pageLanguage() === site.edition.game.language)
    setPageWords({ ...site.strings });
}
