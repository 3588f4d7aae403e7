import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import type { Page } from "@playwright/test";
import { SITE_DATA_ID } from "../../src/delivery/site-data.ts";
import { expect, failsOnPurpose, test } from "../support/browser.ts";
import { writeFiles, writeGame, type Files } from "../support/game.ts";
import { asAstroProject } from "../support/site.ts";
import { picture } from "./games.ts";
import { visit } from "./page.ts";

const START = [
  "The pier.",
  "",
  "- Pay",
  "  `coins -= 2` `bg pier`",
  "  `call` [Cabin](cabin.md)",
  "- Stay",
  "",
  "`ending done`",
];
const cabin = (line: string, before = "The cabin.") => [
  "# Cabin",
  "",
  before,
  "",
  line,
  "",
  "Night falls.",
];
const FILES = {
  "start.md": START,
  "cabin.md": cabin("Mio: You have {coins} left."),
  "backgrounds/pier.svg": picture("brown"),
  "backgrounds/deck.svg": picture("grey"),
  "../tests/scenarios/rich.yaml": ["at: cabin.md", "vars: { coins: 9 }"],
};

let dir: string;
let url: string;
let server: ChildProcess;

test.beforeAll(async () => {
  dir = asAstroProject(writeGame({ ...FILES, "start.md": "`nonsense`" }));
  server = fork(path.join(import.meta.dirname, "dev-server.mjs"), {
    cwd: dir,
    env: {
      ...process.env,
      NODE_ENV: "development",
      ASTRO_TELEMETRY_DISABLED: "1",
    },
    execArgv: [],
    stdio: "ignore",
  });
  [url] = await once(server, "message");
});
test.afterAll(() => void server.kill());

const overlay = (page: Page) => page.locator("vite-error-overlay");
const tools = (page: Page) => page.getByRole("region", { name: "Story tools" });

/** Astro ignores a click on an app that is still loading, and tells of that only by its `status`. */
async function openTools(page: Page) {
  await page.waitForFunction(
    () =>
      document.querySelector("astro-dev-toolbar")?.getAppById?.("paperstage")
        ?.status === "ready",
  );
  await page
    .locator('astro-dev-toolbar [data-app-id="paperstage"]')
    .first()
    .dispatchEvent("click");
  await expect(tools(page)).toBeVisible();
}

test.describe.configure({ mode: "serial" });

test("a story that starts out broken opens once it is fixed", async ({
  page,
}) => {
  const player = await visit(page, url);
  await expect(overlay(page)).toContainText("content/start.md:1:");
  writeFiles(dir, FILES);
  await player.start();
  await player.sees("The pier.");
});

test("a saved scene shows in place, and play resumes after an error", async ({
  page,
}) => {
  const player = await visit(page, url);
  await player.start();
  await player.pick("Pay");
  await player.next();
  await player.sees("Mio: You have 1 left.");
  await page.evaluate(() => (self.samePage = true));

  const edited = cabin(
    "Mio: You have only {coins} left.",
    "`bg deck` A new line.\n\nThe cabin.",
  );
  writeFiles(dir, { "cabin.md": edited });
  await player.sees("Mio: You have only 1 left.");
  await expect(
    page.getByRole("img").or(page.locator(".stage img")).first(),
  ).toHaveJSProperty("naturalWidth", 16);

  writeFiles(dir, {
    "cabin.md": cabin("<b>Bold</b> {cions}", "[Go](nowhere.md)"),
  });
  await expect(overlay(page)).toContainText("2 errors");
  await expect(overlay(page)).toContainText("content/cabin.md:3:1");
  await expect(overlay(page)).toContainText("<b>Bold</b> {cions}");

  writeFiles(dir, FILES);
  await player.sees("Mio: You have 1 left.");
  await expect(overlay(page)).toHaveCount(0);
  expect(await page.evaluate(() => self.samePage)).toBe(true);

  // The game's own code takes a new page, which goes on from the same line.
  writeFiles(dir, { "../paperstage.config.ts": "export default {};" });
  await page.waitForFunction(() => !self.samePage);
  await player.sees("Mio: You have 1 left.");
  await player.next();
  await player.sees("Night falls.");
});

test("the extras list the endings of the story as last saved", async ({
  page,
}) => {
  const catalogue = async () => {
    await page.goto(url);
    const data = await page.locator(`#${SITE_DATA_ID}`).textContent();
    return (await page.request.get(url + JSON.parse(data).catalogue)).json();
  };
  writeFiles(dir, { "start.md": "`ending other`" });
  await expect.poll(catalogue).toMatchObject({ endings: [{ id: "other" }] });
  writeFiles(dir, FILES);
  await expect.poll(catalogue).toMatchObject({ endings: [{ id: "done" }] });
});

test("play from here has the state of a real route, which the toolbar shows", async ({
  page,
}) => {
  failsOnPurpose(/^422 .*nowhere\.md/);
  const player = await visit(page, url);
  await openTools(page);
  await tools(page).getByLabel("File and line").pressSequentially("cabin.md:5");
  await player.press("Enter");
  await player.sees("Mio: You have 1 left.");
  await expect(page.locator(".stage img")).toHaveJSProperty("naturalWidth", 16);

  await openTools(page);
  await expect(tools(page).getByRole("row", { name: "coins 1" })).toBeVisible();
  const stack = tools(page).getByRole("list", { name: "Call stack" });
  await expect(stack.getByRole("link")).toHaveText([
    "content/cabin.md:5",
    "content/start.md:5",
  ]);

  await player.click("Map");
  await tools(page).locator('a[data-file="cabin.md"]').first().click();
  await player.sees("The cabin.");

  await page.goto(`${url}?from=nowhere.md:3`);
  await expect(player.alert).toContainText("nowhere.md");
});

test("the toolbar measures a region of the picture as a spot", async ({
  page,
  context,
}) => {
  writeFiles(dir, FILES);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 800, height: 650 });
  await visit(page, `${url}?from=cabin.md:3`);
  await page.locator("[data-picture] img").waitFor();
  await openTools(page);
  await tools(page).getByRole("button", { name: "Region" }).click();
  // The whole picture is 800 by 450, and 100 from the top.
  await expect(page.locator("astro-dev-toolbar .picture")).toHaveCSS(
    "top",
    "100px",
  );
  await page.mouse.move(200, 325);
  await page.mouse.down();
  await page.mouse.move(80, 190);
  await page.mouse.up();
  await page.getByRole("button", { name: "Copy" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "`spot 10% 20% 15% 30%`",
  );
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.locator(".text-box")).toBeVisible();
});

test("a scenario plays on a throwaway store", async ({ page }) => {
  const player = await visit(page, url);
  await openTools(page);
  await tools(page).getByRole("link", { name: "rich" }).click();
  await player.sees("The cabin.");
  await player.next();
  await player.sees("Mio: You have 9 left.");
  await player.click("Save", /^Slot 1\b/);
  await expect(player.button(/^Slot 1\b.*You have 9/)).toBeVisible();
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.startsWith("paperstage"))).toEqual([]);

  failsOnPurpose(/^422 .*ritch/);
  await page.goto(`${url}?scenario=ritch`);
  await expect(player.alert).toContainText("rich");
});

test("an edit to code keeps the line, and a mistake in it waits in the overlay", async ({
  page,
}) => {
  const bell = (body: string) => ({
    "bell.tsx": ["export default function Bell() {", `  ${body}`, "}"],
  });
  const config = (key: string, more = "") => ({
    "../paperstage.config.ts": `export default { strings: { ${key}: "A" } }${more};`,
  });
  writeFiles(dir, {
    ...bell("return <b>ding</b>;"),
    "cabin.md": "[On](deck.mdx)",
    "deck.mdx": [
      'import Bell from "./bell.tsx"',
      "",
      "Up.",
      "",
      "It goes <Bell>on</Bell>.",
      "",
      "Past it.",
    ],
  });
  const player = await visit(page, `${url}?from=start.md:1`);
  await player.pick("Pay");
  await player.sees("Up.");
  await player.next();
  const message = page.locator("[data-message]");
  const edit = async (files: Files, words: string) => {
    await page.evaluate(() => (self.samePage = true));
    writeFiles(dir, files);
    await page.waitForFunction(() => !self.samePage);
    await expect(message).toContainText(`It goes ${words}.`);
    await expect(overlay(page)).toHaveCount(0);
  };
  await expect(message).toContainText("It goes ding.");
  await edit(bell("return <b>dong</b>;"), "dong");
  await edit(config("one"), "dong");

  writeFiles(dir, config("one", " oops"));
  await expect(overlay(page)).toContainText("paperstage.config.ts:1");
  for (const key of ["Enter", "Space", "Enter"]) await player.press(key);
  await edit(config("two"), "dong");

  failsOnPurpose(/^500 .*bell\.tsx/);
  writeFiles(dir, bell("return <b>dong</i>;"));
  await expect(overlay(page)).toContainText("bell.tsx");
  writeFiles(dir, bell("return <b>{clapper}</b>;"));
  await expect(overlay(page)).toContainText("clapper is not defined");
  await expect(overlay(page)).toContainText("content/bell.tsx:2:");
  await edit(bell("return <b>bong</b>;"), "bong");
});

test("a file that nothing leads to is no error, until it is previewed", async ({
  page,
}) => {
  writeFiles(dir, { ...FILES, "notes.md": "{oops}", "idea.md": "An idea." });
  const player = await visit(page, `${url}?from=idea.md`);
  await player.sees("An idea.");
  await page.goto(`${url}?from=notes.md`);
  await expect(overlay(page)).toContainText("content/notes.md:1:");
  await page.goto(url);
  await player.start();
  await player.sees("The pier.");
  await expect(overlay(page)).toHaveCount(0);
});

test("theme.css takes effect when it is added and when it is edited", async ({
  page,
}) => {
  writeFiles(dir, FILES);
  const player = await visit(page, url);
  await player.start();
  for (const radius of ["7px", "9px"]) {
    writeFiles(dir, { "theme.css": `.text-box { border-radius: ${radius} }` });
    await expect(page.locator(".text-box")).toHaveCSS("border-radius", radius);
    await player.sees("The pier.");
  }
});
