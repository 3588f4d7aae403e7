// The integration's part in `astro build`.
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { AstroIntegration, HookParameters } from "astro";
import { AstroError } from "astro/errors";
import type { Plugin, ViteBuilder } from "vite";
import {
  hasErrors,
  type Diagnostic,
} from "../../../compiler/diagnostics/diagnostic.ts";
import { playerFile } from "../../player-files.ts";
import { printFindings } from "../print-findings.ts";
import type { Site } from "../files/assemble-site.ts";
import { browserTargets } from "./browser-targets.ts";
import { keepSvgInFiles } from "./bundled-svg.ts";
import { checkNames } from "./check-names.ts";
import { CHUNKS } from "./chunks.ts";
import { codeErrors } from "./code-errors.ts";
import {
  guardDestination,
  lendToAdapter,
  publish,
  scratchFolder,
} from "./destination.ts";
import { followBundle, type GameBundle } from "./game-bundle.ts";
import { lazyCode } from "./lazy-code.ts";
import { keepBanners } from "./notices.ts";
import type { Placement } from "../placement.ts";
import { startStoryThread, type StoryThread } from "./story-thread.ts";
import { stripWords } from "./strip-words.ts";
import { virtualModules } from "../virtual-modules.ts";
import { usedCommands } from "./used-commands.ts";
import { copyMedia, writeSite } from "./write-site.ts";

export function setUpBuild(
  placement: Placement,
  {
    config,
    updateConfig,
    addRenderer,
    createCodegenDir,
  }: HookParameters<"astro:config:setup">,
  writeTypes: (types: string) => void,
  started?: StoryThread,
): void {
  const { dir, folder, pathname } = placement;
  const destination = fileURLToPath(config.outDir);
  guardDestination(destination, dir);
  const story =
    started ??
    startStoryThread(dir, {
      base: folder ? pathname : "./",
      address: config.site && new URL(pathname, config.site).href,
    });
  // Inside the project, or Astro renders pages in a folder that builds at once would share.
  const draft = config.adapter
    ? undefined
    : scratchFolder(fileURLToPath(createCodegenDir()));
  const bundle: GameBundle = { files: new Set(), modules: new Set() };
  let site: Site;
  /** Whether an adapter or another integration works on the built site. If none does, only the media that changed is copied. */
  let isSeen = !draft;

  function fail(diagnostics: Diagnostic[]): never {
    printFindings(diagnostics, dir);
    const message = "The game has errors, so nothing was built.";
    throw Object.assign(new AstroError(message), { stack: "" });
  }

  async function report(): Promise<void> {
    const { diagnostics, summary } = await story.verdict;
    if (hasErrors(diagnostics)) fail(diagnostics);
    printFindings(diagnostics, dir);
    console.log(summary);
  }

  async function finish({ environments }: ViteBuilder): Promise<void> {
    const stale = checkNames(bundle.modules, site.code.names, dir);
    if (stale.length > 0) fail(stale);
    const out = environments.client!.config.build.outDir;
    await writeSite(site, bundle, placement, config, out);
    if (isSeen) await copyMedia(site, path.join(out, folder));
    await report();
  }

  const steps: AstroIntegration = {
    name: "paperstage:build",
    hooks: {
      "astro:config:done"({ config: { integrations } }) {
        isSeen ||= integrations.some(
          ({ name, hooks }) => name !== steps.name && hooks["astro:build:done"],
        );
      },
      async "astro:build:start"() {
        const compiled = await story.site;
        if (!compiled) return report();
        site = compiled;
        writeTypes(site.code.types);
        if (!draft) lendToAdapter(destination, folder);
      },
      // After all of Astro's own steps, and before the build is done: adapters gather the site's files then, and go first.
      "astro:build:setup": ({ updateConfig }) =>
        updateConfig({
          plugins: [
            {
              name: "paperstage:finish",
              enforce: "post",
              buildApp: { order: "post", handler: finish },
            },
          ],
        }),
      async "astro:build:done"() {
        if (draft) await publish(draft, destination, folder, site.media);
        console.log(`Built the game into ${destination}`);
      },
    },
  };

  updateConfig({
    // Added to the end of the list, so that it publishes what the site's other integrations write too.
    integrations: [steps],
    ...(draft && { outDir: pathToFileURL(`${draft}/`) }),
    vite: {
      plugins: [
        usedCommands(() => site.commandFiles!),
        virtualModules(dir, async () => site),
        lazyCode(dir, Boolean(config.security.csp)),
        browserTargets(config),
        stripWords,
        keepBanners,
        keepSvgInFiles(dir),
        followBundle(bundle),
        codeErrors(dir, fail),
      ],
    },
  });
  // How a site with other pages is bundled is its owner's choice.
  if (folder) return;
  // Any other value, such as a test runner's, would ship the dev server's code.
  process.env.NODE_ENV = "production";
  addRenderer({
    name: "paperstage",
    serverEntrypoint: playerFile("island/server.ts"),
    clientEntrypoint: playerFile("island/client.ts"),
  });
  updateConfig({
    build: { inlineStylesheets: "always" },
    vite: {
      plugins: [portableScripts],
      // A theme's pictures would otherwise go into the page, and delay the first line.
      build: { assetsInlineLimit: 0 },
      environments: {
        client: {
          build: { rolldownOptions: { output: CHUNKS } },
        },
      },
    },
  });
}

const portableScripts: Plugin = {
  name: "paperstage:portable-scripts",
  config: () => ({
    experimental: {
      // Astro has no relative `base`. What is left absolute here is in the page, and writeSite sees to that.
      renderBuiltUrl: (_file, { hostType, ssr }) =>
        hostType === "js" && !ssr ? { relative: true } : undefined,
    },
  }),
  // Preloading would fetch again the modules that are in the page.
  configEnvironment: (name) =>
    name === "client" ? { build: { modulePreload: false } } : undefined,
};
