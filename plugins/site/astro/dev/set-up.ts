// The integration's part in `astro dev`.
import { isDeepStrictEqual } from "node:util";
import path from "node:path";
import type { HookParameters } from "astro";
import { escapePath } from "tinyglobby";
import { normalizePath, type ViteDevServer } from "vite";
import {
  CODE_FAILED,
  PAGE_READY,
  STORY_CHANGED,
  type CodeFailure,
} from "../../../../src/dev/protocol.ts";
import { printFindings } from "../print-findings.ts";
import {
  modulesHolding,
  PACKAGE_ROOT,
} from "../../../compiler/project/package-root.ts";
import type { SiteResult, Site } from "../files/assemble-site.ts";
import { soonerFirstPage } from "./sooner-first-page.ts";
import { diagnoseFailure, needsNewPage } from "./game-modules.ts";
import { devMiddleware } from "./middleware.ts";
import { overlayFor } from "./overlay.ts";
import { LiveSite } from "./live-site.ts";
import type { Placement } from "../placement.ts";
import { playerFile } from "../../player-files.ts";
import {
  isVirtualId,
  virtualModules,
  virtualSource,
} from "../virtual-modules.ts";

const ICON = `<svg viewBox="0 0 24 24" fill="currentColor"><path d="M2 3h9c0 7-3 10-6 12l1 4H2zM22 3h-9c0 7 3 10 6 12l-1 4h4zM1 20h22v2H1z"/><circle cx="12" cy="15" r="2.5"/></svg>`;

/** The story's own files, and whatever the config might import. */
const STORY_INPUT = /^content\/|^(?!\.|dist\/).*\.([cm]?[jt]s|json)$/;

export function setUpDev(
  placement: Placement,
  {
    config,
    updateConfig,
    addDevToolbarApp,
  }: HookParameters<"astro:config:setup">,
  writeTypes: (types: string) => void,
): void {
  const { dir, pathname } = placement;
  const live = new LiveSite(dir, { base: pathname, dev: true });
  const entries = [
    ...["ui/app.tsx", "table/index.ts"].map(playerFile).map(escapePath),
    `${escapePath(normalizePath(dir))}/content/**/*.{jsx,tsx}`,
  ];
  addDevToolbarApp({
    id: "paperstage",
    name: "Story",
    icon: ICON,
    entrypoint: playerFile("dev/toolbar/index.tsx"),
  });
  // In the middle, it would cover the game's own buttons.
  if (!config.devToolbar.placement)
    updateConfig({ devToolbar: { placement: "bottom-left" } });
  updateConfig({
    vite: {
      // Vite does not look for dependencies in a package's own source, and would reload the page on meeting each.
      environments: { client: { optimizeDeps: { entries } } },
      plugins: [
        soonerFirstPage,
        virtualModules(dir, () => live.latest.then(() => live.versions[0]!)),
        {
          name: "paperstage:dev",
          configureServer(server) {
            server.config.server.fs.allow.push(
              PACKAGE_ROOT,
              modulesHolding("solid-js"),
              dir,
            );
            server.middlewares.use(devMiddleware(live, placement));
            follow(live, server, dir, writeTypes);
          },
          hotUpdate({ modules }) {
            const inPage = this.environment.config.consumer === "client";
            if (!inPage || !modules.some(needsNewPage)) return;
            live.hasNewCode = true;
            live.refresh();
            return [];
          },
        },
      ],
    },
  });
}

function follow(
  live: LiveSite,
  server: ViteDevServer,
  dir: string,
  writeTypes: (types: string) => void,
): void {
  const { hot } = server.environments.client;
  server.watcher.add(dir).on("all", (_event, file) => {
    if (STORY_INPUT.test(normalizePath(path.relative(dir, file))))
      live.refresh();
  });

  // To each page directly: if Astro saw the error go by, it would reload the page at the next save.
  function showErrors(diagnostics: SiteResult["diagnostics"]): void {
    const overlay = overlayFor(diagnostics, dir);
    for (const page of server.ws.clients) page.send(overlay);
  }

  function report({ site, diagnostics }: SiteResult): void {
    printFindings(diagnostics, dir);
    if (site) writeTypes(site.code.types);
  }
  void live.latest.then(report);

  server.ws.on("connection", async () => {
    const { site, diagnostics } = await live.latest;
    if (!site) showErrors(diagnostics);
  });
  // A page that has just loaded may have missed a save.
  hot.on(PAGE_READY, async (_data, page) => {
    const { site } = await live.latest;
    if (site) page.send(PAGE_READY, site.data);
  });
  hot.on(CODE_FAILED, async (failure: CodeFailure) => {
    const found = [
      await diagnoseFailure(failure, server.environments.client, dir),
    ];
    printFindings(found, dir);
    showErrors(found);
  });
  live.onChange = (result) => {
    const { site, diagnostics } = result;
    if (!site) showErrors(diagnostics);
    else if (
      refreshModules(server, site, live.versions[1]) ||
      live.hasNewCode
    ) {
      live.hasNewCode = false;
      hot.send({ type: "full-reload" });
    } else hot.send(STORY_CHANGED, site.data);
    report(result);
  };
}

/** True when the page must be loaded again, because more than its story has changed. */
function refreshModules(
  { environments }: ViteDevServer,
  site: Site,
  before?: Site,
): boolean {
  if (!before) return true;
  const looks = ({ data, head }: Site): string =>
    JSON.stringify([
      data.settings,
      data.strings,
      data.edition.game.title,
      data.languages.map(({ code }) => code),
      head,
    ]);
  const hasNewTheme = !isDeepStrictEqual(site.code.theme, before.code.theme);
  let reload = hasNewTheme || looks(site) !== looks(before);

  for (const { moduleGraph, config } of Object.values(environments)) {
    const onServer = config.consumer === "server";
    // Astro keeps its list of the page's stylesheets in a module that imports none of them.
    if (onServer && hasNewTheme) moduleGraph.invalidateAll();
    for (const [id, module] of moduleGraph.idToModuleMap) {
      if (!isVirtualId(id)) continue;
      if (
        virtualSource(site, id, onServer) ===
        virtualSource(before, id, onServer)
      )
        continue;
      moduleGraph.invalidateModule(module);
      reload ||= !onServer;
    }
  }
  return reload;
}
