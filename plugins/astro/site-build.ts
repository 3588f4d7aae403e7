// The integration's part in `astro build`.
import { fileURLToPath, pathToFileURL } from "node:url";
import type { AstroIntegration, HookParameters } from "astro";
import { AstroError } from "astro/errors";
import { printDiagnostics } from "../diagnostics/report.ts";
import { loadProject } from "../project/load-project.ts";
import { assembleSite, type Site } from "./assemble-site.ts";
import { startDraft } from "./draft.ts";
import { lazyCode } from "./lazy-code.ts";
import type { Placement } from "./placement.ts";
import { virtualModules } from "./virtual-modules.ts";
import { writeSite } from "./write-site.ts";

export function setUpBuild(
  placement: Placement,
  { config, updateConfig }: HookParameters<"astro:config:setup">,
): void {
  const { dir, folder, pathname } = placement;
  const alone = folder === "";
  // The story compiles while Astro sets itself up.
  const site = compile(dir, {
    base: alone ? "./" : pathname,
    address: config.site ? new URL(pathname, config.site) : undefined,
  });
  site.catch(() => {});

  // An adapter lays out the destination itself.
  const draft = config.adapter
    ? undefined
    : startDraft(fileURLToPath(config.outDir));
  const steps: AstroIntegration = {
    name: "paperstage:build",
    hooks: {
      "astro:build:start": async () => void (await site),
      async "astro:build:done"({ dir: out }) {
        await writeSite(await site, placement, config, fileURLToPath(out));
        draft?.publish();
      },
    },
  };

  updateConfig({
    // Added to the end of the list, so that it publishes what the site's other integrations write too.
    integrations: [steps],
    ...(draft && { outDir: pathToFileURL(`${draft.folder}/`) }),
    vite: { plugins: [virtualModules(dir, () => site), lazyCode(dir)] },
  });
  if (alone)
    updateConfig({
      build: { inlineStylesheets: "always" },
      vite: { experimental: { renderBuiltUrl: relativeInScripts } },
    });
}

/** Astro has no relative `base`. What is left absolute here is in the page, and writeSite sees to that. */
function relativeInScripts(
  _file: string,
  { hostType, ssr }: { hostType: string; ssr: boolean },
): { relative: true } | undefined {
  return hostType === "js" && !ssr ? { relative: true } : undefined;
}

async function compile(
  dir: string,
  options: { base: string; address?: URL },
): Promise<Site> {
  const { site, diagnostics } = await assembleSite(await loadProject(dir), {
    ...options,
    dev: false,
  });
  printDiagnostics(diagnostics, dir);
  if (site) return site;
  const error = new AstroError("The story has errors, so nothing was built.");
  throw Object.assign(error, { stack: "" });
}
