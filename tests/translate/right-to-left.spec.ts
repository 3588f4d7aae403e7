import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { failsOnPurpose, UNREACHABLE } from "../support/browser.ts";
import { buildGame, serve } from "../support/site.ts";
import { html, test } from "./ferry.ts";

test.describe("in an Arabic browser", () => {
  test.use({ locale: "ar-EG" });

  test("the page mirrors, and Start waits for the language but not for the font", async ({
    page,
    player,
    server,
  }) => {
    const held = Promise.withResolvers();
    const font = Promise.withResolvers();
    await page.route("**/story/*", (route) =>
      held.promise.then(() => route.continue()),
    );
    await page.route("**/*.woff2", (route) =>
      font.promise.then(() => route.continue()),
    );
    await page.goto(server.url, { waitUntil: "commit" });
    await page.locator("[data-action=start]").click();
    await expect(
      page.getByRole("status").filter({ hasText: "Loading" }),
    ).toBeVisible();
    held.resolve(undefined);
    await player.sees("انحسر البحر.");
    await expect(html(page)).toHaveAttribute("dir", "rtl");
    font.resolve(undefined);
    await expect
      .poll(() =>
        page.evaluate(() => [...document.fonts].map(({ status }) => status)),
      )
      .toEqual(["loaded"]);

    const left = async (name: string) =>
      (await player.button(name).boundingBox())!.x;
    expect(await left("رجوع")).toBeGreaterThan(await left("القائمة"));
    const direction = () =>
      page
        .locator("[data-message] .text")
        .evaluate((text) => getComputedStyle(text).direction);
    await player.next();
    await player.next();
    await expect(player.log).toContainText("Sam،");
    expect(await direction()).toBe("rtl");
    await player.next();
    await player.click("البقاء");
    await player.sees("Nobody translated this.");
    expect(await direction()).toBe("ltr");
  });
});

test("a story written in Arabic has its interface, most of which follows the first line", async ({
  page,
  player,
}) => {
  const site = await buildGame({
    "game.yaml": "language: ar",
    "start.md": ["مرحبًا."],
  });
  const source = readFileSync(`${site}/index.html`, "utf8");
  expect(source).toMatch(/<html lang="ar" dir="rtl"[^]*>ابدأ</);
  expect(source).not.toContain("سرعة النص");
  const server = await serve(site);
  await page.goto(server.url);
  await player.click("ابدأ", "الإعدادات");
  await expect(page.getByRole("slider", { name: "سرعة النص" })).toBeVisible();
  await expect(page.getByRole("combobox")).toHaveCount(0);
  failsOnPurpose(UNREACHABLE);
  await server.stop();
});
