import { isBase } from "../../system/mode.ts";
import { modes } from "../../system/modes.ts";
import type { Operations } from "../../system/operations.ts";

/** When it closes, the focus is on the story and not on what opened it, so that the next press goes on reading. */
export function openOverStory(
  system: Operations,
  name: string,
  props?: object,
): void {
  // A game's own page of that name would end the game.
  if (isBase(modes[name]!)) return;
  document
    .querySelector<HTMLElement>(
      "main:not(:has(dialog)) :is([data-question], [data-advance]:not([hidden]))",
    )
    ?.focus();
  void system.dialog(name, props);
}
