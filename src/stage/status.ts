import { createEffect, createMemo, createSignal, onCleanup } from "solid-js";
import type { ArtStatus } from "./types.ts";

/** A shorter wait would only make the notice flicker. */
const NOTICEABLE_MS = 400;
/** The download goes on, but the player is offered Retry. */
const STALLED_MS = 30_000;

/** What to tell the player, given what the downloads are doing. A new `attempt` starts the clock again. */
export function createStatus(
  actual: () => ArtStatus,
  attempt: () => unknown,
): () => ArtStatus {
  const current = createMemo(actual);
  const [told, tell] = createSignal<ArtStatus>("ready");
  createEffect(() => {
    attempt();
    if (current() !== "loading") return void tell(current());
    tell((before) => (before === "ready" ? before : "loading"));
    const timers = [
      setTimeout(tell, NOTICEABLE_MS, "loading"),
      setTimeout(tell, STALLED_MS, "failed"),
    ];
    onCleanup(() => timers.forEach(clearTimeout));
  });
  return told;
}
