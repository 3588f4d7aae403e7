import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { sectionsOf } from "../manual/examples.ts";
import { svg } from "../stage/media.ts";
import { expect, test } from "../support/browser.ts";
import { sharedFolder } from "../support/scratch.ts";
import { buildGame, serve, type Server } from "../support/site.ts";
import { outOfReach } from "../system/in-reach.ts";
import { Player } from "../system/player.ts";
import { RIVER } from "./support.ts";

test.use({ serviceWorkers: "block", reducedMotion: "reduce" });

const picture = (fill: string) =>
  svg(160, 90, `<rect width="160" height="90" fill="${fill}"/>`);

const river = () =>
  sharedFolder("chapters", () =>
    buildGame({
      ...RIVER,
      "river.md": RIVER["river.md"]
        .replace("The river is", "`bg river` The river is")
        .replace("A heron", "`cg heron` A heron")
        .replace("The water", "`cg heron/flying` The water")
        .replace("The ferryman", "`cg heron/asleep` `cg boat` The ferryman"),
      "backgrounds/river.svg": picture("teal"),
      "cgs/heron.svg": picture("grey"),
      "cgs/heron/flying.svg": picture("white"),
      "cgs/heron/asleep.svg": picture("black"),
      "cgs/boat.svg": picture("brown"),
    }),
  );

/** The example in the manual, which has no chapters. */
const lighthouse = () =>
  sharedFolder("lighthouse", () =>
    buildGame(sectionsOf("docs/chapters.md").at(-1)!.files),
  );

let server: Server | undefined;
test.afterEach(() => server?.stop());

async function open(page: Player["page"], site: string) {
  server = await serve(site);
  await page.addInitScript(() => {
    localStorage["paperstage:test:settings"] = '{"textSpeed":150}';
  });
  await page.goto(server.url);
  return new Player(page);
}

async function wade(page: Player["page"]) {
  const player = await open(page, await river());
  await player.start();
  await player.pick("Take the purse");
  await player.pick("Wade across");
  return player;
}

test("the chart spoils nothing, and a chapter resumes without losing the game in progress", async ({
  page,
}) => {
  const player = await wade(page);
  await player.click("Menu", "Chapters");
  const chart = page.getByRole("list", { name: "Route chart" });
  await expect(chart.locator("[aria-current]")).toContainText("Ford");
  await expect(chart.locator("> li")).toHaveText([
    /^The river 100% read/,
    /^Wade across1 not taken/,
    "Unexplored",
    /^Ford 0% read.*You are here/,
    "Unexplored: 2 ways",
  ]);
  expect(await player.dialog("Chapters").innerHTML()).not.toMatch(
    /ferry|Far bank|Swept|Part 3/i,
  );

  await player.click("Play from here");
  await player.sees("The river is high, and you have 5 coins.");
  await player.click("Menu", "Load", /The water takes your boots/);
  await player.sees("The water takes your boots.");

  // The first chapter began before the code that saves it had come.
  await page.reload();
  await player.click("Chapters", /^Part 1/, "Play from here");
  await player.sees("You wake before the bell.");
});

test("the keyboard and a gamepad go through both columns", async ({ page }) => {
  const player = await wade(page);
  await player.click("Menu", "Chapters");
  await expect(player.button(/^Part 2/)).toBeVisible();
  await player.press("ArrowDown", "Enter", "ArrowRight");
  await expect(player.button("Play from here")).toBeFocused();
  await player.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await expect(page.locator(":focus")).toContainText("The river 100% read");

  await page.evaluate(async () => {
    const pad = { mapping: "standard", axes: [], buttons: [] };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event("gamepadconnected"));
    // Left, up, A, right, A.
    for (const index of [14, 12, 0, 15, 0])
      for (const pressed of [true, false]) {
        pad.buttons[index] = { pressed };
        await new Promise(requestAnimationFrame);
      }
  });
  await player.sees("You wake before the bell.");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test("all is in reach at any size of text, and axe finds nothing", async ({
    page,
  }) => {
    const player = await wade(page);
    await player.click("Menu", "Chapters");
    await page.getByRole("combobox", { name: "Chapters" }).selectOption("0");
    await player.button("Leads to: The river").tap();
    await expect(page.getByRole("heading", { name: "Part 2" })).toBeAttached();
    for (const [width, height, text] of [
      [320, 568, 1],
      [320, 568, 2],
      [720, 390, 2],
      [720, 390, 1],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate((size) => {
        document.documentElement.style.setProperty("--text-size", `${size}`);
        for (const box of document.querySelectorAll(".scrolls"))
          box.scrollTop = 0;
      }, text);
      expect(await page.evaluate(outOfReach, false)).toEqual([]);
      if (text === 1)
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual(
          [],
        );
    }
  });
});

test("the gallery has a tile for each event, and no backgrounds", async ({
  page,
}) => {
  const player = await wade(page);
  await player.click("Menu", "Return to title", "Leave", "Extras");
  const gallery = page.getByRole("region", { name: "Gallery" });
  await expect(gallery.getByRole("listitem")).toHaveText([
    "Not found yet",
    "2 of 3",
  ]);
  await player.click("Heron 2 of 3");
  for (const name of ["Heron", "Flying", "Heron"]) {
    await expect(
      page.getByRole("dialog").getByRole("img", { name }),
    ).toBeVisible();
    await player.click("Next");
  }
});

test("the manual's title page reads meta and unlocks, at once and after a reload", async ({
  page,
}) => {
  const player = await open(page, await lighthouse());
  await expect(page.getByRole("heading")).toHaveText("The Lighthouse");
  await expect(page.getByRole("listitem")).toHaveText(["?", "?"]);
  await player.start();
  await player.pick("Light the lamp");
  await player.click("Return to title");
  for (const visit of ["same", "next"]) {
    if (visit === "next") await page.reload();
    await expect(page.getByRole("heading")).toHaveText("Welcome back");
    await expect(page.getByText("The lamp is lit.")).toBeVisible();
    await expect(page.getByRole("listitem")).toHaveText([
      "A Light at Sea",
      "?",
    ]);
  }
});

test("only a game with chapters ships their code, words and data, and never in its page", async () => {
  const marks = [
    /route-rails/,
    /Play from here/,
    /"stops":/,
    /\bdepth:[\w$]+,story:/,
  ];
  const shipped = (site: string, only = /\.(html|js|json)$/) => {
    const texts = readdirSync(site, { recursive: true, encoding: "utf8" })
      .filter((file) => only.test(file))
      .map((file) => readFileSync(path.join(site, file), "utf8"));
    return marks.filter((mark) => texts.some((text) => mark.test(text)));
  };
  expect(shipped(await river())).toEqual(marks);
  expect(shipped(await river(), /\.html$/)).toEqual([]);
  expect(shipped(await lighthouse())).toEqual([]);
});
