// In a frame, as on itch.io, the game cannot be opened without the page around it, so storing it would only take space.
import { site } from "virtual:paperstage/site";
import { siteUrl } from "../delivery/fetch-json.ts";
import { cachePrefix } from "./protocol.ts";

export const isFramed = (): boolean => self !== top;

/** itch.io serves each upload from a folder with a new number. */
const withoutNumbers = (url: string): string =>
  url.replace(/\/\d[\d-]*(?=\/)/g, "/0");

/** Removes the workers and files of this game's earlier uploads, which nothing will open again. */
export async function removeEarlierUploads(): Promise<void> {
  const { id } = site.edition.game;
  // Without an id, another game's files would look the same.
  if (!id) return;
  const here = siteUrl("");
  const workers = await navigator.serviceWorker.getRegistrations();
  const prefix = cachePrefix(id);
  for (const name of await caches.keys()) {
    if (!name.startsWith(prefix)) continue;
    const [scope = ""] = name.slice(prefix.length).split(" ");
    if (scope === here || withoutNumbers(scope) !== withoutNumbers(here))
      continue;
    await workers.find((worker) => worker.scope === scope)?.unregister();
    await caches.delete(name);
  }
}
