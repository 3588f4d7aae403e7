import { expect, test } from "./player.ts";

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
    const pad = (self.pad = { mapping: "standard", axes: [], buttons: [] });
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
  await pad("down", "down", "right", "a");
  await expect(player.button(/^Slot 2,.*lever/)).toBeFocused();
  await pad("b", "down", "right", "a", "down", "left");
  await expect(page.getByLabel("Text speed")).toHaveValue("140");
  await pad("down", "down", "down", "a");
  await expect(page.getByLabel("Skip unread text")).toBeChecked();
  await pad("b", "b");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
