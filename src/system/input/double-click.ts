// One gesture does one thing. The first click of two often puts something else under the pointer, which the player has not seen.
import { CONTROLS } from "./focus.ts";

/** Safari on a phone does not count taps, so they go by time and place. */
const DOUBLE_TAP_MS = 350;
/** A question can appear under a finger that is still tapping through the lines, which is slower. */
const HAMMER_MS = 500;
const SAME_PLACE_PX = 20;

/** What tells the player what a button will do. One under `data-repeats` is meant to be pressed while it changes. */
const faceOf = (control: Element): string | false =>
  control.matches("button:not([data-repeats], [data-repeats] *)") &&
  control.textContent + control.ariaPressed;

/** Drops a repeated click, unless it is on the very thing that the one before it was on. Call it before other listeners are added. */
export function dropStrayClicks(root: HTMLElement): void {
  let last:
    { event: MouseEvent; on: Element; face: string | false } | undefined;
  let isTouch = false;

  function receiverOf({ target }: Event): Element {
    const found = (target as Element).closest(`${CONTROLS}, label, dialog`);
    if (!found || found.matches("[data-advance]")) return root;
    return (found as HTMLLabelElement).control ?? found;
  }

  function isStray(event: MouseEvent, on: Element): boolean {
    if (!last || (on === last.on && faceOf(on) === last.face)) return false;
    const { x, y, timeStamp } = last.event;
    const isHammering = last.on === root && on.closest("[data-question]");
    const limit = isHammering ? HAMMER_MS : isTouch ? DOUBLE_TAP_MS : 0;
    return (
      event.detail > 1 ||
      (event.timeStamp - timeStamp < limit &&
        Math.hypot(event.x - x, event.y - y) < SAME_PLACE_PX)
    );
  }

  function check(event: MouseEvent): void {
    // A click made by a key has no count.
    if (event.detail === 0 || event.button !== 0) return;
    const on = receiverOf(event);
    const stray = isStray(event, on);
    if (stray) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    // Clicks that go on and on never reach a new control, but from the third they do read on.
    if (event.type === "click")
      last =
        stray && on !== root
          ? { ...last!, event }
          : { event, on, face: faceOf(on) };
  }

  root.addEventListener(
    "pointerdown",
    ({ pointerType }) => (isTouch = pointerType !== "mouse"),
    true,
  );
  // Sliders and lists act as the button goes down.
  root.addEventListener("mousedown", check, true);
  root.addEventListener("click", check, true);
}
