// A deploy removes a file that the open page has not stored yet.
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { failsOnPurpose } from "../support/browser.ts";
import { fileAt, onlyIn, test } from "./ferry-host.ts";
import { cross, offline, visit } from "./page.ts";

const isInstalling = async () =>
  !!(await navigator.serviceWorker.ready).installing;

test("a picture: Update waits for a whole version, and keeps the line", async ({
  page,
  first,
  second,
  server,
}) => {
  failsOnPurpose(/^(503|404) /);
  server.intercept = ({ url }, response) =>
    /\/assets\/.*\.svg$/.test(url!) && !!response.writeHead(503).end();
  const player = await visit(page, server.url);
  await offline(page, "failed");
  await player.start();
  await player.pick("Board");
  await expect(player.button("Retry")).toBeVisible();

  server.deploy(second);
  const refused = Promise.withResolvers();
  server.intercept = ({ url }, response) => {
    if (!onlyIn(second, first).some((it) => url!.endsWith(it))) return false;
    refused.resolve();
    return !!response.writeHead(404).end();
  };
  await player.click("Retry");
  await refused.promise;
  await expect.poll(() => page.evaluate(isInstalling)).toBe(false);
  await expect(player.button("Update")).toBeHidden();

  server.intercept = undefined;
  await player.click("Retry", "Update");
  await player.sees("The second crossing.");
  await player.click("Back");
  await cross(player, "second", "teal");
  await offline(page);
});

test("a chunk, with storage blocked: the saves in memory come along", async ({
  page,
  first,
  second,
  server,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => fail() }),
  );
  const isCrossing = (file: string) =>
    file.startsWith("story/") &&
    readFileSync(path.join(first, file), "utf8").includes("first crossing");
  failsOnPurpose(/^(503|404) .*\/story\//);
  server.intercept = ({ url }, response) =>
    isCrossing(fileAt(server, url!)) && !!response.writeHead(503).end();
  const player = await visit(page, server.url);
  await player.start();
  await player.press("q");
  await player.pick("Board");
  await player.next();
  await player.click("Ring");
  await player.sees("Ashore.");
  await offline(page, "failed");

  server.intercept = undefined;
  server.deploy(second);
  await player.press("Enter", "Enter");
  await Promise.all([page.waitForEvent("load"), player.click("Update")]);
  await player.sees("Ashore.");
  await player.press("Shift+Q");
  await expect(player.log).toContainText("The pier");
  await cross(player, "second", "teal");
});

test("the scripts that follow the first line: the opening is played again", async ({
  page,
  second,
  server,
}) => {
  failsOnPurpose(/\/_astro\//);
  const held = [];
  server.intercept = ({ url }, response) =>
    url!.includes("/_astro/") && !!held.push(response);
  const player = await visit(page, server.url);
  await player.click("Start");
  await player.toChoice();
  await expect.poll(() => server.requests.join()).toContain("/deferred.");

  server.intercept = undefined;
  server.deploy(second);
  const reopened = page.waitForEvent("load");
  for (const response of held) response.writeHead(404).end();
  await reopened;
  await expect(player.choices).toBeVisible();
  await expect(player.alert).toBeHidden();
  await cross(player, "second", "teal");
});
