import type { Browser } from "@playwright/test";
import { SAMPLE_ANSWERS } from "./games.ts";
import type { Stored } from "./long-game.ts";
import { createReader } from "./reader.ts";

/** Lighthouse's "slow 4G". */
export const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

/** A page with nothing cached. It has no service worker, whose requests would escape the throttle. */
export async function openPhone(
  browser: Browser,
  url: string,
  localStorage: Stored = [],
) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
    storageState: {
      cookies: [],
      origins: [{ origin: new URL(url).origin, localStorage }],
    },
  });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  await page.addInitScript(
    `self.reader = (${createReader})(${JSON.stringify(SAMPLE_ANSWERS)})`,
  );
  const cdp = await context.newCDPSession(page);
  return {
    context,
    page,
    cdp,
    slowCpu: (rate = 4) => cdp.send("Emulation.setCPUThrottlingRate", { rate }),
    async slowNetwork() {
      await cdp.send("Network.enable");
      await cdp.send("Network.emulateNetworkConditions", NETWORK);
    },
    /** In megabytes, after a collection. */
    async heap() {
      await cdp.send("HeapProfiler.collectGarbage");
      return (await cdp.send("Runtime.getHeapUsage")).usedSize / 1e6;
    },
    /** Waits for the code that follows the first line. */
    settled: () =>
      // Not by a locator, which would add Playwright's own script to the heap.
      page.evaluate(() =>
        reader.painted(() =>
          reader.find(".stage:not([data-stand-in]) .stage-layer"),
        ),
      ),
  };
}

export type Phone = Awaited<ReturnType<typeof openPhone>>;
