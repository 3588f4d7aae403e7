// In another site's frame, as on itch.io, WebKit accepts writes to storage and forgets them when it quits.
import type { Saves } from "../../saves/index.ts";
import type { Notices } from "../notices.ts";
import { words } from "./words.ts";

/** A tab has other storage than the frame that opened it, so it fetches the frame's saves here. */
interface Frame {
  paperstageSaves?(): string;
}

/** No feature shows it: storage works until the browser quits. Every browser on iOS names this vendor. */
function mayForget(): boolean {
  const isWebKit = navigator.vendor.startsWith("Apple");
  // eslint-disable-next-line no-restricted-properties -- WebKit has it.
  return isWebKit && [...location.ancestorOrigins].some((it) => it !== origin);
}

/** Where saves are at risk, says so, and gives the function that takes the game to a tab of its own. */
export function warnInFrame(
  notices: Notices,
  saves: Saves,
  exportText: () => string,
): (() => void) | undefined {
  try {
    const text = (opener as Frame | null)?.paperstageSaves?.();
    if (text) saves.importAll(text, { continues: true });
  } catch {
    // Another site opened this tab.
  }
  if (!mayForget()) return undefined;

  function openOwnTab(): void {
    const text = exportText();
    const frame = window as Frame;
    // Once only: a reload of the tab must not bring back what the player has since deleted.
    frame.paperstageSaves = () => (delete frame.paperstageSaves, text);
    open(location.href);
  }
  notices.alert("frame", {
    text: () => words("storage.frame"),
    action: { label: () => words("storage.ownTab"), run: openOwnTab },
  });
  return openOwnTab;
}
