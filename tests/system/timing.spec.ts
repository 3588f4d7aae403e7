// What goes by the clock: the reveal, pauses, timed choices and Auto.
import { expect, test } from "./player.ts";

test.describe("with the clock in hand", () => {
  test.use({ clock: true, settings: { textSpeed: 10 } });
  test.beforeEach(async ({ player }) => {
    await player.start();
  });

  test("a press finishes the reveal, then releases a pause, then advances", async ({
    player,
    page,
  }) => {
    await player.toChoice();
    await player.stopTime();
    await player.click("Holds");
    const shown = () => page.locator("[data-message]").innerText();
    await player.sees("Wait  for it.");
    await player.press("Space");
    expect((await shown()).trim()).toBe("Wait");
    await player.press("Enter");
    expect(await shown()).not.toContain("it.");
    await player.press("Enter");
    expect(await shown()).toContain("for it.");
    await player.press("Enter");
    await expect(player.log.locator("p")).toHaveText([
      "Wait  for it.",
      "Here it comes.",
    ]);

    await player.next();
    await page.clock.runFor(2100);
    await expect(
      page.getByRole("alertdialog", { name: "Part two" }),
    ).toBeVisible();
    await player.press("Enter");
    await expect(page.getByText("Lamp found")).toBeVisible();
    await page.clock.resume();
    await player.next();
    await player.next();
    await player.sees("Mio: And it goes on.");
    await expect(page.locator("[data-message]")).toContainText(
      "A page begins.",
    );
    await player.next();
    await player.sees("It has gone.");
    await player.click("Dismiss");
    await expect(page.getByText("Lamp found")).toBeHidden();
    await player.click("Back");
    await player.sees("Mio: And it goes on.");

    await player.click(
      "Menu",
      "Return to title",
      "Leave",
      "Extras",
      "Movie room",
      "Express",
    );
    await expect(player.dialog("Express").locator("video")).toHaveJSProperty(
      "ended",
      true,
    );
  });

  test("a timed choice stands still under an overlay, then takes its else", async ({
    player,
    page,
  }) => {
    await player.pick("Timed");
    await player.stopTime();
    await player.toChoice();
    await page.clock.runFor(2000);
    await player.click("Backlog");
    await page.clock.runFor(5000);
    await player.press("Escape");
    await page.clock.runFor(900);
    await expect(player.choices.getByRole("progressbar")).toBeVisible();
    await page.clock.runFor(200);
    await player.sees("Too late.");
  });

  test("Auto starts mid-line, waits by length, pauses under an overlay and stops at a choice", async ({
    player,
    page,
  }) => {
    await player.pick("Talk");
    await player.stopTime();
    await player.click("Auto", "Settings");
    await page.clock.runFor(5000);
    await player.sees("Talk one.");
    await player.press("Escape");
    // One second, and 30 ms for each of nine characters.
    await page.clock.runFor(1250);
    await player.sees("Talk one.");
    await page.clock.runFor(40);
    await player.sees("Talk two.");
    await player.click("Back");
    await expect(player.button("Auto")).toHaveAttribute(
      "aria-pressed",
      "false",
    );
  });
});

test.describe("with no delays", () => {
  test.use({
    settings: {
      textSpeed: 150,
      autoDelay: 0,
      autoCharacterDelay: 0,
      animations: false,
    },
  });

  test("Auto waits for the voice, also while the stage is on its way", async ({
    player,
    page,
  }) => {
    const stage = Promise.withResolvers();
    await page.route(/howler/, (route) =>
      stage.promise.then(() => route.continue()),
    );
    await player.click("Start");
    await page.evaluate(() => {
      const times = (self.times = {});
      new MutationObserver(() => {
        times[document.querySelector("[role=log]").textContent] ??=
          performance.now();
      }).observe(document.querySelector("[role=log]"), { childList: true });
    });
    await player.press("a");
    await player.sees("Mio: It is always late.");
    await page.waitForTimeout(300);
    stage.resolve();
    await expect(player.choices).toBeVisible();
    const times = await page.evaluate(() => self.times);
    // The recording lasts 1.5 s. A slow machine only makes this longer.
    expect(
      times["Where now?"] - times["Mio: It is always late."],
    ).toBeGreaterThan(1200);
    await expect(player.button("Auto")).toHaveAttribute("aria-pressed", "true");
  });
});
