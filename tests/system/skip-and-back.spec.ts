import { expect, test } from "./player.ts";

test("Skip, toggled, held or to the next choice, stops at unread text and at choices", async ({
  player,
  page,
}) => {
  await player.start();
  await player.click("Skip");
  await expect(page.getByText("Skipping stops at unread text.")).toBeVisible();
  await player.sees("The first train is late.");

  await player.pick("Talk");
  await player.pick("Talk");
  await player.click("Skip");
  await expect(player.choices).toBeVisible();
  await expect(player.button("Skip")).toHaveAttribute("aria-pressed", "false");

  await player.pick("Talk");
  await page.keyboard.down("Control");
  await player.sees("A new remark.");
  await expect(player.button("Skip")).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.up("Control");
  await player.next();
  await player.click("Menu", "Skip to next choice");
  await expect(player.choices).toBeVisible();

  await player.pick("Leave");
  await player.click("Settings");
  await page.getByLabel("Skip unread text").check();
  await player.press("Escape", "s");
  await expect(page.getByRole("heading", { name: "On foot" })).toBeVisible();
});

test("Back, the backlog, hiding, and marks from an earlier playthrough", async ({
  player,
  page,
}) => {
  await player.start();
  await player.click("Back");
  await player.sees("The first train is late.");
  await player.press("Enter");
  await player.sees("Mio: It is always late.");

  await player.press("h");
  await expect(page.locator("[data-message]")).toBeHidden();
  await player.press("Enter");
  await expect(page.locator("[data-message]")).toBeVisible();
  await player.sees("Mio: It is always late.");

  await player.pick("Leave");
  await player.next();
  await player.press("Enter", "Enter");
  await player.click("Return to title");
  await player.start();
  await player.toChoice();
  await expect(player.button("Leave")).toHaveAccessibleDescription(
    "Picked before",
  );
  await expect(player.button("Talk")).toHaveAccessibleDescription("");
  await player.pick("Talk");

  await player.click("Backlog");
  const entries = player.dialog("Backlog").getByRole("listitem");
  await expect(entries).toHaveText([
    "The first train is late.Read before",
    "Mio It is always late.Read before",
    "Where now?Read before",
    "Your choice Talk",
    "Talk one.",
  ]);
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      (self.played ??= []).push(this.buffer.duration);
      start.apply(this, args);
    };
  });
  await player.click("Play voice");
  await page.waitForFunction(() => self.played?.some((it) => it > 1.4));
  await entries.nth(1).getByRole("button", { name: "Rewind to here" }).click();
  await expect(player.dialog("Backlog")).toBeHidden();
  await player.sees("Mio: It is always late.");
  await expect(page.getByRole("img", { name: "A railway yard" })).toBeVisible();
});
