// Blinking and talking. Both switch between pictures that are already there, on a timer, so no frame is drawn in between.
import { createEffect, onCleanup } from "solid-js";

const BLINK_MS = 130;
const BETWEEN_BLINKS_MS = [2200, 5200] as const;
const SYLLABLE_MS = [90, 150] as const;

const between = ([low, high]: readonly [number, number]): number =>
  low + Math.random() * (high - low);

/** Also the copies in a transition and the side portrait, which so keep in step. A thumbnail stays still. */
function pose(who: string, name: string, on: boolean): void {
  for (const art of document.querySelectorAll<HTMLElement>("[data-face]"))
    if (art.dataset.face === who)
      art.toggleAttribute(name, on && !art.closest("[data-still]"));
}

/** Until the effect that calls it runs again. */
function alternate(
  who: string,
  name: string,
  on: boolean,
  lasts: (on: boolean) => number,
): void {
  let timer: ReturnType<typeof setTimeout>;
  const turn = (on: boolean): void => {
    pose(who, name, on);
    timer = setTimeout(turn, lasts(on), !on);
  };
  turn(on);
  onCleanup(() => {
    clearTimeout(timer);
    pose(who, name, false);
  });
}

export function animateFaces(
  present: () => readonly string[],
  talking: () => readonly string[],
): void {
  createEffect(() => {
    for (const who of present())
      alternate(who, "data-blink", false, (shut) =>
        shut ? BLINK_MS : between(BETWEEN_BLINKS_MS),
      );
  });
  createEffect(() => {
    for (const who of talking())
      alternate(who, "data-talk", true, () => between(SYLLABLE_MS));
  });
}
