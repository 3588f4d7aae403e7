import type { Actions } from "./actions.ts";
import { CONTROLS } from "./focus.ts";

/** What takes presses for itself. */
const OWN_INPUT = `${CONTROLS}, label, dialog, .page, .alerts, [data-own-input]`;
const HAMMER_MS = 500;
const HAMMER_PX = 12;
const WHEEL_GAP_MS = 150;
const SWIPE_PX = 60;
const SWIPE_MS = 700;

function isInScrolledBox(element: Element | null): boolean {
  for (; element; element = element.parentElement) {
    const overflows =
      element.scrollHeight > element.clientHeight + 1 ||
      element.scrollWidth > element.clientWidth + 1;
    if (overflows && getComputedStyle(element).overflow === "auto") return true;
  }
  return false;
}

function swipeName(x: number, y: number): string {
  if (Math.abs(y) > Math.abs(x)) return y > 0 ? "swipe-down" : "swipe-up";
  return x > 0 === (document.dir === "rtl") ? "swipe-forward" : "swipe-back";
}

export function listenToPointer(root: HTMLElement, actions: Actions): void {
  let advanced: MouseEvent | undefined;
  let wheeledAt = -Infinity;
  let touched: { touch: Touch; at: number } | undefined;

  const targetOf = (event: Event): Element => event.target as Element;
  const isGesture = (event: Event): boolean =>
    !targetOf(event).closest("dialog, [data-own-input]") &&
    !isInScrolledBox(targetOf(event));

  root.addEventListener(
    "click",
    (event) => {
      const target = targetOf(event);
      // A question can appear under a finger that is still tapping through the lines.
      const isHammering =
        advanced &&
        event.detail > 0 &&
        event.timeStamp - advanced.timeStamp < HAMMER_MS &&
        Math.hypot(event.x - advanced.x, event.y - advanced.y) < HAMMER_PX;
      if (isHammering && target.closest("[data-question]")) {
        advanced = event;
        event.preventDefault();
        event.stopPropagation();
      } else if (target.closest(OWN_INPUT)) advanced = undefined;
      else if (actions.press("click")) advanced = event;
    },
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

  const passive = { passive: true };
  root.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey || Math.abs(event.deltaY) <= Math.abs(event.deltaX))
        return;
      if (event.timeStamp - wheeledAt < WHEEL_GAP_MS || !isGesture(event))
        return;
      wheeledAt = event.timeStamp;
      actions.press(event.deltaY > 0 ? "wheel-down" : "wheel-up");
    },
    passive,
  );
  root.addEventListener(
    "touchstart",
    (event) => {
      touched =
        event.touches.length === 1 && isGesture(event)
          ? { touch: event.touches[0]!, at: event.timeStamp }
          : undefined;
    },
    passive,
  );
  root.addEventListener("touchend", ({ changedTouches, timeStamp }) => {
    // In a page that is zoomed in, a drag pans.
    if (!touched || visualViewport!.scale > 1.01) return;
    const x = changedTouches[0]!.clientX - touched.touch.clientX;
    const y = changedTouches[0]!.clientY - touched.touch.clientY;
    if (Math.hypot(x, y) >= SWIPE_PX && timeStamp - touched.at < SWIPE_MS)
      actions.press(swipeName(x, y));
  });
}
