import { createEffect, createSignal, onCleanup } from "solid-js";
import { afterPaint } from "./turns.ts";

/** How many items of a long list to draw: a screenful at once, so that it opens quickly, and more after each paint. */
export function gradually(
  total: () => number,
  first: number,
  step: number,
): () => number {
  const [count, setCount] = createSignal(first);
  createEffect(() => {
    if (count() >= total()) return;
    let wanted = true;
    onCleanup(() => (wanted = false));
    afterPaint(() => wanted && setCount((drawn) => drawn + step));
  });
  return count;
}
