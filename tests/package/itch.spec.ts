// The zip, served as itch.io serves it.
import { readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import {
  expect,
  test,
  failsOnPurpose,
  UNREACHABLE,
} from "../support/browser.ts";
import { newFolder, writeFiles, writeGame } from "../support/game.ts";
import { paperstage, serve } from "../support/site.ts";

const folderOf = (files: Parameters<typeof writeFiles>[1]) =>
  path.join(writeFiles(newFolder(), files), "content");

test("it plays in a cross-origin frame, and keeps its saves when the sub-path changes", async ({
  page,
}) => {
  const dir = writeGame({
    "start.md": ["One.", "[on](b.md)"],
    "b.md": ["Two.", "`ending done`"],
  });
  await paperstage("pack", dir);
  const site = folderOf(unzipSync(readFileSync(path.join(dir, "test.zip"))));

  const cdn = await serve(site, "/html/101/");
  cdn.deploy(site, "/html/202/");
  const refused: string[] = [];
  cdn.intercept = ({ url }, response) => {
    if (!new URL(url!, cdn.origin).pathname.endsWith("/")) return false;
    refused.push(url!);
    response.writeHead(403).end();
    return true;
  };
  const embed = (upload: number) =>
    `<iframe width="960" height="540" src="${cdn.origin}/html/${upload}/index.html?v=${upload}"></iframe>`;
  const shop = await serve(
    folderOf({ "101.html": embed(101), "202.html": embed(202) }),
  );
  const visit = (upload: number, host = "127.0.0.1") =>
    page.goto(`${shop.url.replace("127.0.0.1", host)}${upload}.html`);
  const game = page.frameLocator("iframe");
  const button = (name: string | RegExp) =>
    game.getByRole("button", { name, exact: true });
  const log = game.getByRole("log", { name: "Story" });

  // Some browsers refuse all storage to a frame of another site, so saves are tried from another port of the same one.
  await visit(101, "localhost");
  await button("Start").click();
  await expect(log).toHaveText("One.");

  await visit(101);
  await button("Start").click();
  await expect(log).toHaveText("One.");
  await expect(async () => {
    if ((await log.textContent()) === "One.")
      await game.locator("[data-message]").click();
    expect(await log.textContent()).toBe("Two.");
  }).toPass({ intervals: [500] });
  await button("Save").click();
  await button(/^Slot 1\b/).click();
  await expect(button(/^Slot 1\b.*Two\./)).toBeVisible();

  await visit(202);
  await button("Continue").click();
  await expect(log).toHaveText("Two.");
  expect(refused).toEqual([]);
  failsOnPurpose(UNREACHABLE);
  await Promise.all([cdn.stop(), shop.stop()]);
});
