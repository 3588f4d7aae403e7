import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { silentMp3 } from "../stage/media.ts";
import { failsOnPurpose, UNREACHABLE } from "../support/browser.ts";
import { buildGame } from "../support/site.ts";
import { asked, filesOf, test } from "./ferry-host.ts";
import { picture } from "./games.ts";
import { cross, offline, storedUrls, visit } from "./page.ts";

test("after one visit, what was never seen plays with the server off", async ({
  page,
  first,
  server,
}) => {
  await visit(page, server.url);
  await offline(page);
  failsOnPurpose(UNREACHABLE);
  await server.stop();

  const player = await visit(page, `${server.url}index.html?from=a-link`);
  await player.start();
  await player.sees("The pier is 100% empty </script>  #1.");
  await cross(player, "first", "navy");
  await offline(page);

  const horn = filesOf(first).find((file) => /\.(wav|mp3)$/.test(file))!;
  const bytes = [...readFileSync(path.join(first, horn))];
  const part = (url: string, range: string) =>
    page.evaluate(
      async ([url, range]) => {
        const answer = await fetch(url, {
          headers: { Range: `bytes=${range}` },
        });
        const body = new Uint8Array(await answer.arrayBuffer());
        return [answer.status, answer.headers.get("content-range"), [...body]];
      },
      [url, range],
    );
  const size = bytes.length;
  const tail = [206, `bytes ${size - 2}-${size - 1}/${size}`, bytes.slice(-2)];
  expect(await part(horn, "8-11")).toEqual([
    206,
    `bytes 8-11/${size}`,
    bytes.slice(8, 12),
  ]);
  for (const range of ["-2", `${size - 2}-`, `${size - 2}-${2 * size}`])
    expect(await part(horn, range)).toEqual(tail);
  failsOnPurpose(/^416/);
  expect(await part(horn, `${size}-`)).toEqual([416, `bytes */${size}`, []]);
  expect(await part("assets/a b.txt", "5-")).toEqual([
    206,
    "bytes 5-10/11",
    [...Buffer.from("public")],
  ]);
});

test("the page describes the game, and the browser can install it", async ({
  page,
  request,
  server,
}) => {
  const player = await visit(page, server.url);
  await expect(page).toHaveTitle('The "Last" </script> Ferry');
  const meta = (name: string) =>
    page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await meta("description")).toBe("A crossing & its price.");
  const image = await request.get(
    new URL((await meta("image"))!, server.url).href,
  );
  expect(image.headers()["content-type"]).toBe("image/jpeg");

  await offline(page);
  const cdp = await page.context().newCDPSession(page);
  const { installabilityErrors } = await cdp.send(
    "Page.getInstallabilityErrors",
  );
  // Playwright's pages are private ones.
  expect(
    installabilityErrors.filter((it) => it.errorId !== "in-incognito"),
  ).toEqual([]);

  await page.evaluate(() => {
    const prompt = async () => (document.title = "Prompted");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await player.click("Install");
  await expect(page).toHaveTitle("Prompted");
  await expect(player.button("Install")).toBeHidden();
});

test("two games on one host keep to their own caches", async ({
  page,
  first,
  server,
}) => {
  server.deploy(first, "/");
  for (const url of [`${server.origin}/`, server.url, `${server.origin}/`]) {
    await visit(page, url);
    await offline(page);
  }
  failsOnPurpose(UNREACHABLE);
  await server.stop();
  const player = await visit(page, server.url);
  await player.start();
  await cross(player, "first", "navy");
});

test("files that other code removed are stored again", async ({
  page,
  server,
}) => {
  await visit(page, server.url);
  await offline(page);
  const before = (await storedUrls(page)).sort();
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.reload();
  await offline(page);
  expect((await storedUrls(page)).sort()).toEqual(before);
});

test("large media waits for consent, and a failed file does not undo the rest", async ({
  page,
  server,
}) => {
  const site = await buildGame({
    // The page itself asks for any picture of the first four lines.
    "start.md": [
      "One.\n\nTwo.\n\nThree.\n\nFour.",
      "",
      "`bg a` `bg b` `music long` Goodbye.",
    ],
    "backgrounds/a.svg": picture("red"),
    "backgrounds/b.svg": picture("blue"),
    "music/long.mp3": silentMp3(31e6 - 2000),
  });
  const media = filesOf(site).filter((file) => file.startsWith("assets"));
  const broken = media.find((file) => file.endsWith(".svg"))!;
  server.deploy(site);
  const player = await visit(page, server.url);
  await offline(page, "asking");
  await expect(page.getByText("31 MB")).toBeVisible();
  expect(asked(server).filter((url) => media.includes(url))).toEqual([]);

  const held = Promise.withResolvers<() => void>();
  server.intercept = ({ url }, response) => {
    if (!url!.endsWith(broken)) return false;
    // As a host does that answers every unknown path with its home page.
    held.resolve(() =>
      response.setHeader("Content-Type", "text/html").end("Home"),
    );
    return true;
  };
  await player.click("Download");
  const progress = page.getByRole("progressbar");
  await expect
    .poll(() => progress.evaluate((it) => it.position))
    .toBeGreaterThan(0.99);
  (await held.promise)();
  await expect(player.button("Retry download")).toBeVisible();

  const stalled = Promise.withResolvers();
  server.intercept = ({ url }) =>
    url!.endsWith(broken) && (stalled.resolve(), true);
  await player.click("Retry download");
  await stalled.promise;
  await expect(progress).toBeVisible();

  server.intercept = undefined;
  server.requests.length = 0;
  await page.reload();
  await offline(page);
  expect(asked(server).filter((url) => media.includes(url))).toEqual([broken]);
});
