import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test, type Player } from "./player.ts";

/** Goes through every screen and every kind of rest. */
async function tour(player: Player, look: (screen: string) => Promise<void>) {
  const visit = async (name: string | RegExp, wanted: string) => {
    await player.click(name);
    await player.page.getByText(wanted).last().waitFor();
    await look(String(name));
  };
  await look("title");
  await visit("Credits", "Words by");
  await player.click("Return to title");
  await player.start();
  await player.next();
  await look("line");
  await player.toChoice();
  await look("choice");
  await visit("Backlog", "Where now?");
  await player.click("Close");
  await visit("Save", "Slot 20");
  await player.click(/^Slot 1,/);
  await visit(/^Slot 1,/, "Overwrite");
  await player.click("Cancel", "Close");
  await visit("Load", "Slot 20");
  await player.click("Close", "Settings");
  await player.page.getByText("Controls").click();
  await look("settings");
  await player.click("Close");
  await visit("Menu", "Quick load");
  await player.click("Close");
  await visit("Name", "Your name?");
  await player.click("Back", "Divide");
  await player.press("Enter", "Enter");
  await look("alert");
  await player.click("Back", "Leave");
  await player.next();
  await look("ending");
  await player.click("Return to title");
  await visit("Extras", "1 of 2");
  await visit("A railway yard", "Close");
  await player.click("Close");
  await visit("Music room", "Night");
}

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

test("the keyboard alone plays from the title to an ending and back", async ({
  player,
  page,
}) => {
  await expect(page.getByRole("heading")).toBeFocused();
  await player.press("Tab", "Enter");
  await player.sees("The first train is late.");
  await expect(player.button("Next line")).toBeFocused();
  await player.toChoice();
  await player.press("ArrowUp", "Enter");
  await expect(player.button("Next line")).toBeFocused();
  await player.next();
  await player.press("Tab", "Enter");
  await expect(
    page.getByRole("heading", { name: "The Signal Box" }),
  ).toBeFocused();
});

test("the mouse's buttons and wheel", async ({ player, page }) => {
  await player.start();
  await page.mouse.click(300, 200);
  await player.sees("Mio: It is always late.");
  await page.mouse.wheel(0, -100);
  await player.sees("The first train is late.");
  await page.mouse.click(300, 200, { button: "middle" });
  await expect(page.locator("[data-message]")).toBeHidden();
  await page.mouse.click(300, 200, { button: "right" });
  await expect(player.dialog("Menu")).toBeVisible();
  await page.mouse.click(300, 200, { button: "right" });
  await expect(player.dialog("Menu")).toBeHidden();
});

test("a gamepad starts, chooses, saves and changes a setting", async ({
  player,
  page,
}) => {
  await player.click("Settings", "Close");
  await page.evaluate(() => {
    const pad = (self.pad = { axes: [], buttons: [] });
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  const BUTTONS = {
    a: 0,
    b: 1,
    start: 9,
    up: 12,
    down: 13,
    left: 14,
    right: 15,
  };
  const pad = (...names: (keyof typeof BUTTONS)[]) =>
    page.evaluate(
      async (indexes) => {
        for (const index of indexes)
          for (const pressed of [true, false]) {
            self.pad.buttons[index] = { pressed };
            await new Promise(requestAnimationFrame);
          }
      },
      names.map((name) => BUTTONS[name]),
    );

  await pad("up", "a");
  await player.sees("The first train is late.");
  await pad("a", "a", "a", "a", "a", "a", "a", "a", "down", "down", "a");
  await player.sees("The lever trembles.");
  await pad("start", "down", "a");
  await expect(player.button(/^Slot 20,/)).toBeAttached();
  await pad("down", "right", "a");
  await expect(player.button(/^Slot 2,.*lever/)).toBeFocused();
  await pad("b", "down", "right", "a", "down", "left");
  await expect(page.getByLabel("Text speed")).toHaveValue("140");
  await pad("down", "down", "down", "a");
  await expect(page.getByLabel("Skip unread text")).toBeChecked();
  await pad("b", "b");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });

  test("every control is 44 px and within the screen's width", async ({
    player,
    page,
  }) => {
    await tour(player, async (screen) => {
      const unfit = await page
        .locator("button, input, select, summary")
        .filter({ visible: true })
        .evaluateAll((controls) =>
          controls
            .filter((control) => {
              const { width, height, left, right } =
                control.getBoundingClientRect();
              return width < 43.9 || height < 43.9 || left < 0 || right > 390.1;
            })
            .map(({ outerHTML }) => outerHTML),
        );
      expect.soft(unfit, screen).toEqual([]);
    });
  });

  test("taps and swipes", async ({ player, page }) => {
    const cdp = await page.context().newCDPSession(page);
    async function swipe(x: number, y: number) {
      const at = (share: number) => [
        { x: 150 + x * share, y: 250 + y * share },
      ];
      const timestamp = Date.now() / 1000;
      for (const [type, touchPoints] of [
        ["touchStart", at(0)],
        ["touchMove", at(1)],
        ["touchEnd", []],
      ] as const)
        await cdp.send("Input.dispatchTouchEvent", {
          type,
          touchPoints,
          timestamp,
        });
    }
    await player.start();
    await page.touchscreen.tap(200, 300);
    await player.sees("Mio: It is always late.");
    await swipe(150, 0);
    await player.sees("The first train is late.");
    await swipe(0, 150);
    await expect(player.dialog("Backlog")).toBeVisible();
  });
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
