import { createSignal } from "solid-js";
import type { Toast } from "./types.ts";

const MOST_SHOWN = 5;
const SHOWN_MS = 3000;
const MS_PER_CHARACTER = 50;

export interface Toasts {
  /** Oldest first. */
  list(): readonly Toast[];
  add(toast: Toast): void;
  dismiss(toast: Toast): void;
  clear(): void;
}

export function createToasts(): Toasts {
  const [list, setList] = createSignal<readonly Toast[]>([]);
  const timers = new Map<Toast, ReturnType<typeof setTimeout> | undefined>();

  function dismiss(toast: Toast): void {
    clearTimeout(timers.get(toast));
    if (timers.delete(toast)) setList([...timers.keys()]);
  }

  function add(toast: Toast): void {
    const shown = [...timers.keys()];
    // A full stack drops one that would have gone by itself, if it can.
    if (shown.length >= MOST_SHOWN)
      dismiss(shown.find(({ sticky }) => !sticky) ?? shown[0]!);
    const ms = SHOWN_MS + toast.text.length * MS_PER_CHARACTER;
    timers.set(
      toast,
      toast.sticky ? undefined : setTimeout(dismiss, ms, toast),
    );
    setList([...timers.keys()]);
  }

  return {
    list,
    add,
    dismiss,
    clear: () => [...timers.keys()].forEach(dismiss),
  };
}
