import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { failsOnPurpose, UNREACHABLE } from "../support/browser.ts";
import { asked, onlyIn, test } from "./ferry-host.ts";
import { cross, offline, storedUrls, visit } from "./page.ts";

test("an open game finishes on its own version while another tab takes the update", async ({
  context,
  page,
  first,
  second,
  server,
}) => {
  const reader = await visit(page, server.url);
  await offline(page);
  server.deploy(second);
  server.requests.length = 0;

  const other = await visit(await context.newPage(), server.url);
  await other.click("Update");
  await offline(other.page);
  await expect(other.button("Update")).toBeHidden();
  expect([...new Set(asked(server))].sort()).toEqual(
    ["index.html", "sw.js", ...onlyIn(second, first)].sort(),
  );
  expect(
    onlyIn(second, first).filter((file) => file.startsWith("_astro")),
  ).toEqual([]);

  failsOnPurpose(UNREACHABLE);
  await server.stop();
  await other.start();
  await cross(other, "second", "teal");
  await other.page.close();

  await expect(reader.button("Update")).toBeVisible();
  await reader.start();
  await expect(reader.button("Update")).toBeHidden();
  await cross(reader, "first", "navy");

  const oldFiles = async () => {
    const stored = await storedUrls(page);
    return onlyIn(first, second).filter((file) =>
      stored.includes(server.url + file),
    );
  };
  expect(await oldFiles()).toEqual(onlyIn(first, second));
  await page.reload();
  await expect.poll(oldFiles).toEqual([]);
});

test("a deploy that is half done is not taken", async ({
  page,
  first,
  second,
  server,
}) => {
  const player = await visit(page, server.url);
  await offline(page);
  server.deploy(second);
  server.intercept = ({ url }, response) => {
    if (!url!.endsWith("index.html")) return false;
    response.setHeader("Content-Type", "text/html");
    response.end(readFileSync(path.join(first, "index.html")));
    return true;
  };
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing!;
    await new Promise((done) => (worker.onstatechange = done));
    return worker.state;
  });
  expect(outcome).toBe("redundant");

  server.intercept = undefined;
  await page.reload();
  await player.click("Update");
  await offline(page);
  await player.start();
  await cross(player, "second", "teal");
});
