import type { Component } from "solid-js";

export type SceneComponent = Component<Record<string, unknown>>;

/** The components that an .mdx scene imports, by the names that it uses. */
export async function loadComponents(
  file: string,
): Promise<Record<string, SceneComponent>> {
  if (!file.toLowerCase().endsWith(".mdx")) return {};
  const { default: scenes } = await import("virtual:paperstage/components");
  return (await scenes.get(file)?.()) ?? {};
}
