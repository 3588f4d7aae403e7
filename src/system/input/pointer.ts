import type { Actions } from "../actions.ts";
import { dropStrayClicks } from "./double-click.ts";
import { CONTROLS } from "./focus.ts";

/** What takes presses for itself. */
const OWN_INPUT = `${CONTROLS}, label, dialog, .page, .alerts, [data-own-input]`;

export function listenToPointer(root: HTMLElement, actions: Actions): void {
  const targetOf = (event: Event): Element => event.target as Element;

  dropStrayClicks(root);
  root.addEventListener(
    "click",
    (event) => targetOf(event).closest(OWN_INPUT) || actions.press("click"),
    { capture: true },
  );
  root.addEventListener("auxclick", (event) => {
    if (event.button === 1 && !targetOf(event).closest("a"))
      actions.press("middle-click");
  });
  root.addEventListener("contextmenu", (event) => {
    const isForBrowser =
      event.button !== 2 ||
      targetOf(event).closest("a, input, textarea, [data-own-input]");
    if (!isForBrowser && actions.press("right-click")) event.preventDefault();
  });
}
