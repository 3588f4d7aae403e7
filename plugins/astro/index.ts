import solid from "@astrojs/solid-js";
import type { AstroIntegration } from "astro";
import {
  needsRoute,
  PAGE,
  placeGame,
  type PaperstageOptions,
} from "./placement.ts";
import { ownDependencies } from "./player-files.ts";
import { setUpBuild } from "./site-build.ts";

export type { PaperstageOptions };

/** Builds the visual novel in content/ into the site. */
export default function paperstage(
  options: PaperstageOptions = {},
): AstroIntegration {
  return {
    name: "paperstage",
    hooks: {
      async "astro:config:setup"(astro) {
        const { command, config, injectRoute, updateConfig } = astro;
        const placement = placeGame(options, config);
        if (needsRoute(placement, config))
          injectRoute({
            pattern: `/${placement.folder.slice(0, -1)}`,
            entrypoint: PAGE,
            prerender: true,
          });
        updateConfig({
          integrations: [solid()],
          vite: { plugins: [ownDependencies()] },
        });
        if (command === "build") setUpBuild(placement, astro);
        if (command === "dev")
          (await import("./site-dev.ts")).setUpDev(placement, astro);
      },
    },
  };
}
