// What the page has of the game, and how it gets the rest. `site` and `siteUrl` also work while the title is prerendered.
import { createSignal } from "solid-js";
import config from "virtual:paperstage/config";
import loadCode from "virtual:paperstage/extensions";
import { site } from "virtual:paperstage/site";
import loadTables from "virtual:paperstage/tables";
import type { AssetManifest } from "./manifest.ts";
import { fetchJson } from "./fetch-json.ts";
import { FetchedStory } from "./fetched-story.ts";
import { remember } from "./remember.ts";
import type { Catalogue, Localised } from "./site-data.ts";

export { config, loadTables, site };
export { loadComponents, type SceneComponent } from "./components.ts";
export { siteUrl } from "./fetch-json.ts";
export type { Catalogue, FetchedStory };

const origins = new WeakMap<FetchedStory, Localised>();
const [assetsUrl, setAssetsUrl] = createSignal(site.assets);
let catalogueUrl = site.catalogue;

/** The story in the source language, at once: its opening is in the page. */
export function sourceStory(): FetchedStory {
  return storyFrom({ ...site });
}

/** The story in one of `site.languages`; the source for any other code. Rejects when a download fails. */
export async function openStory(language?: string): Promise<FetchedStory> {
  const url = site.languages.find(({ code }) => code === language)?.url;
  return url ? storyFrom(await fetchJson<Localised>(url)) : sourceStory();
}

function storyFrom(origin: Localised): FetchedStory {
  const story = new FetchedStory(origin.edition, {
    // Each save makes a new story, nearly all of whose chunks the page has already.
    fetchJson: import.meta.env.DEV ? download : fetchJson,
    commands: config.commands,
    loadCode,
    loadTable: async (data) =>
      (await loadTables!()).createRules(data, config.tableFunctions),
  });
  origins.set(story, origin);
  return story;
}

/** Makes `loadAssets` and `loadCatalogue` give what goes with this story. */
export function adopt(story: FetchedStory): Localised {
  const origin = origins.get(story)!;
  catalogueUrl = origin.catalogue;
  setAssetsUrl(origin.assets);
  return origin;
}

const downloads = new Map<string, () => Promise<unknown>>();

function download<Data>(url: string): Promise<Data> {
  if (!downloads.has(url))
    downloads.set(
      url,
      remember(() => fetchJson(url)),
    );
  return downloads.get(url)!() as Promise<Data>;
}

/** Reactive. */
export const loadAssets = (): Promise<AssetManifest> => download(assetsUrl());

export const loadCatalogue = (): Promise<Catalogue> => download(catalogueUrl);
