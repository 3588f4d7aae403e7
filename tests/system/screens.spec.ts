import { readFileSync } from "node:fs";
import { expect, test } from "./player.ts";

test("slots: save, overwrite, quick save, delete, and load after a reload", async ({
  player,
  page,
}) => {
  await expect(player.button("Continue")).toBeDisabled();
  await player.start();
  await player.click("Save");
  await expect(page.getByRole("button", { name: /^Slot \d/ })).toHaveCount(20);
  await player.click(/^Slot 1,/, /^Slot 2,/, "Close");
  await player.next();
  await player.click("Save", /^Slot 1,/, "Cancel");
  await expect(player.button(/^Slot 1,/)).toHaveAccessibleName(
    /\d:\d\d.*The first train is late/,
  );
  await player.click(/^Slot 1,/, "Overwrite");
  await expect(player.button(/^Slot 1,/)).toHaveAccessibleName(
    /Mio: It is always late/,
  );
  await expect(player.button(/^Slot 1,/).locator("img")).toHaveCount(2);
  await player.click(/^Delete Slot/, "Delete");
  await expect(player.button("Slot 2, Empty")).toBeVisible();
  await player.press("Escape");

  await player.next();
  await player.press("q");
  await player.pick("Talk");
  await player.press("Shift+Q");
  await player.sees("Where now?");
  await player.pick("Leave");

  await page.reload();
  await player.click("Continue");
  await player.sees("You walk home.");
  await player.click("Load", /^Slot 1,/);
  await player.sees("Mio: It is always late.");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await player.click("Backlog");
  await expect(player.dialog("Backlog")).toContainText(
    "The first train is late.",
  );
});

test("three autosaves rotate at choices, and leaving asks and then saves", async ({
  player,
  page,
}) => {
  await player.start();
  for (let count = 0; count < 4; count++) await player.pick("Talk");
  await player.click("Load");
  await expect(
    page.getByRole("button", { name: /^Autosave.*Where now/ }),
  ).toHaveCount(3);
  await player.click(
    "Close",
    "Menu",
    "Return to title",
    "Cancel",
    "Return to title",
    "Leave",
  );
  await player.click("Continue");
  await player.sees("Talk one.");
});

test("a full store is an alert with an export, which can be imported", async ({
  player,
  page,
}) => {
  await player.start();
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1;)
      try {
        localStorage[`filler${key++}`] = "x".repeat(size);
      } catch {
        size /= 2;
      }
  });
  await player.click("Save", /^Slot 1,/);
  await expect(player.alert).toContainText("Storage is full");
  const download = page.waitForEvent("download");
  await player.alert.getByRole("button", { name: "Export" }).click();
  const buffer = readFileSync(await (await download).path());

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await player.click("Load");
  const file = { name: "saves.json", mimeType: "application/json" };
  const picker = page.locator("[type=file]");
  await picker.setInputFiles({ ...file, buffer: Buffer.from("{") });
  await expect(player.alert).toContainText("Nothing was changed");
  await picker.setInputFiles({ ...file, buffer });
  await player.click(/^Slot.*The first train/);
  await player.sees("The first train is late.");
});

test("settings take effect at once, and last", async ({ player, page }) => {
  await player.start();
  const style = () =>
    page.locator("[data-message]").evaluate((text) => {
      const { fontSize, fontFamily, color } = getComputedStyle(text);
      const { opacity } = getComputedStyle(text.parentElement!, "::after");
      return { size: parseFloat(fontSize), fontFamily, color, opacity };
    });
  const before = await style();
  await player.click("Settings");
  await page.getByLabel("Text size").fill("2");
  await page.getByLabel("Window opacity").fill("0.5");
  expect((await style()).opacity).toBe("0.5");
  for (const name of [
    "Legible font",
    "High contrast",
    "Mute music",
    "Full screen",
  ])
    await page.getByLabel(name).check();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());
  await expect(page.getByLabel("Full screen")).not.toBeChecked();

  await page.reload();
  await player.start();
  expect(await style()).toEqual({
    size: expect.closeTo(before.size * 2, 1),
    fontFamily: expect.stringContaining("Atkinson"),
    color: "rgb(255, 255, 255)",
    opacity: "1",
  });
  await player.click("Settings");
  await expect(page.getByLabel("Mute music")).toBeChecked();
  await player.click("Restore defaults", "Restore defaults");
  await expect.poll(style).toEqual(before);
});

test("the browser's Back closes the top mode, and the focus returns", async ({
  player,
  page,
}) => {
  await player.click("Credits");
  await expect(page.getByText("Words by the test suite")).toBeVisible();
  await page.goBack();
  await player.start();
  await player.button("Menu").press("Enter");
  await player.button("Settings").press("Enter");
  await expect(player.dialog("Settings")).toBeVisible();
  await page.goBack();
  await expect(player.dialog("Settings")).toBeHidden();
  await expect(player.button("Settings")).toBeFocused();
  await page.goBack();
  await expect(player.button("Menu")).toBeFocused();
  await player.sees("The first train is late.");
});

test("extras unlock by play, and a replay returns to them without saving", async ({
  player,
  page,
}) => {
  await player.click("Extras");
  await expect(page.getByText("0 of 2")).toBeVisible();
  await player.click("Return to title");
  await player.start();
  await player.pick("Talk");
  await player.pick("Leave");
  await player.next();
  await player.click("Return to title", "Extras", "A tunnel");
  await expect(player.dialog("A tunnel").getByRole("img")).toBeVisible();
  // A track has a gain of its own, which is connected for as long as it plays.
  await page.evaluate(() => {
    self.sounding = new Set();
    for (const [method, change] of [
      ["connect", "add"],
      ["disconnect", "delete"],
    ])
      GainNode.prototype[method] = function (...args) {
        self.sounding[change](this);
        return AudioNode.prototype[method].apply(this, args);
      };
  });
  await player.click("Close", "Music room", "Night");
  await expect(player.button("Night")).toHaveAttribute("aria-pressed", "true");
  const isPlaying = () => page.evaluate(() => self.sounding.size > 0);
  await expect.poll(isPlaying).toBe(true);
  await player.click("Night");
  await expect.poll(isPlaying).toBe(false);
  await player.click("Movie room");
  await expect(page.getByText("0 of 1")).toBeVisible();
  await player.click("Endings");
  await expect(page.getByRole("listitem")).toHaveText([
    "Not found yet",
    "On foot",
  ]);

  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  await player.click("Replay", "A talk");
  await player.sees("Talk one.");
  await expect(page.getByRole("img", { name: "A signaller" })).toBeVisible();
  await player.press("q");
  await expect(page.getByText("A replay cannot be saved.")).toBeVisible();
  for (let count = 0; count < 4; count++) await player.next();
  await expect(player.button("A talk")).toBeVisible();
  expect(await stored()).toEqual(before);
});

test.describe("a game with screens of its own", () => {
  test.use({ game: "custom" });

  test("has its title, settings, page, entry point and exit handler", async ({
    player,
    page,
  }) => {
    await player.click("Settings");
    await expect(page.getByLabel("Hints")).toBeChecked();
    await page.getByLabel("Tone").selectOption("Warm");
    await player.click("Close");
    await expect(page.getByRole("heading")).toHaveText("Own title, warm");
    await player.click("Broken");
    await expect(player.alert).toContainText("no glue");
    await expect(page.getByRole("dialog")).toHaveCount(0);

    await player.click("Dismiss", "Epilogue");
    await player.sees("It is day 9.");
    await player.press("x", "x");
    await player.click("Return to title");
    await expect(page.getByRole("heading")).toHaveText("About us");
  });

  test("has its HUD, bindings, overlay, slots and colours", async ({
    player,
    page,
  }) => {
    await player.start();
    await expect(page.getByText("Coins 0, secret hidden")).toBeVisible();
    await expect(page.locator(".toolbar")).toHaveCSS(
      "background-color",
      "rgb(255, 255, 255)",
    );
    await player.press("Enter", "Enter", "a");
    await expect(player.dialog("Purse")).toContainText("Coins 0");
    await player.press("a", "x");
    await expect(page.getByText("Coins 3, secret hidden")).toBeVisible();
    await expect(player.button("Auto")).toHaveAttribute(
      "aria-pressed",
      "false",
    );
    await player.click("Backlog");
    await expect(player.dialog("Backlog").getByRole("blockquote")).toHaveText(
      "You find three coins.",
    );
    await player.click("Close", "Save");
    await expect(page.getByRole("button", { name: /^Slot/ })).toHaveCount(2);
  });
});

test("the page holds only its first words, and no script holds any", async ({
  page,
  server,
}) => {
  const urls: string[] = [];
  page.on("request", (it) => it.url().endsWith(".js") && urls.push(it.url()));
  const html = await (await page.goto(server.url))!.text();
  await page.getByRole("button", { name: "Settings" }).click();
  await expect(page.getByLabel("Text speed")).toBeVisible();
  expect(html).toContain("Return to title");
  const scripts = urls.map(async (url) => (await page.request.get(url)).text());
  for (const text of [html, ...(await Promise.all(scripts))])
    expect(text).not.toMatch(/Text speed|Zum Titelbild|Textgeschwindigkeit/);
});
