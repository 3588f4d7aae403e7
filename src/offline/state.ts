import { createSignal } from "solid-js";

export type OfflineStatus =
  /** No worker can run here (a dev server, plain http, a frame), or it has not started yet. */
  | { type: "off" }
  /** The media is large, and waits for `download()`. */
  | { type: "asking"; bytes: number }
  /** Both are in bytes. */
  | { type: "storing"; done: number; total: number }
  /** What arrived is kept, and `download()` fetches the rest. */
  | { type: "failed"; reason: "network" | "space" }
  | { type: "ready" };

export const [offlineStatus, setOfflineStatus] = createSignal<OfflineStatus>({
  type: "off",
});

/** A newer version has arrived. Offer it at the title only: taking it reloads the page. */
export const [updateReady, setUpdateReady] = createSignal(false);

export const [canInstall, setCanInstall] = createSignal(false);
