import { failsOnPurpose, UNREACHABLE } from "../support/browser.ts";
import { expect, test } from "./player.ts";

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
  failsOnPurpose(UNREACHABLE);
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
