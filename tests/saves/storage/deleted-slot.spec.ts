import { expect } from "@playwright/test";
import { test } from "../../translate/ferry.ts";
import { failsOnPurpose } from "../../support/browser.ts";

test("a slot that is deleted while its load waits for a language is missing, and not damaged", async ({
  page,
  player,
  server,
}) => {
  await page.goto(server.url);
  await player.start();
  await player.press("q");
  await expect(page.getByText("Saved.")).toBeVisible();

  const language = Promise.withResolvers();
  failsOnPurpose(/\/story\//);
  await page.route("**/story/*", (route) =>
    language.promise.then(() => route.abort()),
  );
  await player.click("Settings");
  await page.getByRole("combobox", { name: "Language" }).selectOption("ja");
  await player.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await player.press("Shift+Q");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((it) => it.endsWith(":quick"));
    localStorage.removeItem(key!);
  });
  const notice = page.getByText("There is no save to load.");
  await expect(notice).toHaveCount(0);
  language.resolve(undefined);
  await expect(notice).toBeVisible();
});
