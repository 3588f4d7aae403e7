// The wheel, and swipes.
import type { Actions } from "../actions.ts";

/** A flick of a trackpad is a stream of events, which has ended after this long a silence. */
const WHEEL_REST_MS = 250;
/** The notches of a wheel are slower than that stream, and all of one size. */
const NOTCH_GAP_MS = 60;
const NOTCH_PX = 50;
const SWIPE_PX = 60;
const SWIPE_MS = 700;

function isInScrolledBox(element: Element | null): boolean {
  for (; element; element = element.parentElement) {
    const overflows =
      element.scrollHeight > element.clientHeight + 1 ||
      element.scrollWidth > element.clientWidth + 1;
    if (overflows && getComputedStyle(element).overflow.includes("auto"))
      return true;
  }
  return false;
}

function swipeName(x: number, y: number): string {
  if (Math.abs(y) > Math.abs(x)) return y > 0 ? "swipe-down" : "swipe-up";
  return x > 0 === (document.dir === "rtl") ? "swipe-forward" : "swipe-back";
}

function startsGesture(event: WheelEvent, before: WheelEvent): boolean {
  const gap = event.timeStamp - before.timeStamp;
  const size = Math.abs(event.deltaY);
  const isNotch = size >= NOTCH_PX && size === Math.abs(before.deltaY);
  return gap >= (isNotch ? NOTCH_GAP_MS : WHEEL_REST_MS);
}

const isGesture = ({ target }: Event): boolean =>
  !(target as Element).closest("dialog, [data-own-input]") &&
  !isInScrolledBox(target as Element);

export function listenToGestures(actions: Actions): void {
  const root = document.querySelector("main")!;
  let wheeled: WheelEvent | undefined;
  let touched: { touch: Touch; at: number } | undefined;

  root.addEventListener(
    "wheel",
    (event) => {
      const isNew = !wheeled || startsGesture(event, wheeled);
      const isVertical = Math.abs(event.deltaY) > Math.abs(event.deltaX);
      // A flick may set off sideways, so such an event only keeps a gesture going.
      if (isVertical || !isNew) wheeled = event;
      if (event.ctrlKey) return;
      // In a frame, what the game does not scroll would scroll the host's page.
      if (self !== top && !isInScrolledBox(event.target as Element))
        event.preventDefault();
      if (isNew && isVertical && isGesture(event))
        actions.press(event.deltaY > 0 ? "wheel-down" : "wheel-up");
    },
    { passive: false },
  );
  root.addEventListener(
    "touchstart",
    (event) => {
      touched =
        event.touches.length === 1 && isGesture(event)
          ? { touch: event.touches[0]!, at: event.timeStamp }
          : undefined;
    },
    { passive: true },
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
