// A host that serves the ferry's first edition. Each edition is built once for all the tests.
import { readdirSync } from "node:fs";
import path from "node:path";
import { test as base } from "../support/browser.ts";
import { sharedFolder } from "../support/scratch.ts";
import { buildGame, serve, type Server } from "../support/site.ts";
import { ferry } from "./games.ts";

const edition = (name: string, colour: string) =>
  sharedFolder(`${name}-ferry`, () => buildGame(ferry(name, colour)));

export const test = base.extend<{
  first: string;
  second: string;
  server: Server;
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  first: async ({}, use) => use(await edition("first", "navy")),
  // eslint-disable-next-line no-empty-pattern
  second: async ({}, use) => use(await edition("second", "teal")),
  async server({ first }, use) {
    const server = await serve(first, "/any/sub%20path/");
    await use(server);
    await server.stop();
  },
});

export const filesOf = (site: string) =>
  readdirSync(site, { recursive: true, encoding: "utf8" }).filter(path.extname);

export const onlyIn = (site: string, other: string) =>
  filesOf(site).filter((file) => !filesOf(other).includes(file));

/** A request's path within the site. */
export const fileAt = (server: Server, url: string) =>
  url.replace(new URL(server.url).pathname, "");

export const asked = (server: Server) =>
  server.requests.map((url) => fileAt(server, url));
