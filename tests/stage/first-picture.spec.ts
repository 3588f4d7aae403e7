// A new game's first picture, in a real build, before the stage's code has arrived.
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "../support/browser.ts";
import { buildGame, serve } from "../support/site.ts";
import { Player } from "../system/player.ts";
import { plain } from "./media.ts";

const FACES = ["a", "b", "c", "d", "e", "f"];

const build = async () =>
  buildGame({
    "game.yaml": [
      "id: test",
      "titleScreen: { background: title }",
      "characters: { mio: Mio }",
      "meta: { back: false }",
    ],
    "start.md": [
      "`if meta.back` `bg title` Again.",
      "",
      "`bg pier with fade` `show mio` Mio: Hello.",
      "",
      ...FACES.map((face) => `Mio (${face}): Face ${face}.\n`),
      "`meta.back = true` `bg title with slide 30s` Bye.",
    ],
    "backgrounds/title.png": await plain("red"),
    "backgrounds/pier.png": await plain("blue"),
    ...Object.fromEntries(
      await Promise.all(
        ["neutral", ...FACES].map(async (face, at) => [
          `characters/mio/${face}.png`,
          await plain("green", 100 + at, 400),
        ]),
      ),
    ),
  });

/** Answers nothing that matches until `release` is called. */
async function holding(page, pattern: RegExp) {
  const { promise, resolve: release } = Promise.withResolvers();
  const asked: string[] = [];
  await page.route(pattern, async (route) => {
    asked.push(route.request().url());
    await promise;
    await route.continue();
  });
  return { asked, release };
}

test.use({ serviceWorkers: "block" });

test("is drawn without GSAP or the title's picture, and the stage goes on from it", async ({
  page,
}) => {
  const site = await build();
  const html = readFileSync(path.join(site, "index.html"), "utf8");
  const [, title] = /backdrop"><img src="\.([^"]+)"/.exec(html)!;
  const server = await serve(site);
  const held = await holding(page, new RegExp(`gsap|${title}`));
  const cancelled = page.waitForEvent("requestfailed");
  await page.goto(server.url, { waitUntil: "domcontentloaded" });
  await expect(page.locator(".backdrop img")).toHaveCSS(
    "background-image",
    /data:image/,
  );
  await expect
    .poll(() => server.requests.filter((url) => url.endsWith(".avif")).length)
    .toBe(2);

  const player = new Player(page);
  await page.getByRole("button", { name: "Start" }).click();
  expect((await cancelled).url()).toContain(title);
  const figure = page.locator("[data-figure=mio] img");
  await expect(figure).toHaveJSProperty("naturalWidth", 100);
  await expect(page.locator(".backdrop")).toBeHidden();

  // A transition would add a copy of the scene.
  await page.evaluate(() => {
    self.mostScenes = 0;
    new MutationObserver(() => {
      self.mostScenes = Math.max(
        self.mostScenes,
        document.querySelectorAll(".scene").length,
      );
    }).observe(document.body, { subtree: true, childList: true });
  });
  // Only three pictures ahead are asked for at once.
  const ahead = await holding(page, /\.avif$/);
  held.release();
  await expect.poll(() => ahead.asked.length).toBe(3);
  expect(ahead.asked.join()).not.toContain(title);
  ahead.release();
  await expect.poll(() => server.requests).toContain(title);
  await expect(page.locator(".stage-layer [data-figure=mio]")).toBeVisible();
  expect(await page.evaluate("mostScenes")).toBe(1);

  for (const face of FACES) {
    await player.next();
    await player.sees(`Mio: Face ${face}.`);
  }
  await player.next();
  await expect(page.locator(".scene")).toHaveCount(2);

  // This player's story now opens on another picture.
  const again = await holding(page, /gsap/);
  await page.reload();
  await page.getByRole("button", { name: "Start" }).click();
  await player.sees("Again.");
  await expect.poll(() => again.asked.length).toBe(1);
  await expect(page.locator("[data-figure=mio]")).toHaveCount(0);
  again.release();
  await expect(page.locator(".scene-picture img")).toHaveAttribute(
    "src",
    new RegExp(title),
  );
  await page.close();
  await server.stop();
});
