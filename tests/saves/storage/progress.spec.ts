// A player never loses progress, and is never told something false about it.
import { readFileSync } from "node:fs";
import { expect } from "../../support/browser.ts";
import type { Player } from "../../system/player.ts";
import { close, load, save, site, slot, stored, test } from "./ferry.ts";

const card = (player: Player, name: RegExp) =>
  player.dialog("Load").getByRole("button", { name });

async function toTitle(player: Player) {
  await player.click("Menu", "Return to title", "Leave");
  await expect(player.button("Start")).toBeVisible();
}

/** From Start to the choice after this lap, with an autosave at each choice on the way. */
async function walk(player: Player, laps: number, fare = "Pay") {
  await player.start();
  for (const option of [fare, ...Array(laps - 1).fill("Walk"), undefined]) {
    await player.toChoice();
    const line = JSON.stringify(await player.log.textContent());
    await expect
      .poll(async () => Object.values(await stored(player.page)).join())
      .toContain(line);
    if (option) await player.pick(option);
  }
}

test("Continue opens the choice that the player went back to before closing the tab", async ({
  open,
}) => {
  const player = await open();
  await walk(player, 2);
  await player.click("Back", "Back");
  await expect(player.choices).toBeVisible();
  await player.sees("Lap 1.");
  await player.page.close({ runBeforeUnload: true });
  await player.page.waitForEvent("close");

  const next = await open();
  await next.click("Continue");
  await next.sees("Lap 1.");
});

test("Continue opens the older save that the player loaded, and the game left for it is kept", async ({
  open,
}) => {
  const player = await open();
  await player.start();
  await save(player, 1, "One.");
  await player.page.locator("[data-message]").click();
  await player.pick("Pay");
  await load(player, 1);
  await player.sees("One.");
  await toTitle(player);
  await player.page.reload();
  await player.click("Continue");
  await player.sees("One.");
  await player.click("Load");
  await card(player, /^Left off 1,.*Left: 2/).click();
  await player.sees("Left: 2.");
});

test("a playthrough with only autosaves outlasts the next one", async ({
  open,
}) => {
  const player = await open();
  await walk(player, 5);
  await player.page.reload();
  await walk(player, 3, "Refuse");
  await player.click("Load");
  await expect(card(player, /^Autosave/)).toHaveCount(3);
  await card(player, /^Left off/).click();
  await player.sees("Lap 5.");
});

test("Quick load keeps what was not saved, and Quick save leaves a good save alone at the ending", async ({
  open,
}) => {
  const player = await open();
  await player.start();
  await player.press("q");
  await player.pick("Pay");
  await player.press("Shift+Q");
  await player.sees("One.");
  await player.click("Load");
  await card(player, /^Left off/).click();
  await player.sees("Left: 2.");

  await expect(player.page.getByRole("dialog")).toHaveCount(0);
  await player.page.locator("[data-message]").click();
  await player.pick("Walk");
  await player.pick("Land");
  await player.press("q");
  await expect(player.page.getByText("The story has ended")).toBeVisible();
  await player.press("Shift+Q");
  await player.sees("One.");
});

test("a second tab's quick save moves the first to a numbered slot, and says so", async ({
  open,
}) => {
  const [a, b] = [await open(), await open()];
  await a.start();
  await a.pick("Pay");
  await a.press("q");
  await walk(b, 1, "Refuse");
  await b.press("q");
  await expect(b.page.getByText("is now in Slot 1")).toBeVisible();
  for (let lap = 0; lap < 4; lap++) await b.pick("Walk");
  await load(b, 1);
  await b.sees("Left: 2.");
});

test("a pending Delete or Overwrite spares the save that another tab has just made", async ({
  open,
}) => {
  const [a, b] = [await open(), await open()];
  await a.start();
  await b.start();
  await b.pick("Pay");
  await save(a, 1, "One.");
  await a.click("Save");
  await b.click("Save");
  for (const [ask, yes] of [
    [a.button("Delete Slot 1"), "Delete"],
    [slot(a, 1), "Overwrite"],
  ] as const) {
    await ask.click();
    await slot(b, 1).click();
    const before = (await stored(a.page))["paperstage:ferry:slot:1"];
    await b.click("Overwrite");
    await expect
      .poll(() => stored(a.page))
      .not.toMatchObject({ "paperstage:ferry:slot:1": before });
    await a.click(yes);
    await expect(
      a.page.getByText("Slot 1 has just been saved again"),
    ).toBeVisible();
    await expect(slot(a, 1)).toContainText("Left: 2.");
  }
});

test("a double click on Delete does nothing to the slot behind it", async ({
  open,
}) => {
  const player = await open();
  await player.start();
  await save(player, 1, "One.");
  await player.click("Save", "Delete Slot 1");
  await player.button("Delete").dblclick();
  await expect(slot(player, 1)).toContainText("Empty");
  expect(Object.keys(await stored(player.page)).join()).not.toContain("slot:");
});

test("a save dated in the future misdates no later one, and does not keep Continue", async ({
  open,
  page,
}) => {
  await page.clock.setFixedTime("2090-06-01");
  const player = await open(page);
  await player.start();
  await save(player, 1, "One.");
  await page.clock.setFixedTime("2030-06-01");
  await page.locator("[data-message]").click();
  await player.pick("Pay");
  await save(player, 2, "Left: 2.");
  await page.reload();
  await player.click("Load");
  const { time } = JSON.parse((await stored(page))["paperstage:ferry:slot:2"]);
  expect(new Date(time).getFullYear()).toBe(2030);
  await close(player);
  await player.click("Continue");
  await player.sees("Left: 2.");
});

test("a save can be named, and keeps its name", async ({ open }) => {
  const player = await open();
  await player.start();
  await save(player, 1, "One.");
  await player.click("Save", "Name Slot 1");
  await player.page.keyboard.type(" <b>Before</b> the quay");
  await player.press("Enter", "Enter", "x", "Escape");
  await expect(player.button("Name Slot 1")).toBeFocused();
  await player.page.reload();
  await player.click("Load");
  await expect(slot(player, 1)).toHaveAccessibleName(
    /<b>Before<\/b> the quay One\./,
  );
  await slot(player, 1).click();
  await player.sees("One.");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("Continue just after a deploy tells of the update, which keeps the line", async ({
    open,
    server,
    page,
  }) => {
    const player = await open(page);
    await player.start();
    await player.pick("Pay");
    await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
    server.deploy(await site("patched"));
    // The update arrives only once the player is in the game.
    const playing = Promise.withResolvers();
    server.intercept = (request, response) => {
      if (!request.url!.endsWith("sw.js")) return false;
      void playing.promise.then(() => {
        response.setHeader("Content-Type", "text/javascript");
        response.end(readFileSync(`${patched}/sw.js`));
      });
      return true;
    };
    const patched = await site("patched");
    await page.reload();
    await player.click("Continue");
    await player.sees("Left: 2.");
    playing.resolve(undefined);
    await expect(player.alert).toContainText("A new version is ready.");
    await player.click("Update");
    await player.sees("Left: 1.");
  });
});

test.describe("what the first release stored in a browser", () => {
  const storage = JSON.parse(
    readFileSync(new URL("first-release.json", import.meta.url), "utf8"),
  );
  test.beforeEach(({ context }) =>
    context.addInitScript((items) => {
      if (location.port && localStorage.length === 0)
        Object.assign(localStorage, items);
    }, storage),
  );

  test("opens whole, and a new game pushes none of it out", async ({
    open,
  }) => {
    const player = await open();
    await player.click("Continue");
    await player.sees("Lap 4.");
    await player.page.reload();
    await walk(player, 3, "Refuse");
    await player.press("q");
    await player.click("Backlog");
    await expect(player.dialog("Backlog")).toContainText("Found: 2.");
    const kept = Object.values(await stored(player.page));
    const saves = Object.entries(storage).filter(([key]) => /slot:/.test(key));
    expect(saves).toHaveLength(5);
    expect(kept).toEqual(expect.arrayContaining(saves.map(([, text]) => text)));
  });

  test("is migrated before a game starts with its meta", async ({
    open,
    server,
  }) => {
    server.deploy(await site("migrated"));
    const player = await open();
    await player.click("Start");
    await player.sees("Deeds: paid.");
  });
});
