import { expect, test } from "./player.ts";

test("a double click does one thing", async ({ player, page }) => {
  await player.button("Start").dblclick();
  await player.sees("The first train is late.");
  await player.toChoice();
  await player.button("Talk").dblclick();
  await player.sees("Talk one.");

  await player.button("Save").dblclick();
  await player.click(/^Slot 1,/, /^Delete/);
  await player
    .dialog(/Delete the save/)
    .getByRole("button", { name: "Delete" })
    .dblclick();
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await expect(page.locator("[data-slot]:has(time:not(:empty))")).toHaveCount(
    0,
  );
  await player.button("Close").dblclick();
  await player.sees("Talk one.");

  await player.button("Auto").dblclick();
  await expect(player.button("Auto")).toHaveAttribute("aria-pressed", "true");
});

test("quick clicks still read on, and go back, a line each", async ({
  player,
  page,
}) => {
  await player.start();
  await page.mouse.dblclick(300, 100);
  await player.sees("Where now?");
  await player.button("Back").dblclick();
  await player.sees("The first train is late.");
});

test("a flick of a trackpad is one line, and so is each notch of a wheel", async ({
  player,
  page,
}) => {
  await player.start();
  // Stamped, since a busy machine would space them out.
  const roll = (sizes: number[], gap: number) =>
    page.locator(".game").evaluate(
      (game, [sizes, gap]) => {
        self.stamp = (self.stamp ?? 0) + 1000;
        for (const deltaY of sizes) {
          const event = new WheelEvent("wheel", { bubbles: true, deltaY });
          Object.defineProperty(event, "timeStamp", {
            value: (self.stamp += gap),
          });
          game.dispatchEvent(event);
        }
      },
      [sizes, gap],
    );
  await roll(
    Array.from({ length: 40 }, (_, at) => Math.ceil(120 * 0.9 ** at)),
    16,
  );
  await player.sees("Mio: It is always late.");
  await player.toChoice();
  await roll([-120, -120, -120], 100);
  await player.sees("The first train is late.");
});
