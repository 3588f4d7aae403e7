// Serves, from memory, what a build would have written.
import path from "node:path";
import { lookup } from "mrmime";
import sirv from "sirv";
import type { Connect } from "vite";
import { QUESTIONS_PATH } from "../../../../src/dev/protocol.ts";
import { WORKER_FILE } from "../../../../src/offline/protocol.ts";
import { own } from "../../../../src/story/values.ts";
import type { Mistake } from "../../../compiler/diagnostics/diagnostic.ts";
import { ANSWERS } from "./questions.ts";
import type { LiveSite } from "./live-site.ts";
import type { Placement } from "../placement.ts";

/** `astro preview` uses the same port, and the worker that it leaves would hide the dev server. */
const RETIRING_WORKER = `skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister().then(async () => {
  for (const page of await clients.matchAll()) page.navigate(page.url);
}));`;

/** Vite's client shows the overlay on it. */
const EMPTY_PAGE = `<!doctype html><title>Paperstage</title><script type="module" src="/@vite/client"></script>`;

export function devMiddleware(
  live: LiveSite,
  { dir, pathname }: Placement,
): Connect.NextHandleFunction {
  const content = path.join(dir, "content");
  const serveContent = sirv(content, { dev: true, etag: true });

  return async (request, response, next) => {
    const url = new URL(request.originalUrl!, "http://localhost");
    if (!`${url.pathname}/`.startsWith(pathname)) return next();
    const name = url.pathname.slice(pathname.length);
    const send = (
      type: string,
      body: string | Uint8Array,
      status = 200,
    ): void =>
      void response.writeHead(status, { "Content-Type": type }).end(body);

    if (name === WORKER_FILE) return send("text/javascript", RETIRING_WORKER);
    if (name === "") await live.prepareFor(url.searchParams);
    else if (name.startsWith(QUESTIONS_PATH)) await live.latest;
    const project = live.playable;
    if (!project) return name === "" ? send("text/html", EMPTY_PAGE) : next();

    const answer = own(ANSWERS, name.replace(QUESTIONS_PATH, ""));
    if (answer && name.startsWith(QUESTIONS_PATH)) {
      const query = Object.fromEntries(url.searchParams);
      try {
        const result = await answer(project, query as never);
        return send("application/json", JSON.stringify(result));
      } catch (error) {
        const { message, hint = "" } = error as Mistake;
        return send("text/plain; charset=utf-8", `${message} ${hint}`, 422);
      }
    }

    for (const { files, deferred, media } of live.versions) {
      const generated = files.get(name);
      if (generated !== undefined)
        return send(lookup(name) ?? "application/octet-stream", generated);
      const make = deferred.get(name);
      if (make) return send("application/json", JSON.stringify(make()));
      const file = media.get(name);
      if (!file) continue;
      const parts = path.relative(content, file).split(path.sep);
      request.url = encodeURI(`/${parts.join("/")}`);
      return serveContent(request, response, next);
    }
    next();
  };
}
