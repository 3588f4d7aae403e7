import { expect } from "@playwright/test";
import { failsOnPurpose, UNREACHABLE } from "../support/browser.ts";
import { buildGame } from "../support/site.ts";
import { downloaded, html, test, VOICES, writeFerry } from "./ferry.ts";
import { edit } from "./translator.ts";

test.use({ locale: "ja-JP", serviceWorkers: "allow" });

test("only Japanese is stored, and it plays offline, also after an update", async ({
  page,
  player,
  server,
}) => {
  await page.goto(server.url);
  await expect(html(page)).toHaveAttribute("data-offline", "ready");
  const text = (await downloaded(server, ".json")).join();
  expect(text).toContain("向こう岸。");
  expect(text).not.toMatch(/The far shore|الضفة/);
  expect(await downloaded(server, ".mp3")).toEqual([VOICES.ja]);
  expect(await downloaded(server, ".woff2")).toHaveLength(1);

  const dir = await writeFerry();
  edit(dir, "locales/ja/start.po", "が引いた。", "が満ちた。");
  server.deploy(await buildGame(dir));
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(player.button("更新")).toBeVisible();
  failsOnPurpose(UNREACHABLE);
  await server.stop();
  await player.click("更新");
  await expect(player.button("更新")).toBeHidden();
  await player.click("はじめから");
  await expect(player.log).toContainText("が満ちた。");
});

test("the manifest names and describes the app in each language", async ({
  page,
  context,
  server,
}) => {
  await page.goto(server.url);
  const browser = await context.newCDPSession(page);
  const { data, errors } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data!)).toMatchObject({
    name: "The Ferry",
    name_localized: { ja: "渡し船", ar: "العبّارة" },
    description_localized: { ja: "船旅。", ar: "عبور." },
  });
});
