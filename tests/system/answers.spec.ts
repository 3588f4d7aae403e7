import { expect, test } from "./player.ts";

test("hammering never picks an option, by key or by click", async ({
  player,
  page,
}) => {
  await player.start();
  for (let count = 0; count < 8; count++) await player.press("Enter", "Space");
  await expect(player.choices).toBeFocused();

  const box = (await player.button("Name").boundingBox())!;
  await player.press("PageUp", "PageUp");
  await page.mouse.click(box.x + 20, box.y + 10, { clickCount: 8 });
  await expect(player.choices).toBeVisible();

  await player.press("PageUp");
  await page.keyboard.down("Enter");
  await player.button("Talk").focus();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(player.choices).toBeVisible();

  await expect(player.button("Buy a ticket")).toBeDisabled();
  await expect(player.button("Buy a ticket")).toHaveAccessibleDescription(
    "You have no coins",
  );
  await player.press("ArrowDown", "Enter");
  await player.sees("The lever trembles.");
});

test("typed answers are text, and a wrong one is refused", async ({
  player,
  page,
}) => {
  await player.start();
  await player.pick("Name");
  await expect(page.getByLabel("Your name?")).toBeFocused();
  await page.keyboard.type("<b>Ash q</b>\nold\n");
  await expect(player.alert).toBeVisible();
  await page.getByLabel("Your age?").fill("");
  await player.press("Enter");
  await player.sees("Mio: So you are <b>Ash q</b>, 20.");
});
