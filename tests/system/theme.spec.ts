import { readFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { block } from "../stage/media.ts";
import {
  expect,
  failsOnPurpose,
  test,
  UNREACHABLE,
} from "../support/browser.ts";
import { writeGame } from "../support/game.ts";
import { paperstage, serve } from "../support/site.ts";
import { Player } from "./player.ts";

const picture = (background: string) =>
  sharp({ create: { width: 30, height: 30, channels: 3, background } })
    .png()
    .toBuffer();

test("a theme with pictures and CSS of its own, under a sub-path and offline", async ({
  page,
}) => {
  const dir = writeGame({
    "game.yaml": [
      "characters: { mio: Mio }",
      "theme:",
      "  base: glass",
      "  text-box-picture: ui/the box.png",
      "  button-picture: ui/button.png",
      "  button-hover-picture: ui/lit.png",
      "  cursor-picture: ui/lit.png",
    ],
    "theme.css": [
      ".speaker { background: url(ui/tag.png) }",
      ".panel { inline-size: 300px }",
    ],
    "ui/the box.png": await picture("#008000"),
    "ui/button.png": await picture("#000080"),
    "ui/lit.png": await picture("#800000"),
    "ui/tag.png": await picture("#808000"),
    "characters/mio/neutral.svg": block("white"),
    "start.md": ["`show mio`", "Mio: Which?", "", "- One", "- Two", "- Three"],
  });
  // In the process that other builds share, Astro would leave the stylesheets' pictures behind.
  await paperstage("build", dir);
  const site = path.join(dir, "dist");
  const html = readFileSync(path.join(site, "index.html"), "utf8");
  // The papers of glass, paper and page.
  expect(
    ["#10141f", "#fbf3e2", "#faf7f0"].map((it) => html.includes(it)),
  ).toEqual([true, false, false]);

  const server = await serve(site, "/games/one/");
  await page.goto(server.url);
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  failsOnPurpose(UNREACHABLE);
  await server.stop();
  await page.reload();

  const player = new Player(page);
  await player.start();
  await player.toChoice();
  await player.button("Two").hover();
  async function colourOf(selector: string) {
    const { dominant } = await sharp(
      await page.locator(selector).first().screenshot(),
    ).stats();
    return Object.values(dominant).map((channel) => Math.round(channel / 128));
  }
  await expect.poll(() => colourOf(".text-box")).toEqual([0, 1, 0]);
  await expect.poll(() => colourOf(".speaker")).toEqual([1, 1, 0]);
  await expect.poll(() => colourOf(".option")).toEqual([0, 0, 1]);
  await expect.poll(() => colourOf(".option:hover")).toEqual([1, 0, 0]);
  await expect(player.button("Two")).toHaveCSS("cursor", /lit.*png/);

  // Mio stands in the middle, so the options do not.
  expect((await player.choices.boundingBox())!.x).toBeGreaterThan(
    0.58 * page.viewportSize()!.width,
  );
  // Our rule for this is more specific, and arrives later.
  await player.click("Backlog");
  await expect(page.locator(".panel")).toHaveCSS("width", "300px");
});
