import fs from "node:fs";
import { fileURLToPath } from "node:url";
import solid from "@astrojs/solid-js";
import type { AstroConfig, AstroIntegration } from "astro";
import { AstroError } from "astro/errors";
import { escapePath } from "tinyglobby";
import { normalizePath } from "vite";
import {
  needsRoute,
  PAGE,
  placeGame,
  type PaperstageOptions,
} from "./placement.ts";
import { stripRemarkPlugins } from "./strip-remark-plugins.ts";
import { layeredStyles, ownDependencies, playerFile } from "../player-files.ts";
import { playerJsx } from "../player-jsx.ts";
import type { StoryThread } from "./build/story-thread.ts";

const NAME = "paperstage";
const TYPES = "story.d.ts";

/** `started` is for a caller that could begin on the story before Astro had loaded. */
export function createIntegration(
  options: PaperstageOptions,
  started?: StoryThread,
): AstroIntegration {
  return {
    name: NAME,
    hooks: {
      async "astro:config:setup"(astro) {
        const { command, config, injectRoute, updateConfig } = astro;
        if (config.integrations.filter(({ name }) => name === NAME).length > 1)
          throw new AstroError(
            "A site can hold one game, and this config has more.",
            "Build each with `paperstage build DIR --out public/NAME`.",
          );
        const placement = placeGame(options, config);
        if (needsRoute(placement, config))
          injectRoute({
            pattern: `/${placement.folder.slice(0, -1)}`,
            entrypoint: PAGE,
            prerender: true,
          });
        updateConfig({
          integrations: solidFor(config),
          vite: {
            plugins: [
              layeredStyles,
              playerJsx,
              ownDependencies(),
              stripRemarkPlugins,
            ],
          },
        });

        const writeTypes = typeWriter(new URL(TYPES, astro.createCodegenDir()));
        if (command === "build") {
          const { setUpBuild } = await import("./build/set-up.ts");
          setUpBuild(placement, astro, writeTypes, started);
        }
        if (command === "dev") {
          const { setUpDev } = await import("./dev/set-up.ts");
          setUpDev(placement, astro, writeTypes);
        }
        if (command === "sync") {
          const { loadProject } =
            await import("../../compiler/load/load-project.ts");
          const { gameTypes } =
            await import("../../compiler/screens/game-types.ts");
          writeTypes(gameTypes(await loadProject(placement.dir)));
        }
      },
      "astro:config:done"({ injectTypes }) {
        // The types follow when the story has compiled, which Astro need not wait for.
        injectTypes({
          filename: "game.d.ts",
          content: `/// <reference path="${TYPES}" />\n`,
        });
      },
    },
  };
}

function solidFor({ integrations, srcDir }: AstroConfig): AstroIntegration[] {
  const has = (pattern: RegExp): boolean =>
    integrations.some(({ name }) => pattern.test(name));
  if (has(/^@astrojs\/solid-js$/)) return [];
  const exclude = [`${escapePath(playerFile(""))}/**`];
  // The site's own JSX is then another framework's.
  if (has(/^@astrojs\/p?react$/))
    exclude.push(`${normalizePath(fileURLToPath(srcDir))}**`);
  return [solid({ exclude })];
}

/** It writes only what is new, because editors watch the file. */
function typeWriter(file: URL): (types: string) => void {
  let written: string | undefined;
  return (types) => {
    if (types !== written) fs.writeFileSync(file, (written = types));
  };
}
