import { expect, type Frame, type Page } from "@playwright/test";
import { Player } from "../system/player.ts";

export const offline = (page: Page, status = "ready") =>
  expect(page.locator("html")).toHaveAttribute("data-offline", status);

export async function visit(page: Page, url: string) {
  await page.goto(url);
  return new Player(page);
}

/** Plays the ferry from its first line through its last scene. */
export async function cross(player: Player, edition: string, colour: string) {
  const { page } = player;
  await player.pick("Board");
  await player.sees(`The ${edition} crossing.`);
  const art = () =>
    page.evaluate(() =>
      Promise.all(
        [...document.images].map(async ({ src }) => (await fetch(src)).text()),
      ),
    );
  await expect.poll(async () => (await art()).join()).toContain(colour);
  await player.next();
  await expect(player.button("Ring")).toHaveCSS("outline-width", "7px");
  const image = await player
    .button("Ring")
    .evaluate((it) => getComputedStyle(it).backgroundImage.slice(5, -2));
  expect(
    await page.evaluate(async (url) => (await fetch(url)).text(), image),
  ).toContain("gold");
  await player.click("Ring");
  await player.sees("Ashore.");
}

/** Every URL in every cache of the page's origin. */
export const storedUrls = (page: Page | Frame) =>
  page.evaluate(async () => {
    const all = (await caches.keys()).map(async (name) =>
      (await caches.open(name)).keys(),
    );
    return (await Promise.all(all)).flat().map(({ url }) => url);
  });
