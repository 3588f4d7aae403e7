// What the page has of the game, and how it gets the rest. `site` and `siteUrl` also work while the title is prerendered.
import config from "virtual:paperstage/config";
import { site } from "virtual:paperstage/site";
import loadTables from "virtual:paperstage/tables";
import type { AssetManifest } from "../stage/manifest.ts";
import { fetchJson } from "./fetch-json.ts";
import { FetchedStory } from "./fetched-story.ts";
import type { Edition } from "./format.ts";
import { remember } from "./remember.ts";
import type { Catalogue } from "./site-data.ts";

export { config, loadTables, site };
export { loadComponents, type SceneComponent } from "./components.ts";
export { siteUrl } from "./fetch-json.ts";
export type { Catalogue, FetchedStory };

/** The story in the source language, at once: its opening is in the page. */
export function sourceStory(): FetchedStory {
  return storyFrom(site.edition);
}

/** The story in one of `site.languages`; the source for any other code. Rejects when a download fails. */
export async function openStory(language?: string): Promise<FetchedStory> {
  const url = site.languages.find(({ code }) => code === language)?.edition;
  return url ? storyFrom(await fetchJson<Edition>(url)) : sourceStory();
}

function storyFrom(edition: Edition): FetchedStory {
  return new FetchedStory(edition, {
    fetchJson,
    commands: config.commands,
    loadTable: async (data) =>
      (await loadTables!()).createRules(data, config.tableFunctions),
  });
}

export const loadAssets = remember(() => fetchJson<AssetManifest>(site.assets));

export const loadCatalogue = remember(() =>
  fetchJson<Catalogue>(site.catalogue),
);
