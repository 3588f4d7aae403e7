import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { serve } from "../../support/site.ts";
import { openPhone } from "../page/phone.ts";
import { leave } from "./reading.ts";
import type { Stop } from "./route.ts";

const SAMPLES = 12;

/**
 * How far the page's and the graphics processes have grown since the title, in megabytes, at even points of the route.
 * Decoded pictures and sound are a part of that. It reads /proc, so it needs Linux.
 */
export async function growthOver(
  browser: Browser,
  site: string,
  seed: number,
  stops: Stop[],
) {
  const server = await serve(site);
  const { page, context } = await openPhone(browser, server.url);
  const cdp = await browser.newBrowserCDPSession();
  async function megabytes() {
    const { processInfo } = await cdp.send("SystemInfo.getProcessInfo");
    return processInfo
      .filter(({ type }) => /renderer|GPU/.test(type))
      .map(({ id }) => readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))
      .reduce(
        (sum, text) => sum + Number(/Pss:\s+(\d+)/.exec(text)![1]) / 976.6,
        0,
      );
  }

  await page.goto(`${server.url}?seed=${seed}`);
  const atTitle = await megabytes();
  await page.locator("[data-action=start]").click();
  const growth: number[] = [];
  for (const [at, stop] of stops.entries()) {
    // Each picture is painted before the next is asked for.
    if (stop.urls.join() !== stops[at - 1]?.urls.join())
      await page.evaluate(
        (urls) =>
          reader.painted(() =>
            urls.every((url) => reader.find(`main img[src$="${url}"]`)),
          ),
        stop.urls.filter((url) => !url.endsWith(".mp3")),
      );
    await leave(page, stop);
    if ((at + 1) % Math.floor(stops.length / SAMPLES) === 0)
      growth.push(Math.round((await megabytes()) - atTitle));
  }
  await context.close();
  await server.stop();
  return growth;
}
