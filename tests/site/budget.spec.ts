import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import {
  expect,
  test,
  failsOnPurpose,
  UNREACHABLE,
} from "../support/browser.ts";
import { buildGame, buildSample, serve } from "../support/site.ts";
import { longStory } from "../support/long-story.ts";

const GAMES = {
  "the sample": buildSample,
  "10,000 words": () => buildGame(longStory(10_000)),
  "1,000,000 words": () => buildGame(longStory(1_000_000)),
};

for (const [name, build] of Object.entries(GAMES))
  test(`the first line of ${name} takes one request of at most 50 kB`, async ({
    page,
  }) => {
    const site = await build();
    const html = readFileSync(path.join(site, "index.html"), "utf8");
    expect(gzipSync(html).length).toBeLessThanOrEqual(50_000);
    expect(readdirSync(site, { recursive: true }).length).toBeLessThan(500);

    // The scripts are held back until Start has been pressed, and no other request is ever answered.
    const server = await serve(site);
    const pressed = Promise.withResolvers();
    server.intercept = ({ url }, response) => {
      if (url !== "/") return true;
      const scripts = html.search(/<script[^>]* id="paperstage-scripts"/);
      response.setHeader("Content-Type", "text/html");
      response.write(html.slice(0, scripts));
      void pressed.promise.then(() => response.end(html.slice(scripts)));
      return true;
    };
    await page.goto(server.url, { waitUntil: "commit" });
    await page.getByRole("button", { name: "Start" }).click();
    pressed.resolve();
    await expect(page.locator("[data-message]")).toContainText(/\w{4}/);
    await expect(page.locator("[data-message]")).toBeVisible();
    failsOnPurpose(UNREACHABLE);
    await server.stop();
  });
