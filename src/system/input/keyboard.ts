import type { Actions } from "../actions.ts";
import { keyName } from "../bindings.ts";
import { CONTROLS, moveFocus } from "./focus.ts";

const TYPING =
  "input:not([type=checkbox], [type=range], [type=radio]), textarea, [contenteditable]";

let clicked: Element | null = null;

/**
 * Whether a press belongs to the focused control rather than to the story. A toolbar button that was clicked
 * keeps the focus, but the player who then presses Enter means the next line.
 */
export function isOperated(element: Element): boolean {
  return (
    element.matches(CONTROLS) &&
    element !== clicked &&
    !element.matches("[data-advance]")
  );
}

/** Whether the control has its own use for the key. */
function keeps(element: Element, key: string): boolean {
  if (key === "Escape") return false;
  // A closed list would change its value at each arrow, and never let the focus go. Enter and Space open it.
  if (element.matches("select")) return !key.startsWith("Arrow");
  if (element.matches(TYPING)) return true;
  if (element.matches("[type=range], [type=radio], video"))
    return /^(Arrow(Left|Right)|Page|Home|End)/.test(key);
  return false;
}

/** Text too long for its box scrolls before the focus moves. */
function scrollText(key: string): boolean {
  const text = document.querySelector("main:not(:has(dialog)) [data-message]");
  const question = document.querySelector("[data-question]");
  const isReadingOn =
    key === "ArrowDown" && question === document.activeElement;
  if (!text || (question && !isReadingOn)) return false;
  const { scrollTop, scrollLeft } = text;
  const amount = /Down|Right/.test(key) ? 60 : -60;
  text.scrollBy(/Up|Down/.test(key) ? { top: amount } : { left: amount });
  return text.scrollTop !== scrollTop || text.scrollLeft !== scrollLeft;
}

export function listenToKeyboard(actions: Actions): void {
  addEventListener("pointerdown", ({ target }) => {
    if (!(target as Element).closest("dialog"))
      clicked = (target as Element).closest(".toolbar button");
  });
  addEventListener("focusin", ({ target }) => {
    if (target !== clicked && !(target as Element).closest("dialog"))
      clicked = null;
  });

  addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const { key, repeat } = event;
    const inGame = target === document.body || target.closest("main");
    if (!inGame || event.defaultPrevented || event.isComposing || !key) return;

    const isShortcut =
      (event.ctrlKey && key !== "Control") ||
      (event.metaKey && key !== "Meta") ||
      (event.altKey && key !== "Alt");
    if (isShortcut) return actions.release();

    const activates = key === "Enter" || key === " ";
    // A key that is still held from the lines before must not answer a question.
    const isHeld =
      repeat && (key === "Enter" || (activates && target.matches("button")));
    if (isHeld && isOperated(target)) return event.preventDefault();
    if (keeps(target, key) || (activates && isOperated(target))) return;

    if (activates && target === clicked)
      document.querySelector<HTMLElement>("[data-advance]")?.focus();
    if (actions.press(keyName(event), repeat)) event.preventDefault();
    else if (key.startsWith("Arrow")) {
      event.preventDefault();
      if (!scrollText(key)) moveFocus(key);
    } else if (activates && target.matches("[data-advance]"))
      event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    actions.release(keyName(event));
    actions.release(event.key);
  });
  addEventListener("blur", () => actions.release());
}
