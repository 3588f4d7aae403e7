// Text that is long, joined or hard to see, in a game of its own.
import sharp from "sharp";
import { expect, test } from "./player.ts";

test.use({ game: "reading", viewport: { width: 390, height: 720 } });

test("a long message starts at its top, and presses turn its pages without missing a line", async ({
  player,
  page,
}) => {
  await player.start();
  await player.pick("Long");
  const box = page.locator("[data-message]");
  const view = () =>
    box.evaluate((it) => ({
      top: it.scrollTop,
      bottom: it.scrollTop + it.clientHeight,
      end: it.scrollHeight,
    }));
  let shown = await view();
  expect(shown.top).toBe(0);
  expect(shown.end).toBeGreaterThan(3 * shown.bottom);
  while (shown.end - shown.bottom > 6) {
    await player.press("Enter");
    const next = await view();
    expect(next.top).toBeGreaterThan(shown.top);
    expect(next.top).toBeLessThanOrEqual(shown.bottom);
    shown = next;
  }
  await player.press("Enter");
  await expect(player.log).toContainText("That was all.");

  await player.click("Backlog");
  const list = player.dialog("Backlog").locator(".panel-body");
  await expect(list).toContainText("Wolfeschlegel");
  expect(await list.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test.describe("with Auto", () => {
  test.use({
    settings: { textSpeed: 150, autoDelay: 100, autoCharacterDelay: 0 },
  });

  test("pages are turned too", async ({ player, page }) => {
    await player.start();
    await player.pick("Long");
    await page
      .locator("[data-message]")
      .evaluate((box) =>
        box.addEventListener(
          "scroll",
          () => (self.furthest = Math.max(self.furthest ?? 0, box.scrollTop)),
        ),
      );
    await player.click("Auto");
    await expect(player.choices).toBeVisible();
    expect(await page.evaluate(() => self.furthest)).toBeGreaterThan(600);
  });
});

test("a joined message continues the sentence", async ({ player, page }) => {
  await player.start();
  await player.pick("Joined");
  for (let count = 0; count < 5; count++) await player.next();
  await expect(page.locator("[data-message] p")).toHaveText([
    "Wait for it, then—go.潮が引いた。",
  ]);
});

test("a component after `window hide` has the screen, and its answer is in the backlog", async ({
  player,
  page,
}) => {
  await player.start();
  await player.pick("Component");
  await player.next();
  await expect(player.button("North")).toBeVisible();
  await expect(page.locator("[data-message]")).toHaveCount(0);
  await player.click("North", "Backlog");
  const row = player
    .dialog("Backlog")
    .getByRole("listitem")
    .filter({ hasText: "Your choice north" });
  await row.getByRole("button", { name: "Rewind to here" }).click();
  await expect(player.button("North")).toBeVisible();
});

test("a first playthrough has no marks in its backlog after a reload", async ({
  player,
  page,
}) => {
  await player.start();
  await player.pick("Joined");
  await player.next();
  await page.reload();
  await player.click("Continue", "Backlog");
  await expect(player.dialog("Backlog")).toContainText("Joined");
  await expect(player.dialog("Backlog")).not.toContainText("before");
});

test("all text follows Text size", async ({ player, page }) => {
  await player.start();
  await player.toChoice();
  await player.click("Settings");
  const settings = player.dialog("Settings");
  // "Menu" is in two places, so each text is looked for in its own.
  const texts = [
    page.locator(".choices").getByText("Not today", { exact: true }),
    page.locator(".choices").getByText("Long", { exact: true }),
    page.locator(".toast").getByText("Lamp found", { exact: true }),
    page.locator(".toolbar").getByText("Menu", { exact: true }),
    settings.getByText("Text speed", { exact: true }),
    settings.getByText("Menu", { exact: true }),
  ];
  const sizes = () =>
    Promise.all(
      texts.map((text) =>
        text.evaluate((it) => parseFloat(getComputedStyle(it).fontSize)),
      ),
    );
  const before = await sizes();
  expect(Math.min(...before)).toBeGreaterThan(11);
  await page.getByLabel("Text size").fill("2");
  await expect(async () => {
    for (const [at, size] of (await sizes()).entries())
      expect(size, String(texts[at])).toBeCloseTo(2 * before[at]!);
  }).toPass({ timeout: 20_000 });
});

test.describe("with a clear window", () => {
  test.use({ settings: { textSpeed: 150, windowOpacity: 0 } });

  test("dark letters on a dark picture have a light outline", async ({
    player,
    page,
  }) => {
    await player.start();
    await player.pick("Long");
    const { channels } = await sharp(
      await page.locator("[data-message]").screenshot(),
    ).stats();
    // The background is black, and the ink nearly so.
    expect(channels[0]!.max).toBeGreaterThan(240);
    expect(channels[0]!.mean).toBeGreaterThan(50);
  });
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("a language that is mostly untranslated is offered, and not chosen", async ({
    player,
    page,
  }) => {
    await expect(page.getByRole("option").last()).toHaveText(
      /^日本語 \(\d%\)$/,
    );
    await player.start();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
