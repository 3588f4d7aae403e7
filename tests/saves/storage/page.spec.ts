import { expect } from "../../support/browser.ts";
import {
  close,
  download,
  load,
  save,
  site,
  slot,
  stored,
  test,
  upload,
} from "./ferry.ts";

test("a save outlasts a reload and a patch, with its backlog, and only a save by hand asks storage to persist", async ({
  open,
  server,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (
      (sessionStorage.asked = "yes"),
      true
    );
  });
  const player = await open(page);
  await player.start();
  await player.pick("Pay");
  await expect
    .poll(() => stored(page))
    .toHaveProperty(["paperstage:ferry:slot:auto-1"]);
  expect(await page.evaluate(() => sessionStorage.asked)).toBeUndefined();
  await save(player, 1, "Left: 2.");
  expect(await page.evaluate(() => sessionStorage.asked)).toBe("yes");

  await page.reload();
  await player.click("Continue");
  await player.sees("Left: 2.");
  await player.click("Backlog");
  await expect(player.dialog("Backlog")).toContainText(/One\..*Two\..*Pay/s);

  const before = (await stored(page))["paperstage:ferry:slot:1"];
  server.deploy(await site("patched"));
  await open(page);
  await load(player, 1);
  await player.sees("Left: 1.");
  await expect(player.alert).toContainText(/updated.*Changed: “coins”/);
  expect((await stored(page))["paperstage:ferry:slot:1"]).toBe(before);
});

test("a full store: an alert, the old slot intact, an export, and play goes on", async ({
  open,
  browser,
  server,
}) => {
  const player = await open();
  await player.start();
  await save(player, 1, "One.");
  const before = (await stored(player.page))["paperstage:ferry:slot:1"];
  await player.page.evaluate(() => {
    for (let size = 2 ** 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.filler = filler + "x".repeat(size);
        filler = localStorage.filler;
      } catch {
        // Half as much may fit.
      }
    }
  });

  await player.pick("Pay");
  await player.click("Save");
  await slot(player, 1).click();
  await player.click("Overwrite");
  await expect(player.alert).toContainText("Storage is full");
  await expect(slot(player, 1)).toContainText("One.");
  expect((await stored(player.page))["paperstage:ferry:slot:1"]).toBe(before);
  const file = await download(
    player,
    player.alert.getByRole("button", { name: "Export" }),
  );
  await close(player);
  await player.page.locator("[data-message]").click();
  await player.next();

  const elsewhere = await open(
    await browser.newPage({ serviceWorkers: "block" }),
    server.url,
  );
  await elsewhere.click("Load");
  await upload(elsewhere, file);
  await elsewhere.page.getByRole("button", { name: /^Slot .*Left: 2/ }).click();
  await elsewhere.sees("Left: 2.");
  await elsewhere.page.close();
});

const BLOCKS = {
  "throws on touch": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  "is null": () =>
    Object.defineProperty(window, "localStorage", { value: null }),
  "refuses writes": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  },
};
for (const [how, block] of Object.entries(BLOCKS)) {
  test(`a store that ${how}: an alert, and saves in memory`, async ({
    open,
    page,
  }) => {
    await page.addInitScript(block);
    const player = await open(page);
    await player.start();
    await save(player, 1, "One.");
    await expect(player.alert).toContainText("blocks storage");
    await player.page.locator("[data-message]").click();
    await player.pick("Pay");
    await load(player, 1);
    await player.sees("One.");
  });
}

test("two tabs keep each other's progress, see each other's slots, and merge meta", async ({
  open,
}) => {
  const [a, b] = [await open(), await open()];
  await b.start();
  await a.start();
  await a.pick("Pay");
  await b.click("Save");
  await save(a, 1, "Left: 2.");
  await expect(slot(b, 1)).toContainText("Left: 2.");
  await close(b);
  await b.pick("Refuse");
  await save(b, 2, "Left: 3.");

  const c = await open();
  await c.start();
  await c.pick("Pay");
  await c.next();
  await c.sees("Found: 2.");
  await load(c, 1);
  await c.sees("Left: 2.");
});

test("two games on one origin share nothing, and a bad import changes nothing", async ({
  open,
  server,
}) => {
  server.deploy(await site("other"), "/other/");
  const first = await open();
  await first.start();
  await save(first, 1, "One.");
  await first.click("Load");
  const file = await download(first);

  const other = await open(undefined, `${server.origin}/other/`);
  await other.click("Load");
  await expect(slot(other, 1)).toBeDisabled();
  const before = await stored(other.page);
  await upload(other, file);
  await expect(other.alert).toContainText("another game");
  await upload(other, file.slice(0, 200));
  await expect(other.alert).toContainText("cannot be read");
  expect(await stored(other.page)).toEqual(before);
});

test("a newer or damaged save is refused and kept, and the other slots work", async ({
  open,
}) => {
  const player = await open();
  await player.start();
  await save(player, 1, "One.");
  await player.page.evaluate(() => {
    const key = "paperstage:ferry:slot:";
    localStorage[key + 2] = JSON.stringify({
      ...JSON.parse(localStorage[key + 1]),
      saveVersion: 7,
    });
    localStorage[key + 3] = localStorage[key + 1].slice(0, -30);
  });
  await player.page.reload();
  const { "paperstage:ferry:order": order, ...before } = await stored(
    player.page,
  );
  await load(player, 2);
  await expect(player.alert).toContainText(/version 7.*version 1/);
  await slot(player, 3).click();
  await expect(player.alert).toContainText("cannot be read");
  await slot(player, 1).click();
  await player.sees("One.");
  expect(await stored(player.page)).toMatchObject(before);
});
