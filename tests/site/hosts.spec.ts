// The ways in which real hosts serve a game, each on a mock.
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { findChromium } from "../../plugins/analysis/testing/chromium.ts";
import { failsOnPurpose, UNREACHABLE } from "../support/browser.ts";
import { newFolder, writeFiles } from "../support/game.ts";
import { serve } from "../support/site.ts";
import { Player } from "../system/player.ts";
import { test } from "./ferry-host.ts";
import { cross, offline, storedUrls, visit } from "./page.ts";

for (const forbidsSlash of [false, true])
  test(`a folder that is served without its slash${forbidsSlash ? ", and never with it" : ""}`, async ({
    page,
    first,
    server,
  }) => {
    const bare = server.url.slice(0, -1);
    const { pathname } = new URL(bare);
    let served = 0;
    server.intercept = (request, response) => {
      const url = new URL(request.url!, server.origin);
      if (forbidsSlash && url.pathname === `${pathname}/`) {
        response.writeHead(308, { Location: pathname + url.search }).end();
        return true;
      }
      if (url.pathname !== pathname) return false;
      served++;
      response.setHeader("Content-Type", "text/html");
      response.end(readFileSync(path.join(first, "index.html")));
      return true;
    };
    await page.goto(`${bare}?a=1`, { waitUntil: "commit" });
    await page.waitForURL(`${server.url}?a=1`);
    await offline(page);
    expect(served).toBe(forbidsSlash ? 2 : 1);
    const player = new Player(page);
    await player.start();
    await cross(player, "first", "navy");

    failsOnPurpose(UNREACHABLE);
    await server.stop();
    await page.reload();
    await expect(player.button("Start")).toBeVisible();
  });

test("a host whose policy forbids blobs", async ({ page, server }) => {
  server.intercept = (_, response) =>
    void response.setHeader(
      "Content-Security-Policy",
      "default-src 'self' 'unsafe-inline' data:",
    );
  failsOnPurpose(/^csp blob:/);
  const player = await visit(page, server.url);
  await player.start();
  await cross(player, "first", "navy");
  await offline(page);
});

test("a frame stores nothing, clears away what earlier uploads stored, and keeps the wheel to itself", async ({
  page,
  first,
}) => {
  const cdn = await serve(first, "/html/101/");
  for (const folder of ["/html/202-7/", "/html/stable/"])
    cdn.deploy(first, folder);
  for (const folder of ["/html/101/", "/html/stable/"]) {
    await page.goto(cdn.origin + folder);
    await offline(page);
  }
  const shop = await serve(
    path.join(
      writeFiles(newFolder(), {
        "index.html": `<iframe width="960" height="540" src="${cdn.origin}/html/202-7/index.html"></iframe><div style="height: 300vh"></div>`,
      }),
      "content",
    ),
  );
  await page.goto(shop.url);
  const game = page.frames()[1]!;
  const folders = async () => [
    ...new Set((await storedUrls(game)).map((url) => url.split("/")[4])),
  ];
  await expect.poll(folders).toEqual(["stable"]);
  expect(
    await game.evaluate(async () =>
      (await navigator.serviceWorker.getRegistrations()).map((it) => it.scope),
    ),
  ).toEqual([`${cdn.origin}/html/stable/`]);
  await expect(game.locator("html")).not.toHaveAttribute("data-offline");
  expect(cdn.requests).not.toContain("/html/202-7/sw.js");

  await game.evaluate(() =>
    addEventListener("wheel", (event) => (self.kept = event.defaultPrevented)),
  );
  for (const name of ["Start", "Backlog"]) {
    await game.getByRole("button", { name, exact: true }).click();
    await game.evaluate(() => (self.kept = undefined));
    await page.mouse.move(30, 100);
    await page.mouse.wheel(0, 200);
    await expect.poll(() => game.evaluate(() => self.kept)).toBe(true);
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await Promise.all([cdn.stop(), shop.stop()]);
});

test("a page that is opened from disk says so at once", async ({
  page,
  first,
}) => {
  failsOnPurpose(/ file:/);
  await page.goto(pathToFileURL(path.join(first, "index.html")).href);
  await expect(page.getByRole("alert")).toHaveText(/from a file on your disk/);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("in a desktop wrapper, which reads files and runs no worker, it plays with no alert", async ({
  playwright,
  first,
}) => {
  const wrapper = await playwright.chromium.launch({
    executablePath: findChromium(),
    args: ["--allow-file-access-from-files"],
  });
  const page = await wrapper.newPage();
  // The game looks for the worker's file to tell a refusal from a network that is down.
  const refused = page.waitForEvent("requestfinished", (request) =>
    request.url().endsWith("/sw.js"),
  );
  const player = await visit(page, pathToFileURL(`${first}/index.html`).href);
  await refused;
  await player.start();
  await cross(player, "first", "navy");
  await expect(page.locator("html")).not.toHaveAttribute("data-offline");
  await wrapper.close();
});
