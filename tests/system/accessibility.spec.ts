import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "./player.ts";
import { tour } from "./tour.ts";

async function expectNoViolations(page: Page, screen: string) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`);
  expect.soft(found, screen).toEqual([]);
}

test("axe finds nothing on any screen", async ({ player, page }) => {
  await tour(player, (screen) => expectNoViolations(page, screen));
});

test("each message is announced once, whole, with its speaker", async ({
  player,
  page,
}) => {
  await player.click("Settings");
  await page.getByLabel("Text speed").fill("10");
  await player.click("Close");
  await player.log.evaluate((log) => {
    self.heard = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        for (const { textContent } of addedNodes) self.heard.push(textContent);
    }).observe(log, { childList: true, subtree: true });
  });
  await player.start();
  await player.toChoice();
  await player.click("Backlog", "Close");
  expect(await page.evaluate(() => self.heard)).toEqual([
    "The first train is late.",
    "Mio: It is always late.",
    "Where now?",
  ]);
  expect(await page.locator("main").ariaSnapshot()).toMatch(
    /img "A railway yard"[^]*img ".*A signaller/,
  );
});

test.describe("in high contrast", () => {
  test.use({ settings: { highContrast: true, textSize: 2 } });

  test("axe finds nothing in the game or the settings", async ({
    player,
    page,
  }) => {
    await player.start();
    await player.toChoice();
    await expectNoViolations(page, "choice");
    await player.click("Settings");
    await expectNoViolations(page, "settings");
  });
});
