import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, symlinkSync } from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import sirv from "sirv";
import { buildInto } from "./builder.ts";
import { newFolder, writeFiles, writeGame, type Files } from "./game.ts";
import { sharedFolder } from "./scratch.ts";

export const ROOT = path.resolve(import.meta.dirname, "../..");

const node = (args: string[], cwd = ROOT) =>
  promisify(execFile)(process.execPath, args, {
    cwd,
    env: {
      ...process.env,
      ASTRO_TELEMETRY_DISABLED: "1",
    },
  });

/** These reject on failure, with `code`, `stdout` and `stderr`. */
export const paperstage = (...args: string[]) =>
  node([path.join(ROOT, "plugins/commands/cli/main.ts"), ...args]);
export const astro = (dir: string, ...args: string[]) =>
  node([path.join(ROOT, "node_modules/astro/bin/astro.mjs"), ...args], dir);

/** Builds a game's folder, or a new game as `writeGame` takes it. Gives the site's folder. */
export async function buildGame(game: string | string[] | Files) {
  const dir = typeof game === "string" ? game : writeGame(game);
  const out = newFolder();
  await buildInto(path.resolve(dir), out);
  return out;
}

const THIS_SOURCE = {
  checkout: ROOT,
  integration: path.join(ROOT, "plugins/site/astro/index.ts"),
};

/** Makes a game's folder an Astro project, which by default uses this checkout. */
export function asAstroProject(
  dir: string,
  options = {},
  config = {},
  { checkout, integration } = THIS_SOURCE,
) {
  const own = { cacheDir: ".cache", vite: { cacheDir: ".cache/vite" } };
  symlinkSync(
    path.join(checkout, "node_modules"),
    path.join(dir, "node_modules"),
    "junction",
  );
  return writeFiles(dir, {
    "../package.json": '{ "type": "module" }',
    "../astro.config.mjs": [
      `import paperstage from "${pathToFileURL(integration)}";`,
      `export default { ...${JSON.stringify({ ...own, ...config })}, integrations: [paperstage(${JSON.stringify(options)})] };`,
    ],
  });
}

/** The sample game's site, built once in a run. It builds a copy, to leave the checkout as it is. */
export const buildSample = () =>
  sharedFolder("sample", async () => {
    const dir = newFolder();
    for (const name of ["content", "public", "paperstage.config.ts"])
      cpSync(path.join(ROOT, name), path.join(dir, name), { recursive: true });
    await astro(asAstroProject(dir), "build");
    return path.join(dir, "dist");
  });

export interface Server {
  /** The game's page. */
  url: string;
  origin: string;
  /** Every path asked for, oldest first, also by service workers. */
  requests: string[];
  /** Sees each request first, and returns true if it has dealt with it. */
  intercept?: (
    request: http.IncomingMessage,
    response: http.ServerResponse,
  ) => boolean | undefined;
  /** Serves a site at a path, in place of what was there. */
  deploy(site: string, base?: string): void;
  stop(): Promise<void>;
  /** Again, on the same port. */
  start(): Promise<void>;
}

/** A static host on a free loopback port. The browser's HTTP cache keeps nothing from it. */
export async function serve(site: string, base = "/"): Promise<Server> {
  const sites = new Map<string, ReturnType<typeof sirv>>();
  const host = http.createServer((request, response) => {
    const url = request.url!;
    server.requests.push(url);
    if (server.intercept?.(request, response)) return;
    const folder = [...sites.keys()]
      .sort()
      .findLast((folder) => url.startsWith(folder));
    if (!folder) return void response.writeHead(404).end();
    request.url = url.slice(folder.length - 1);
    response.setHeader("Cache-Control", "no-store");
    sites.get(folder)!(request, response);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const { port } = host.address() as AddressInfo;

  const server: Server = {
    url: `http://127.0.0.1:${port}${base}`,
    origin: `http://127.0.0.1:${port}`,
    requests: [],
    deploy: (folder, at = base) =>
      void sites.set(at, sirv(folder, { dev: true })),
    async stop() {
      const closed = new Promise((resolve) => host.close(resolve));
      host.closeAllConnections();
      await closed;
    },
    start: async () =>
      void (await once(host.listen(port, "127.0.0.1"), "listening")),
  };
  server.deploy(site);
  return server;
}
