import { expect } from "../../support/browser.ts";
import { Player } from "../../system/player.ts";
import { close, download, save, slot, stored, test, upload } from "./ferry.ts";

const SETTINGS = "paperstage:ferry:settings";

test("Import says what went where, leaves Continue, and takes settings only when asked", async ({
  open,
  browser,
}) => {
  const here = await open();
  await here.start();
  await save(here, 1, "One.");

  const there = await open(await browser.newPage({ serviceWorkers: "block" }));
  await there.page.evaluate(
    (key) => (localStorage[key] = '{"textSpeed":20}'),
    SETTINGS,
  );
  await there.start();
  await there.pick("Pay");
  await save(there, 1, "Left: 2.");
  await there.click("Load");
  const file = await download(there);
  await there.page.close();

  await here.page.setViewportSize({ width: 320, height: 568 });
  await here.page.reload();
  await here.click("Load");
  for (const name of ["Export", "Import"])
    await expect(here.button(name)).toBeInViewport({ ratio: 1 });
  await upload(here, file);
  await expect(here.dialog("Load")).toContainText("Slot 1 is now Slot 2");
  expect((await stored(here.page))[SETTINGS]).toBeUndefined();
  await here.click("Use its settings too");
  expect((await stored(here.page))[SETTINGS]).toContain('"textSpeed":20');
  await close(here);
  await here.click("Continue");
  await here.sees("One.");
});

test("Copy and Paste carry a game to where storage starts empty", async ({
  open,
  context,
  server,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  const browser = await open();
  await browser.start();
  await browser.pick("Pay");
  await browser.click("Save", "Copy");
  await expect(browser.dialog("Save")).toContainText("are copied");

  const app = await open(
    undefined,
    server.url.replace("127.0.0.1", "localhost"),
  );
  await app.click("Load");
  await expect(app.dialog("Load")).toContainText("Played somewhere else?");
  await app.click("Paste");
  await app.press("ControlOrMeta+v");
  await expect(app.dialog("Load")).toContainText("Imported");
  await close(app);
  await app.click("Continue");
  await app.sees("Left: 2.");
});

for (const vendor of ["Apple Computer, Inc.", "Google Inc."]) {
  test(`in another site's frame, in a browser by ${vendor}`, async ({
    page,
    context,
    server,
  }) => {
    await context.addInitScript(
      (value) => Object.defineProperty(navigator, "vendor", { value }),
      vendor,
    );
    server.intercept = ({ url }, response) => {
      if (url !== "/portal") return false;
      response.setHeader("Content-Type", "text/html");
      response.end(
        `<iframe src="${server.url}" width="1000" height="650"></iframe>`,
      );
      return true;
    };
    await page.goto(
      `${server.origin.replace("127.0.0.1", "localhost")}/portal`,
    );
    const frame = new Player(page.frames()[1] as never);
    await frame.start();
    if (vendor === "Google Inc.") {
      await frame.click("Save");
      await expect(slot(frame, 1)).toBeVisible();
      return expect(frame.page.getByText("may forget")).toHaveCount(0);
    }

    await expect(frame.alert).toContainText("may forget your saves");
    await frame.click("Dismiss", "Save");
    await slot(frame, 1).click();
    await expect(frame.dialog("Save")).toContainText("may forget your saves");
    const [tab] = await Promise.all([
      context.waitForEvent("page"),
      frame.click("Open in its own tab"),
    ]);
    const own = new Player(tab);
    await own.click("Continue");
    await own.sees("One.");
    await expect(own.alert).toHaveCount(0);
  });
}
