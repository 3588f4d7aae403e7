// What the extras list, worked out from the build's catalogue and from what the player has met.
import { site, siteUrl, type Catalogue } from "../../delivery/index.ts";
import type { Saves } from "../../saves/index.ts";
import type { AssetManifest } from "../../delivery/manifest.ts";
import { t } from "../../locale/first-words.ts";
import { titleFrom } from "../../locale/title-from.ts";
import { byEvent } from "./gallery.ts";

export type Room = "gallery" | "music" | "movies" | "endings" | "replays";

export interface Item {
  /** An asset's name, an ending's id, or where a replay starts. */
  id: string;
  title: string;
  found: boolean;
  url?: string;
  /** For an event in the gallery: all of its pictures. */
  variants?: Item[];
}

/** Only the rooms that have something to show. */
export function collect(
  manifest: AssetManifest,
  catalogue: Catalogue,
  { meta }: Saves,
): [Room, Item[]][] {
  const { background, music } = site.settings.titleScreen;
  const seen = new Set([
    ...meta.seen("assets"),
    `backgrounds/${background}`,
    `music/${music}`,
  ]);
  const reached = new Set(meta.seen("endings"));

  const assets = (folder: string): Item[] =>
    Object.entries(manifest.files)
      .filter(
        ([key]) => key.startsWith(`${folder}/`) && !key.endsWith(".intro"),
      )
      .map(([key, { url, alt }]) => ({
        id: key.slice(folder.length + 1),
        title: catalogue.names[key] ?? alt ?? titleFrom(key),
        found: seen.has(key),
        url: siteUrl(url),
      }));
  const endings =
    catalogue.endings.length > 0
      ? catalogue.endings
      : [{ id: "end", title: t("theEnd") }];

  const events = byEvent(assets("cgs"));

  const rooms: Record<Room, Item[]> = {
    gallery: events.length > 0 ? events : assets("backgrounds"),
    music: assets("music"),
    movies: assets("videos"),
    endings: endings.map(({ id, title }) => ({
      id,
      title: title ?? titleFrom(id),
      found: reached.has(id),
    })),
    replays: catalogue.replays.map(({ at, title, lines }) => ({
      id: at,
      title,
      found: lines.some((id) => meta.has(id)),
    })),
  };
  return (Object.entries(rooms) as [Room, Item[]][]).filter(
    ([, items]) => items.length > 0,
  );
}
