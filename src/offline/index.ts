// What the interface shows of offline play, updates and installation. The work itself loads later.
export { canInstall, offlineStatus, updateReady } from "./state.ts";
export type { OfflineStatus } from "./state.ts";

/** Stores the game, and looks for an update. Call it once the first line is up, and again whenever the title returns. */
export function startOffline(): void {
  if (import.meta.env.DEV) return;
  // Without a network this fails, and the next call tries again.
  import("./client.ts").then((client) => client.start()).catch(() => {});
}

/** Agrees to a large download, or tries a failed one again. */
export function download(): void {
  void import("./client.ts").then((client) => client.download());
}

/** Leaves this version for the one that has arrived. */
export function applyUpdate(): void {
  location.reload();
}

/** Shows the browser's own installation prompt. */
export function install(): void {
  void import("./installation.ts").then((it) => it.promptToInstall());
}
