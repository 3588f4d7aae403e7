import { expect } from "@playwright/test";
import { failsOnPurpose } from "../support/browser.ts";
import type { Player } from "../system/player.ts";
import { downloaded, html, test, VOICES } from "./ferry.ts";

async function switchTo({ page }: Player, settings: string, code: string) {
  await page.getByRole("button", { name: settings, exact: true }).click();
  await page.getByRole("dialog").getByRole("combobox").selectOption(code);
  await expect(html(page)).toHaveAttribute("lang", code);
  await page.keyboard.press("Escape");
}

test("a switch in the middle of a line carries the line, the backlog, saves and read marks", async ({
  page,
  player,
  server,
}) => {
  await page.goto(server.url);
  await player.start();
  await player.next();
  await player.click("Save", /^Slot 1\b/);
  await expect(player.button(/^Slot 1\b/)).toContainText("You came");
  await player.press("Escape");

  await switchTo(player, "Settings", "ja");
  await expect(player.log).toContainText("ミオ");
  await expect(player.log).toContainText("やっと来たね。");
  await expect(page).toHaveTitle("渡し船");
  await expect(page.getByRole("img", { name: "桟橋" })).toBeAttached();
  await player.click("ログ");
  await expect(player.dialog("ログ").locator("rt")).toHaveText("しお");
  await expect(player.dialog("ログ")).not.toContainText("既読");
  await player.press("Escape");
  await player.click("戻る");
  await expect(player.log).toContainText("が引いた。");

  // The choice outlasts the page, and outranks the browser's language.
  await page.reload();
  await player.click("ロード", /^スロット 1,/);
  await expect(player.log).toContainText("やっと来たね。");
  await player.click("戻る", "スキップ");
  await expect(
    page.getByText("未読の文章でスキップを止めました。"),
  ).toBeVisible();
  await expect(player.log).toContainText("やっと来たね。");
  await player.next();
  await expect.poll(() => downloaded(server, ".mp3")).toContainEqual(VOICES.ja);
});

test("a switch at a choice and at a table keeps the game where it is", async ({
  page,
  player,
  server,
}) => {
  await page.goto(server.url);
  await player.start();
  await player.toChoice();
  await switchTo(player, "Settings", "ja");
  await player.click("残る");
  await expect(page.locator("[data-message] [lang=en]")).toHaveText(
    "Nobody translated this.",
  );
  await player.next();
  await page.getByRole("textbox").fill("蓮");
  await player.next();
  await expect(player.log).toContainText("Bye, 蓮.");
  await player.next();
  await expect(player.button(/席を立つ/)).toBeVisible();
  await switchTo(player, "設定", "en");
  await player.click(/Stand up/);
  await player.sees("The far shore.");
});

test("a switch keeps a half-typed answer and Auto, and the picker says how much is translated", async ({
  page,
  player,
  server,
}) => {
  await page.goto(server.url);
  await player.start();
  await player.pick("Go");
  await page.getByRole("textbox").fill("Wre");
  await player.click("Auto", "Settings");
  const select = page.getByRole("combobox", { name: "Language" });
  await expect(select.getByRole("option")).toHaveText([
    "English",
    /^العربية \(\d\d%\)$/,
    /^日本語 \(\d\d%\)$/,
  ]);
  await select.press("ArrowDown");
  await expect(page.getByLabel("Text speed")).toBeFocused();
  await expect(select).toHaveValue("en");
  await select.selectOption("ja");
  await player.click("閉じる");
  await expect(page.getByRole("textbox")).toHaveValue("Wre");
  await expect(page.locator("[data-action=auto]")).toHaveAttribute(
    "aria-pressed",
    "true",
  );
});

test("a language that failed to arrive is not asked for on the next visit", async ({
  page,
  player,
  server,
}) => {
  await page.goto(server.url);
  failsOnPurpose(/^503 .*\/story\//);
  server.intercept = ({ url }, response) =>
    url!.includes("/story/") && !!response.writeHead(503).end();
  await page.getByRole("combobox").selectOption("ja");
  await expect(player.alert).toContainText("could not be downloaded");
  server.intercept = undefined;
  await page.reload();
  await player.start();
  await player.sees("The tide is out.");
});

test("a language that cannot be downloaded leaves the game playable, and can be retried", async ({
  page,
  player,
  server,
}) => {
  await page.goto(server.url);
  await player.start();
  await player.click("Settings");
  failsOnPurpose(/^503 .*\/story\//);
  server.intercept = ({ url }, response) =>
    url!.includes("/story/") && !!response.writeHead(503).end();
  const select = page.getByRole("combobox", { name: "Language" });
  await select.selectOption("ja");
  await expect(player.alert).toContainText("could not be downloaded");
  await expect(select).toHaveValue("en");
  server.intercept = undefined;
  await player.click("Retry");
  await expect(page.getByRole("combobox", { name: "言語" })).toHaveValue("ja");
});
