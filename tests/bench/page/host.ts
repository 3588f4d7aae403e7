import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";
import { serve } from "../../support/site.ts";

/** Serves a site as hosts do, with gzip. It is compressed beforehand, so that no timing includes that. */
export async function host(site: string) {
  const server = await serve(site);
  const packed = new Map<string, Buffer>();
  function deploy(folder: string) {
    server.deploy(folder);
    for (const name of readdirSync(folder, { recursive: true }) as string[]) {
      const file = path.join(folder, name);
      if (/\.(html|js|css|json|svg)$/.test(name) && statSync(file).isFile())
        packed.set(`/${name}`, gzipSync(readFileSync(file)));
    }
  }
  deploy(site);
  server.intercept = ({ url }, response) => {
    const name = url!.split("?")[0].replace(/\/$/, "/index.html");
    const body = packed.get(name);
    if (!body) return false;
    response.writeHead(200, {
      "Content-Type": lookup(name),
      "Content-Encoding": "gzip",
      "Content-Length": body.length,
      "Cache-Control": name.endsWith(".html") ? "no-cache" : "max-age=600",
    });
    response.end(body);
    return true;
  };
  return { url: `${server.url}?seed=1`, stop: server.stop, deploy };
}

export type Host = Awaited<ReturnType<typeof host>>;
