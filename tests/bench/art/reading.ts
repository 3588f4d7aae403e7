import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { createReader } from "../page/reader.ts";
import type { Stop } from "./route.ts";
import { slowHost } from "./slow-host.ts";

const LINE_MS = 2000;

/** Does what the route does at this stop, unless the story has gone on by itself. */
export const leave = (page: Page, { state: { steps, rest }, input }: Stop) =>
  page.evaluate(
    async ({ steps, option, answer }) => {
      const moved = () => Number(reader.fact("steps")) > steps;
      await reader.painted(() => Number(reader.fact("steps")) >= steps);
      if (moved()) return;
      if (answer)
        reader
          .find("main")!
          .dispatchEvent(
            new CustomEvent("paperstage:answer", { detail: answer }),
          );
      else if (option === undefined) await reader.step();
      else {
        const buttons = () =>
          document.querySelectorAll<HTMLElement>(".choices button");
        await reader.painted(() => buttons()[option]);
        buttons()[option].click();
      }
      await reader.painted(moved);
    },
    {
      steps,
      answer: input.type === "answer" && input.value,
      option:
        rest.type === "choice" && input.type === "choose"
          ? rest.options.findIndex(({ id }) => id === input.id)
          : undefined,
    },
  );

/** A first visit, with the service worker at work. Gives the stops at which a picture or a voice had yet to arrive. */
export async function lateStops(
  browser: Browser,
  site: string,
  seed: number,
  stops: Stop[],
) {
  const host = await slowHost(site);
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    reducedMotion: "reduce",
  });
  await page.addInitScript(`self.reader = (${createReader})({})`);
  await page.goto(`${host.url}?seed=${seed}`, { waitUntil: "commit" });
  await page.locator("[data-action=start]").click();

  const late: string[] = [];
  let asked = Date.now();
  for (const [at, stop] of stops.entries()) {
    const missing = stop.urls.filter(
      (url) => !(host.arrivals.get(url)! <= asked),
    );
    if (missing.length > 0) late.push(`${at} ${missing.join(" ")}`);
    await page.waitForFunction(
      (steps) => Number(reader.fact("steps")) >= steps,
      stop.state.steps,
    );
    await sleep(LINE_MS);
    asked = Date.now();
    await leave(page, stop);
  }
  await page.close();
  await host.stop();
  return late;
}
