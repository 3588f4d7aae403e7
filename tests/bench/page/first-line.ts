import type { Browser } from "@playwright/test";
import type { Host } from "./host.ts";
import { openPhone } from "./phone.ts";

/** A first visit on a slow network with a slow CPU, up to the first line. */
export async function firstLine(browser: Browser, { url }: Host) {
  const phone = await openPhone(browser, url);
  const { page } = phone;
  await phone.slowNetwork();
  await phone.slowCpu();
  await page.addInitScript("self.started = reader.start()");
  await page.goto(url, { waitUntil: "commit" });
  const ms = await page.evaluate<number>("started");
  const megabytes = await phone.heap();

  // All code and story that was asked for by then counts, also what had yet to arrive.
  await phone.settled();
  const bytes = await page.evaluate(
    (until) =>
      (performance.getEntries() as PerformanceResourceTiming[])
        .filter(({ entryType }) => /navigation|resource/.test(entryType))
        .filter(({ name }) => !/\.(png|svg|webp|avif)$/.test(name))
        .filter(({ startTime }) => startTime < until)
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    ms,
  );
  await phone.context.close();
  return { ms, bytes, megabytes };
}
