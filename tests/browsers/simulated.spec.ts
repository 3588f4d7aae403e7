// What no browser here has, stood in for in Chromium.
import { readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { parse } from "acorn";
import type { Locator, Page } from "@playwright/test";
import { expect, test as base } from "../support/browser.ts";
import { buildSample, serve } from "../support/site.ts";
import { Player } from "../system/player.ts";

const test = base.extend<{ visit(): Promise<Player> }>({
  serviceWorkers: "block",
  reducedMotion: "reduce",
  async visit({ page }, use) {
    const server = await serve(await buildSample());
    await use(async () => (await page.goto(server.url), new Player(page)));
    await server.stop();
  },
});

const expectOneSentence = (page: Page) =>
  expect
    .poll(() => page.locator("body").innerText())
    .toMatch(
      /^This game needs JavaScript .*Safari 16\.4, Chrome 111, Firefox 128\.$/,
    );

test("an older browser gets one sentence, from a script that it can read", async ({
  page,
  visit,
}) => {
  await page.addInitScript(() => delete CSS.registerProperty);
  await visit();
  await expectOneSentence(page);
  const { violations } = await new AxeBuilder({ page })
    .withRules("color-contrast")
    .analyze();
  expect(violations).toEqual([]);
  const check = await page
    .locator("#unsupported ~ script")
    .first()
    .textContent();
  expect(() => parse(check!, { ecmaVersion: 3 })).not.toThrow();
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("so does a browser with scripts off", async ({ page, visit }) => {
    await visit();
    await expectOneSentence(page);
  });
});

test("the build prefixes CSS for the oldest browsers, and writes no newer syntax", async () => {
  const site = await buildSample();
  const files = readdirSync(site, { recursive: true, encoding: "utf8" });
  const read = (kind: string) =>
    files
      .filter((it) => it.endsWith(kind))
      .map((it) => readFileSync(`${site}/${it}`, "utf8"));
  expect(read("index.html")[0]).toContain("-webkit-user-select:none");
  expect([...read(".css"), ...read(".js")].join()).toContain("-webkit-mask:");
  for (const script of read(".js"))
    expect(() =>
      parse(script, { ecmaVersion: 2023, sourceType: "module" }),
    ).not.toThrow();
});

test("a gamepad of unknown layout plays and opens the menu, and its other buttons and its pedal do nothing", async ({
  page,
  visit,
}) => {
  const player = await visit();
  await player.start();
  await player.press("q");
  await page.evaluate(() => {
    self.pad = { mapping: "", index: 0, axes: [0, 1], buttons: [] };
    navigator.getGamepads = () => [self.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  const press = (...buttons: number[]) =>
    page.evaluate(async (indexes) => {
      for (const index of indexes)
        for (const pressed of [true, false]) {
          self.pad.buttons[index] = { pressed };
          await new Promise(requestAnimationFrame);
        }
    }, buttons);
  const main = page.locator("main");
  await expect(async () => {
    await press(0);
    expect(await main.getAttribute("data-steps")).toBe("2");
  }).toPass({ intervals: [10] });

  await press(4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 2);
  await expect(player.dialog("Menu")).toBeVisible();
  await expect(main).toHaveAttribute("data-steps", "2");
  await expect(player.button("Close")).toBeFocused();
  await page.evaluate(() => (self.pad.axes = [0, 0]));
  await press(15);
  await page.evaluate(() => (self.pad.axes = [0, 1]));
  await expect(player.button("Close")).not.toBeFocused();
});

test("the on-screen keyboard covers neither the name field nor a save's", async ({
  page,
  visit,
}) => {
  const player = await visit();
  await player.start();
  const field = page.getByRole("textbox");
  while (!(await field.isVisible())) await player.next();
  const leaveVisible = (height: number) =>
    page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", {
        value,
        configurable: true,
      });
      visualViewport!.dispatchEvent(new Event("resize"));
    }, height);

  async function expectClear(...controls: Locator[]) {
    for (const [width, height, visible] of [
      [390, 720, 330],
      [720, 390, 130],
    ]) {
      await page.setViewportSize({ width, height });
      await leaveVisible(visible);
      for (const control of controls) {
        const box = (await control.boundingBox())!;
        expect(box.y).toBeGreaterThanOrEqual(0);
        expect(box.y + box.height).toBeLessThanOrEqual(visible);
      }
      await leaveVisible(height);
      expect(await page.locator("main").boundingBox()).toMatchObject({ y: 0 });
    }
  }
  await field.focus();
  await expectClear(field, player.button("OK"));
  await player.click("Save", /^Slot 5,/, "Name Slot 5");
  await expectClear(player.dialog("Save").getByRole("textbox"));
});
