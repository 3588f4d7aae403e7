import { setCanInstall } from "./state.ts";

/** src/delivery/head.astro keeps the browser's offer here, since it may come before this file does. */
const page = self as { paperstageInstall?: { prompt(): Promise<unknown> } };

export function watchInstallation(): void {
  setCanInstall(page.paperstageInstall !== undefined);
  addEventListener("beforeinstallprompt", () => setCanInstall(true));
  addEventListener("appinstalled", () => setCanInstall(false));
}

/** An offer can be used once. The browser makes another if the player declines. */
export function promptToInstall(): void {
  setCanInstall(false);
  void page.paperstageInstall?.prompt();
}
