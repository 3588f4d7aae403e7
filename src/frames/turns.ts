// Work that takes turns with the frames.
import { createEffect, createSignal, onCleanup } from "solid-js";

const FRAME_MS = 16;

/** Runs the task once the next frame is on screen. */
export function afterPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task, FRAME_MS));
}

/** For an effect: the task is dropped if the effect runs again, or ends, before then. */
export function afterPaintIfWanted(task: () => void): void {
  let wanted = true;
  onCleanup(() => (wanted = false));
  afterPaint(() => wanted && task());
}

/** Lets a frame or a press in between two pieces of work. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve));

/** How many items of a long list to draw: a screenful at once, so that it opens quickly, and more after each paint. */
export function gradually(
  total: () => number,
  first: number,
  step: number,
): () => number {
  const [count, setCount] = createSignal(first);
  createEffect(() => {
    if (count() < total())
      afterPaintIfWanted(() => setCount((drawn) => drawn + step));
  });
  return count;
}
