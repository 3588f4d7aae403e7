import { existsSync, readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";
import { serve } from "../../support/site.ts";
import { NETWORK } from "../page/phone.ts";

const TICK_MS = 10;

/** The slow network at the host's end, where the service worker cannot escape it. Downloads share it equally. */
export async function slowHost(site: string) {
  const server = await serve(site);
  /** When each file was first sent whole, by its URL from the page. */
  const arrivals = new Map<string, number>();
  const sending = new Map<ServerResponse, { name: string; rest: Buffer }>();

  server.intercept = ({ url }, response) => {
    const name = url!.split("?")[0].slice(1) || "index.html";
    if (!existsSync(path.join(site, name))) return false;
    const file = readFileSync(path.join(site, name));
    const isText = /\.(html|js|json|svg)$/.test(name);
    const rest = isText ? gzipSync(file) : file;
    response.writeHead(200, {
      "Content-Type": lookup(name) ?? "text/plain",
      "Content-Length": rest.length,
      "Cache-Control": "max-age=600",
      ...(isText && { "Content-Encoding": "gzip" }),
    });
    setTimeout(() => sending.set(response, { name, rest }), NETWORK.latency);
    return true;
  };

  let last = Date.now();
  const ticking = setInterval(() => {
    const bytes = (NETWORK.downloadThroughput * (Date.now() - last)) / 1000;
    const share = Math.ceil(bytes / sending.size);
    last = Date.now();
    for (const [response, download] of sending) {
      response.write(download.rest.subarray(0, share));
      download.rest = download.rest.subarray(share);
      if (download.rest.length > 0 && !response.destroyed) continue;
      if (!response.destroyed && !arrivals.has(download.name))
        arrivals.set(download.name, last);
      response.end();
      sending.delete(response);
    }
  }, TICK_MS);

  return {
    url: server.url,
    arrivals,
    stop: () => (clearInterval(ticking), server.stop()),
  };
}
