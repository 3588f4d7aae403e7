import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test as base } from "../support/browser.ts";
import { sharedFolder } from "../support/scratch.ts";
import { buildGame, serve } from "../support/site.ts";
import { outOfReach } from "../system/in-reach.ts";
import { Player } from "../system/player.ts";
import { story } from "./support.ts";

const svg = (width: number, height: number, shape: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><path d="${shape}" fill="teal"/></svg>`;

const GAME = story(
  [
    "`bg town` `show tent at center`",
    "At [low water](term:neap), where?",
    "- `spot 0% 0% 2% 2%` Attic",
    "  Dust.",
    "- Go home",
    "- `spot 88% 90% 12% 10%` Cellar",
    "  Coal.",
    "- `spot tent` Tent",
    "  Canvas.",
    "- `spot logo` Off stage",
    "",
    '`add "key" to bag` `add "letter" to bag` `mio.trust += 1` `achieve dry-feet`',
    '`pick shown from bag "Present what?"`',
    "`page phone`",
    "> Mio: You up?",
    "",
    "- Yes",
    "  > Mio: Good.",
    "",
    "`page letter`",
    "> Dear Sam.",
    "",
    "`credits`",
  ],
  `
glossary:
  neap: { name: Neap tide, text: The smallest tide. }
  ebb: { name: Ebb, text: Never read. }
achievements:
  dry-feet: { name: Dry feet, text: Cross without a splash., secret: true }
meters:
  mio.trust: { name: Trust, hud: true }
titleScreen: { logo: logo, splash: [logo, logo, logo], notice: A flood. }
credits: [By us.]
`,
  {
    "backgrounds/town.svg": svg(1920, 1080, "M0 0h1920v540H0z"),
    "props/tent.svg": svg(700, 700, "M350 0L700 700H0z"),
    "props/logo.svg": svg(300, 100, "M0 0h300v100H0z"),
  },
);

const buildKit = () => sharedFolder("kit", () => buildGame(GAME));

const test = base.extend<{ url: string; player: Player }>({
  serviceWorkers: "block",
  async url({ context }, use) {
    await context.addInitScript(() => {
      localStorage["paperstage:test:settings"] = '{"textSpeed":150}';
    });
    const server = await serve(await buildKit());
    await use(server.url);
    await server.stop();
  },
  async player({ page, url }, use) {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(url);
    await page.keyboard.press("Shift");
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});

async function toSpots(player: Player) {
  await player.start();
  await player.page.locator("[data-figure=tent] img").waitFor();
  await player.toChoice();
  await expect(player.page.locator(".spot")).toHaveCount(3);
}

async function expectAccessible(page: Page) {
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .querySelector(".toasts")!
        .getAnimations({ subtree: true })
        .map((it) => it.finished),
    ),
  );
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual(
    [],
  );
}

test("a splash gives way to a press, which does nothing else, and the title has its logo and notice", async ({
  page,
  url,
}) => {
  await page.goto(url);
  const start = (await page
    .getByRole("button", { name: "Start" })
    .boundingBox())!;
  await page.mouse.click(start.x + 20, start.y + 20);
  expect(await page.locator(".splash").count()).toBe(0);
  await expect(
    page.getByRole("heading").getByRole("img", { name: "Untitled" }),
  ).toBeVisible();
  await expect(page.getByRole("note")).toHaveText("A flood.");

  await page.reload();
  await page.evaluate(() =>
    document.getAnimations().forEach((it) => it.finish()),
  );
  await expect(page.locator(".splash")).toHaveCount(0);
});

test("by mouse, a spot is its part of the picture, or the figure's own shape", async ({
  page,
  player,
}) => {
  await toSpots(player);
  await expect(player.choices.getByRole("button")).toHaveText([
    "Attic",
    "Go home",
    "Cellar",
    "Tent",
    "Off stage",
  ]);
  const label = page.locator(".spot-label", { hasText: "Tent" });
  const tent = (await page.locator("[data-figure=tent] img").boundingBox())!;
  await page.mouse.move(tent.x + tent.width / 2, tent.y + tent.height / 2);
  await expect(label).toHaveCSS("opacity", "1");
  await page.mouse.click(tent.x + tent.width / 8, tent.y + tent.height / 8);
  await expect(label).toHaveCSS("opacity", "0");
  await player.click("Show all");
  await expect(label).toHaveCSS("opacity", "1");
  await expectAccessible(page);

  const town = (await page.locator("[data-picture]").boundingBox())!;
  await page.mouse.click(
    town.x + 0.94 * town.width,
    town.y + 0.95 * town.height,
  );
  await player.sees("Coal.");
  await expect(page.locator(".stage")).toHaveJSProperty("clientHeight", 720);
  await player.click("Back");
  await expect(page.locator(".spot")).toHaveCount(3);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, reducedMotion: "reduce" });

  test("every spot takes a thumb however it is held, and all that follows is in reach", async ({
    page,
    player,
  }) => {
    async function lookAround(check = async () => {}) {
      for (const [width, height] of [
        [320, 568],
        [720, 390],
        [390, 720],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => page.evaluate(outOfReach, false)).toEqual([]);
        await check();
      }
    }
    await toSpots(player);
    await lookAround(async () => {
      for (const name of ["Attic", "Cellar"]) {
        const box = (await player.button(name).boundingBox())!;
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      }
    });
    await player.button("Attic").tap();
    await player.sees("Dust.");
    await player.toChoice();
    await lookAround();
    await player.button("A brass key").tap();
    await player.toChoice();
    await lookAround();
    await player.button("Yes").tap();
    await player.next();
    await player.next();
    await lookAround();
    await player.button("Skip the credits").tap();
    await expect(page.locator("main")).toHaveAttribute("data-rest", "ending");
  });
});

test("by keyboard: a term, spots, the bag, the meters, a chat, a letter and the credits", async ({
  page,
  player,
}) => {
  await player.start();
  await player.button("low water").press("Enter");
  await expect(player.dialog("Glossary")).toContainText("The smallest tide.");
  await player.button("All entries").press("Enter");
  await expect(player.dialog("Glossary")).toContainText("1 of 2");
  await expect(player.dialog("Glossary")).not.toContainText("Ebb");
  await expectAccessible(page);
  await player.press("Escape");

  await player.next();
  await expect(page.locator(".spot")).toHaveCount(3);
  await player.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown");
  await expect(page.locator("[data-figure=tent]")).toHaveAttribute(
    "data-spot",
    "lit",
  );
  await player.press("Enter");
  await player.sees("Canvas.");

  await player.toChoice();
  await player.button("Inventory").press("Enter");
  await expect(player.dialog("Inventory").getByRole("listitem")).toHaveText([
    "A brass key",
    "A torn letter Half an address.",
  ]);
  await player.press("Escape");
  await player.button("Trust 3 / 5").press("Enter");
  await expect(player.dialog("Status")).toContainText("Trust 3 / 5");
  await player.press("Escape", "ArrowDown", "Enter");

  await player.sees("Mio: You up?");
  await player.toChoice();
  await expectAccessible(page);
  await player.press("ArrowDown", "Enter");
  await expect(page.locator("[data-message] p")).toHaveText([
    "MioYou up?",
    "Yes",
    "MioGood.",
  ]);
  await player.next();
  await expect(page.locator("[data-message] p[data-page=letter]")).toHaveText(
    "Dear Sam.",
  );
  await player.next();
  const roll = page.getByRole("region", { name: "Credits" });
  await expect(roll).toContainText("By us.");
  await roll.evaluate((it) => it.getAnimations({ subtree: true })[0].finish());
  await expect(page.locator("main")).toHaveAttribute("data-rest", "ending");
});

test("an achievement is secret until it is earned, has one toast, and outlasts Back and a second tab", async ({
  page,
  player,
  context,
  url,
}) => {
  const other = new Player(await context.newPage());
  await other.page.goto(url);
  await other.press("Shift");
  await other.click("Achievements");
  await expect(other.dialog("Achievements").getByRole("listitem")).toHaveText(
    "Secret Not earned yet",
  );
  await other.press("Escape");

  await toSpots(player);
  await player.click("Go home");
  await expect(page.locator(".toast")).toHaveText("★ Achievement: Dry feet");
  await player.click("Back", "Go home");
  await player.sees("Present what?");
  await expect(page.locator(".toast")).toHaveCount(0);
  await player.click("Back");

  await other.start();
  await other.click("Menu", "Achievements");
  await expect(other.dialog("Achievements").getByRole("listitem")).toHaveText(
    "Dry feet Earned Cross without a splash.",
  );
});

test("a game that uses none of this downloads none of it", async () => {
  const marks = [
    "spot-label",
    "item-name",
    "indicator",
    "meter-bar",
    "entry-words",
    "earned.toast",
    "roll.skip",
    "--bezel",
    "--letter-ink",
    "splash-away",
    "titleScreen.notice",
    "Glossary",
  ];
  const foundIn = (site: string) => {
    const files = readdirSync(site, {
      recursive: true,
      encoding: "utf8",
    }).filter((file) => /\.(js|css|html|json)$/.test(file));
    const all = files
      .map((file) => readFileSync(path.join(site, file), "utf8"))
      .join();
    return marks.filter((mark) => all.includes(mark));
  };
  expect(foundIn(await buildKit())).toEqual(marks);
  expect(foundIn(await buildGame(["Hello."]))).toEqual([]);
});

for (const way of ["click", "tap"] as const)
  test.describe(`by ${way}`, () => {
    test.use({ hasTouch: way === "tap" });
    test("a term, the bag, the meters, a pick, a chat, a letter and the credits", async ({
      page,
      player,
    }) => {
      // Each goes to another place, so none is taken for the second half of a double click.
      async function press(...names: (string | RegExp)[]) {
        for (const name of names) await player.button(name)[way]();
      }
      await player.start();
      await press("low water");
      await expect(player.dialog("Glossary")).toContainText("smallest tide");
      await press("Close", "Next line", "Go home", "Inventory");
      await expect(player.dialog("Inventory")).toContainText("A brass key");
      await press("Close", "Trust 3 / 5");
      await expect(player.dialog("Status")).toContainText("Trust");
      await press("Close", "Next line", /^A torn letter/);
      await press("Next line", "Yes", "Next line");
      await player.sees("Dear Sam.");
      await press("Next line");
      await expect(page.getByRole("region", { name: "Credits" })).toBeVisible();
    });
  });
