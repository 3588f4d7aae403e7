// Astro's own renderer for Solid ships a store and a Suspense boundary, for props that the game's island does not have.
import type { SSRLoadedRendererValue } from "astro";
import { createComponent, type Component } from "solid-js";
import { generateHydrationScript, renderToString } from "solid-js/web";

export default {
  check: async (component: unknown) => "isGame" in Object(component),
  renderToStaticMarkup: async (App: Component) => ({
    html: renderToString(() => createComponent(App, {})),
  }),
  renderHydrationScript: generateHydrationScript,
} satisfies SSRLoadedRendererValue;
