// Every spec's `test`. A request that fails makes the test fail, unless the test has said that it causes the failure.
import { test as base, expect } from "@playwright/test";

export { expect };

/** The page itself gave the request up, as it does when it is left. */
const CANCELLED = "net::ERR_ABORTED";

/** A worker process runs one test at a time. */
let intended: RegExp[] = [];

/** From here on, the test causes the failures that match: `503 http://…/a.json`, `net::ERR_FAILED http://…`. */
export const failsOnPurpose = (pattern: RegExp) => void intended.push(pattern);

/** For a test that stops its server, or cuts the network. */
export const UNREACHABLE = /^net::ERR_/;

export const test = base.extend<{ failedRequests: string[] }>({
  failedRequests: [
    async ({ context }, use, info) => {
      const failed: string[] = [];
      intended = [];
      const note = (failure: string) => {
        // The duration is set once the test is over, and its servers then stop.
        if (info.duration === 0 && !intended.some((it) => it.test(failure)))
          failed.push(failure.slice(0, 200));
      };
      context.on("requestfailed", (request) => {
        const { errorText } = request.failure()!;
        if (errorText !== CANCELLED) note(`${errorText} ${request.url()}`);
      });
      context.on("response", (response) => {
        if (response.status() >= 400)
          note(`${response.status()} ${response.url()}`);
      });
      await use(failed);
      expect([...new Set(failed)], "requests that failed").toEqual([]);
    },
    { auto: true },
  ],
});
