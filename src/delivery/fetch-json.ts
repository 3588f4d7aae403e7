import { site } from "virtual:paperstage/site";

/** A URL that the page can use, from one that is relative to the game's folder. */
export function siteUrl(path: string): string {
  return import.meta.env.SSR
    ? site.base + path
    : new URL(site.base + path, location.href).href;
}

/** A stalled download must end in a failure that the player can retry. */
const TIMEOUT_MS = 30_000;

export async function fetchJson<Data>(path: string): Promise<Data> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(siteUrl(path), { signal });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response.json();
}
