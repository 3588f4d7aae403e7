import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import {
  expect,
  test,
  failsOnPurpose,
  UNREACHABLE,
} from "../support/browser.ts";
import { newFolder, writeFiles } from "../support/game.ts";
import { asAstroProject, astro, serve } from "../support/site.ts";
import { ferry } from "./games.ts";
import { cross, offline, storedUrls, visit } from "./page.ts";

test("a game at a route of a site leaves the other pages alone", async ({
  page,
}) => {
  const dir = newFolder();
  writeFiles(path.join(dir, "novel"), ferry("first", "navy"));
  writeFiles(dir, {
    "../src/pages/index.astro": [
      "<h1>Home</h1>",
      `<script>document.title = "Home script"; import("../late.js");</script>`,
    ],
    "../src/late.js": 'document.body.append("Loaded late");',
    "../src/pages/games/ferry/credits.astro": "<h1>Our own credits</h1>",
  });
  asAstroProject(
    dir,
    { route: "/games/ferry", dir: "novel" },
    { site: "https://example.org", base: "/studio" },
  );
  const config = path.join(dir, "astro.config.mjs");
  const lister = `{ name: "lister", hooks: { "astro:build:done": ({ dir }) =>
    console.log("Art: " + process.getBuiltinModule("fs").readdirSync(new URL("games/ferry/assets", dir))) } }`;
  const text = readFileSync(config, "utf8");
  writeFileSync(config, text.replace("integrations: [", `$&${lister}, `));
  const { stdout } = await astro(dir, "build");
  const site = path.join(dir, "dist");
  expect(stdout, "other integrations see the whole site").toContain(
    `Art: ${readdirSync(path.join(site, "games/ferry/assets"))}`,
  );
  expect(readdirSync(site).sort()).toEqual([
    ".paperstage-files",
    "_astro",
    "games",
    "index.html",
  ]);
  const server = await serve(site, "/studio/");
  const game = `${server.url}games/ferry/`;

  await visit(page, game);
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
    "content",
    /^https:\/\/example.org\/studio\/games\/ferry\/icons\/\w+\.jpg$/,
  );
  await offline(page);
  expect(
    (await storedUrls(page)).filter((url) =>
      /index\.astro|credits\/|\/late\./.test(url),
    ),
  ).toEqual([]);

  await page.goto(server.url);
  await expect(page.getByText("Loaded late")).toBeVisible();
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBe(
    null,
  );
  await expect(page.locator("style, link")).toHaveCount(0);
  await page.goto(`${game}credits/`);
  await expect(page.getByRole("heading")).toHaveText("Our own credits");

  failsOnPurpose(UNREACHABLE);
  await server.stop();
  const player = await visit(page, game);
  await player.start();
  await cross(player, "first", "navy");
});
