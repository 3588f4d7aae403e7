import { expect } from "../../support/browser.ts";
import { load, save, site, test } from "../storage/ferry.ts";

test("the player is told what a patch took from their save", async ({
  open,
  server,
  page,
}) => {
  const player = await open(page);
  await player.start();
  await player.pick("Pay");
  await player.next();
  await save(player, 1, "Found: 1.");

  server.deploy(await site("losing"));
  await open(page);
  await player.click("Continue");
  await player.sees("Found: 1.");
  await expect(player.alert).toContainText(
    "Lost or uncertain: “coins” and the backlog.",
  );
});

for (const way of ["name", "function"]) {
  test(`onExit by ${way} outlasts a load`, async ({ open, server, page }) => {
    server.deploy(await site("losing"));
    const player = await open(page);
    await player.click(`By ${way}`);
    await player.pick("Nod");
    await save(player, 1, "Two.");
    if (way === "name") {
      await page.reload();
      await player.click("Continue");
    } else {
      await player.next();
      await load(player, 1);
    }
    await player.sees("Two.");
    for (let count = 0; count < 4; count++) await player.next();
    await player.click("Return to title");
    await expect(page.getByRole("heading")).toHaveText("Thanks");
  });
}
