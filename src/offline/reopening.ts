// The way from a page whose files a deploy has removed to the page that replaced it. It is in the first page,
// because the code that follows the first line may be among those files.
import { VERSION_META } from "../delivery/site-data.ts";
import type { StorageFault } from "../saves/storage/store.ts";
import type { Moment } from "../story/playthrough.ts";

/** What the next page gets. It travels in the tab's history, which works where storage is blocked or full. */
export interface Handover {
  /** The slot that holds the game in progress. */
  slot?: string;
  /** What has been played, if the code that saves never arrived. */
  opening?: Moment[];
  unwritten?: Map<string, string>;
  fault?: StorageFault;
}

export const pageVersion = (): string =>
  document.querySelector<HTMLMetaElement>(`[name=${VERSION_META}]`)!.content;

/** Whether the host now serves another version of the game. An error page or a captive portal's is none. */
export const isReplaced = (): Promise<boolean> =>
  fetch(location.href, { cache: "no-store" })
    .then((response) => response.text())
    .then(
      (page) => page.includes(VERSION_META) && !page.includes(pageVersion()),
      () => false,
    );

// Pages of other versions write and read the key, so it keeps its name.
export const handover = (): Handover | undefined => history.state?.luggage;

export const setHandover = (handover?: Handover): void =>
  history.replaceState({ ...history.state, luggage: handover }, "");

export function reopen(handover: Handover): void {
  setHandover(handover);
  location.reload();
}
