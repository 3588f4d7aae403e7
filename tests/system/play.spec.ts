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

  test("Auto waits for the voice", async ({ player, page }) => {
    await player.start();
    await page.evaluate(() => {
      const times = (self.times = {});
      new MutationObserver(() => {
        times[document.querySelector("[role=log]").textContent] ??=
          performance.now();
      }).observe(document.querySelector("[role=log]"), { childList: true });
    });
    await player.press("a");
    await expect(player.choices).toBeVisible();
    const times = await page.evaluate(() => self.times);
    // The recording lasts 1.5 s. A slow machine only makes this longer.
    expect(
      times["Where now?"] - times["Mio: It is always late."],
    ).toBeGreaterThan(1200);
    await expect(player.button("Auto")).toHaveAttribute("aria-pressed", "true");
  });
});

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
      self.played = this.buffer.duration;
      start.apply(this, args);
    };
  });
  await player.click("Play voice");
  await page.waitForFunction(() => self.played > 1.4);
  await entries.nth(1).getByRole("button", { name: "Rewind to here" }).click();
  await expect(player.dialog("Backlog")).toBeHidden();
  await player.sees("Mio: It is always late.");
  await expect(page.getByRole("img", { name: "A railway yard" })).toBeVisible();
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

test("a fault leaves the story on the last good line", async ({ player }) => {
  await player.start();
  await player.pick("Divide");
  await player.press("Enter", "Enter");
  await expect(player.alert).toContainText("zero");
  await player.sees("All is well.");
  await player.click("Back");
  await expect(player.alert).toBeHidden();
});

test("components play as steps and inside lines, and one that throws rolls back", async ({
  player,
  page,
}) => {
  await player.start();
  await player.pick("Parts");
  await expect(page.locator("mark")).toHaveText("very");
  await player.next();
  await player.click("Go North");
  await player.sees("You go North.");

  for (const kind of ["step", "line"]) {
    await player.pick(`Break a ${kind}`);
    await player.press("Enter", "Enter");
    await expect(player.alert).toContainText(
      "The component Broken failed: the wire snapped",
    );
    await player.sees(`Before the ${kind}.`);
    await player.click("Back");
  }
});

test("failed downloads of story and of code offer Retry", async ({
  player,
  server,
}) => {
  await server.stop();
  await player.click("Start");
  await player.sees("The first train is late.");
  await expect(player.alert).toContainText("could not be downloaded");
  await player.click("Settings");
  await server.start();
  await player.click("Retry");
  await expect(player.dialog("Settings")).toBeVisible();
  await expect(player.alert).toBeHidden();
});
