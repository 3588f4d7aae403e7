// What the page has of the game, and how it gets the rest. `site` and `siteUrl` also work while the title is prerendered.
import type { Component } from "solid-js";
import config from "virtual:paperstage/config";
import { site } from "virtual:paperstage/site";
import { fetchJson } from "./fetch-json.ts";
import { FetchedStory } from "./fetched-story.ts";
import type { Edition } from "./format.ts";
import { remember } from "./remember.ts";
import type { Catalogue } from "./site-data.ts";

export { config, site };
export { siteUrl } from "./fetch-json.ts";
export type { Catalogue, FetchedStory };

export type SceneComponent = Component<Record<string, unknown>>;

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
  return new FetchedStory(edition, { fetchJson, commands: config.commands });
}

export const loadAssets = remember(() => fetchJson<unknown>(site.assets));

export const loadCatalogue = remember(() =>
  fetchJson<Catalogue>(site.catalogue),
);

/** The components that an .mdx scene imports, by the names that it uses. */
export async function loadComponents(
  file: string,
): Promise<Record<string, SceneComponent>> {
  const { default: scenes } = await import("virtual:paperstage/components");
  return (await scenes.get(file)?.()) ?? {};
}
