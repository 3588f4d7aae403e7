// One game in English, Japanese and Arabic, with a font and recordings.
import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { block, tone } from "../stage/media.ts";
import { writeFiles, writeGame } from "../support/game.ts";
import { buildGame, serve, type Server } from "../support/site.ts";
import { Player } from "../system/player.ts";
import { edit, extract, fill, FONT, idOf, TABLE } from "./translator.ts";

async function writeTranslatedGame() {
  const dir = writeGame({
    "game.yaml": [
      "id: ferry",
      "title: The Ferry",
      "characters: { mio: Mio }",
      "vars: { player: Sam }",
      "descriptions: { backgrounds/pier: A pier }",
      "fonts: { text: fonts/sans.ttf }",
    ],
    "fonts/sans.ttf": FONT,
    "backgrounds/pier.svg": block("teal"),
    "tables/cards.yaml": TABLE,
    "start.md": [
      "`bg pier`",
      "The tide is out.",
      "Mio: You came `pause` at last.",
      "Mio: Well?",
      "",
      "- Stay",
      "",
      "  Nobody translated this.",
      "- Go",
      "",
      '`input player "Name?"`',
      "Bye, {player}.",
      "`play cards`",
      "[On](far.md)",
    ],
    "far.md": ["The far shore.", "`ending far`"],
  });
  const rows = [
    ["The Ferry", "渡し船", "العبّارة"],
    ["Mio", "ミオ", "ميو"],
    ["A pier", "桟橋", "رصيف"],
    ["The tide is out.", "{潮|しお}が引いた。", "انحسر البحر."],
    [
      "You came `pause` at last.",
      "やっと`pause`来たね。",
      "جئت `pause` أخيرًا.",
    ],
    ["Well?", "どうする？", "Sam، ماذا الآن؟"],
    ["Stay", "残る", "البقاء"],
    ["Stand up", "席を立つ", "النهوض"],
    ["The far shore.", "向こう岸。", "الضفة البعيدة."],
  ];
  for (const [at, code] of ["ja", "ar"].entries()) {
    await extract(dir, code);
    await fill(
      dir,
      Object.fromEntries(rows.map((row) => [row[0], row[at + 1]])),
      code,
    );
  }
  const id = await idOf(dir, "Well?");
  return writeFiles(dir, {
    [`voice/en/${id}.wav`]: VOICES.en,
    [`voice/ja/${id}.wav`]: VOICES.ja,
  });
}

/** The log's name is in the player's language. */
class Reader extends Player {
  get log() {
    return this.page.getByRole("log", { name: /^(Story|物語|القصة)$/ });
  }
}

const VOICES = { en: tone(300, 0.2), ja: tone(500, 0.2) };
let built: Promise<{ dir: string; site: string }> | undefined;
const game = () =>
  (built ??= writeTranslatedGame().then(async (dir) => ({
    dir,
    site: await buildGame(dir),
  })));

const test = base.extend<{ server: Server; player: Player }>({
  serviceWorkers: "block",
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  async server({}, use) {
    const server = await serve((await game()).site);
    await use(server);
    await server.stop();
  },
  async player({ page }, use) {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new Reader(page));
    expect(errors).toEqual([]);
  },
});

const html = (page: Page) => page.locator("html");

async function switchTo(
  { page }: Player,
  settings: string,
  name: string,
  code: string,
) {
  await page.getByRole("button", { name: settings, exact: true }).click();
  await page
    .getByRole("dialog")
    .getByRole("combobox")
    .selectOption({ label: name });
  await expect(html(page)).toHaveAttribute("lang", code);
  await page.keyboard.press("Escape");
}

async function downloaded({ requests }: Server, extension: string) {
  const { site } = await game();
  return [...new Set(requests)]
    .filter((url) => url.endsWith(extension))
    .map((url) => readFileSync(site + url));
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

  await switchTo(player, "Settings", "日本語", "ja");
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
  await player.click("ロード", /^スロット 1\b/);
  await expect(player.log).toContainText("やっと来たね。");
  await player.click("戻る", "スキップ");
  await expect(
    page.getByText("未読の文章でスキップを止めました。"),
  ).toBeVisible();
  await expect(player.log).toContainText("やっと来たね。");
  await player.next();
  await expect.poll(() => downloaded(server, ".wav")).toContainEqual(VOICES.ja);
});

test("a switch at a choice and at a table keeps the game where it is", async ({
  page,
  player,
  server,
}) => {
  await page.goto(server.url);
  await player.start();
  await player.toChoice();
  await switchTo(player, "Settings", "日本語", "ja");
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
  await switchTo(player, "設定", "English", "en");
  await player.click(/Stand up/);
  await player.sees("The far shore.");
});

test("a language that cannot be downloaded leaves the game playable, and can be retried", async ({
  page,
  player,
  server,
}) => {
  await page.goto(server.url);
  await player.start();
  await player.click("Settings");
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

test.describe("in an Arabic browser", () => {
  test.use({ locale: "ar-EG" });

  test("the page mirrors, and Start waits for the language but not for the font", async ({
    page,
    player,
    server,
  }) => {
    const held = Promise.withResolvers();
    const font = Promise.withResolvers();
    await page.route("**/story/*", (route) =>
      held.promise.then(() => route.continue()),
    );
    await page.route("**/*.woff2", (route) =>
      font.promise.then(() => route.continue()),
    );
    await page.goto(server.url, { waitUntil: "commit" });
    await page.locator("[data-action=start]").click();
    await expect(
      page.getByRole("status").filter({ hasText: "Loading" }),
    ).toBeVisible();
    held.resolve(undefined);
    await player.sees("انحسر البحر.");
    await expect(html(page)).toHaveAttribute("dir", "rtl");
    font.resolve(undefined);
    await expect
      .poll(() =>
        page.evaluate(() => [...document.fonts].map(({ status }) => status)),
      )
      .toEqual(["loaded"]);

    const left = async (name: string) =>
      (await player.button(name).boundingBox())!.x;
    expect(await left("رجوع")).toBeGreaterThan(await left("القائمة"));
    const direction = () =>
      page
        .locator("[data-message] .text")
        .evaluate((text) => getComputedStyle(text).direction);
    await player.next();
    await player.next();
    await expect(player.log).toContainText("Sam،");
    expect(await direction()).toBe("rtl");
    await player.next();
    await player.click("البقاء");
    await player.sees("Nobody translated this.");
    expect(await direction()).toBe("ltr");
  });
});

test.describe("in a Japanese browser", () => {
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
    expect(await downloaded(server, ".wav")).toEqual([VOICES.ja]);
    expect(await downloaded(server, ".woff2")).toHaveLength(1);

    const { dir } = await game();
    edit(dir, "locales/ja/start.po", "が引いた。", "が満ちた。");
    server.deploy(await buildGame(dir));
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(player.button("更新")).toBeVisible();
    await server.stop();
    await player.click("更新");
    await expect(player.button("更新")).toBeHidden();
    await player.click("はじめから");
    await expect(player.log).toContainText("が満ちた。");
  });
});

test("a story written in Arabic has its interface, most of which follows the first line", async ({
  page,
  player,
}) => {
  const site = await buildGame({
    "game.yaml": "language: ar",
    "start.md": ["مرحبًا."],
  });
  const source = readFileSync(`${site}/index.html`, "utf8");
  expect(source).toMatch(/<html lang="ar" dir="rtl"[^]*>ابدأ</);
  expect(source).not.toContain("سرعة النص");
  const server = await serve(site);
  await page.goto(server.url);
  await player.click("ابدأ", "الإعدادات");
  await expect(page.getByRole("slider", { name: "سرعة النص" })).toBeVisible();
  await expect(page.getByRole("combobox")).toHaveCount(0);
  await server.stop();
});
