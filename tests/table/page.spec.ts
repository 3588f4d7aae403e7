import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "../support/browser.ts";
import { writeGame } from "../support/game.ts";
import { sharedFolder } from "../support/scratch.ts";
import { buildGame, ROOT, serve } from "../support/site.ts";
import { HOT_SEAT, Sitter } from "./sitter.ts";
import { TABLE_YAML } from "./sitting.ts";

const START = ["reading", "duel", "swap", "crowd"]
  .flatMap((name) => [`- ${name}`, "", `  \`play ${name} into player\``, ""])
  .concat("Outcome: {player}.", "", "`ending over`");
const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};
const SIZES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: PHONE,
};

const CROWD = `
paths: { hand: { facing: face }, one: {}, two: {}, three: {} }
layout: [one, two, three, hand]
parts: { compass: { count: 8 } }
abilities: { leave: { on: activated, do: finish done } }
outcomes: { done: }
`;

/** The sample's two tables and two more, in a story that goes straight to them. */
function buildTables() {
  const dir = writeGame({
    "game.yaml": TABLE_YAML,
    "start.md": START,
    "tables/swap.yaml": HOT_SEAT,
    "tables/crowd.yaml": CROWD,
  });
  const tables = (root) => path.join(root, "content/tables");
  cpSync(tables(ROOT), tables(dir), { recursive: true });
  return buildGame(dir);
}
const tableSite = () => sharedFolder("tables", buildTables);

const test = base.extend({
  serviceWorkers: "block",
  animations: [false, { option: true }],
  async you({ page, animations, hasTouch }, use) {
    const server = await serve(await tableSite());
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.addInitScript(
      (settings) => {
        localStorage["paperstage:system:settings"] ??= JSON.stringify(settings);
      },
      { animations },
    );
    await use(new Sitter(page, server.url, hasTouch));
    expect(errors).toEqual([]);
    await server.stop();
  },
});

// These are long, and would otherwise hold up the end of a run in one worker.
test.describe.configure({ mode: "parallel" });

const violations = async (page) =>
  (await new AxeBuilder({ page }).include(".table").analyze()).violations;

for (const [size, device] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.use(device);

    test.describe(() => {
      test.use({ animations: true });
      test("the reading is played by dragging", async ({ page, you }) => {
        await you.sitAt("reading");
        const places = ["Behind you", "Underfoot", "Coming in"];
        await you.button("Hear the reading").click({ force: true });
        await expect(you.prompt).toContainText("a card in each");

        const home = await you.restingBox(you.card("The deck"));
        await you.drag(you.card("The deck"), you.button("Hear the reading"));
        expect(await you.restingBox(you.card("The deck"))).toEqual(home);
        await expect(you.place("The deck")).toContainText("8");

        await you.tap(you.card("The deck"));
        await you.tap(you.place(places[0]));
        for (const place of places.slice(1))
          await you.drag(you.card("The deck"), you.place(place));
        await expect(you.place("The deck")).toContainText("5");
        expect(await you.table.innerHTML()).not.toMatch(
          /moon|bell|boat|heron|lantern|letter|wave/i,
        );

        await you.turn("Underfoot");
        await expect(you.card("Underfoot")).toHaveAccessibleName(/^The \w+$/);
        const name = await you.card("Underfoot").getAttribute("aria-label");
        await you.tap(you.card("Underfoot"));
        await expect(you.card("Underfoot")).toHaveAccessibleName(name);
        await you.button("Turn over").click();
        await expect(you.card("Underfoot")).toHaveAccessibleName(
          `${name}, Reversed`,
        );

        // Third from the top, it is the last of the next three cards off the deck.
        await you.drag(you.card("Underfoot"), you.place("The deck"));
        await page.getByRole("slider").fill("3");
        await you.button("Insert here").click();
        await you.drag(you.card("The deck"), you.place("The counter"));
        await you.button("Look through The deck").click();
        await you.button("Draw").click();
        await you.drag(you.card("The deck"), you.place("Underfoot"));
        for (const place of places) await you.turn(place);
        await expect(you.card("Underfoot")).toHaveAccessibleName(name);

        await you.button("Hear the reading").click();
        await expect(you.story).toHaveText(/Outcome: (fair|foul)/);
      });
    });

    test("the duel is played by keyboard alone", async ({ page, you }) => {
      await you.sitAt("duel", size === "phone" ? 1 : 2);
      await expect(you.card("Hand")).toBeFocused();
      await expect(you.cards("Mr Sallow: Hand")).toHaveCount(4);
      const secrets = await you
        .place("Mr Sallow: Hand")
        .evaluate((it) => it.outerHTML);
      expect(secrets.match(/aria-label="Face-down card"/g)).toHaveLength(4);
      expect(new Set(secrets.match(/src="[^"]*"/g)).size).toBeLessThan(2);
      expect(secrets).not.toMatch(
        /anchor|bell|boot|bottle|compass|crab|gull|kettle|pearl|worth/i,
      );

      await you.press("Enter");
      await expect(you.button("Put on Sea")).toBeFocused();
      await you.reach(you.button("Put on Haul"));
      await you.press("Enter");
      await expect(you.prompt).toHaveText("That is not allowed in this phase.");
      await you.press("Enter", "Escape");
      await expect(you.card("Hand")).toBeFocused();
      await you.press("Enter", "Enter");
      await expect(
        page.getByRole("log", { name: "What happened" }),
      ).toContainText("to Sea.");
      await you.reach(you.button("Keep these"));
      await you.press("Enter");

      let questions = 0;
      while (await you.playOn())
        questions += await page.getByRole("dialog").count();
      expect(questions).toBeGreaterThan(0);
      await you.fitsTheScreen();
      const said = await you.prompt.textContent();
      await expect(you.button("Continue")).toBeFocused();
      await you.press("Enter");
      const outcome = /You win/.test(said)
        ? "won"
        : /A draw/.test(said)
          ? "drawn"
          : "lost";
      await expect(you.story).toHaveText(`Outcome: ${outcome}.`);
    });
  });
}

test.describe("the duel on a phone", () => {
  test.use(PHONE);

  test("reading never plays, a double tap is one move, and the log is at hand", async ({
    page,
    you,
  }) => {
    await you.sitAt("duel", 1);
    await you.button("Keep these").click();
    await page.locator(".table:not([data-thinking])").waitFor();
    await you.tap(you.place("Hand").getByRole("button", { name: /^Kettle/ }));
    await you.button("Put on Haul").tap();
    await page.locator(".table:not([data-thinking])").waitFor();
    await you.tap(you.place("Hand").locator("[data-playable]").first());
    await you.tap(you.card("Haul"));
    await expect(page.getByRole("group", { name: "Details" })).toContainText(
      "Kettle",
    );
    await expect(you.cards("Haul")).toHaveCount(1);

    do {
      await you.playOn();
      await page.locator(".table:not([data-thinking])").waitFor();
    } while (!(await you.button("Next round").isVisible()));
    const { x, y } = await you.button("Next round").boundingBox();
    // Stamped, since a busy machine would space them out.
    const cdp = await page.context().newCDPSession(page);
    const steps = Number(await page.locator("main").getAttribute("data-steps"));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const start = Date.now() / 1000 - 0.2;
    for (const [at, type] of [
      "touchStart",
      "touchEnd",
      "touchStart",
      "touchEnd",
    ].entries())
      await cdp.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: at % 2 ? [] : [{ x: x + 20, y: y + 20 }],
        timestamp: start + at * 0.06,
      });
    await expect(you.button("Come up for air")).toBeVisible();
    await expect(page.locator("main")).toHaveAttribute(
      "data-steps",
      String(steps + 1),
    );
    await page.clock.resume();

    await you.button("What happened").click();
    const log = page
      .getByRole("dialog", { name: "What happened" })
      .getByRole("listitem");
    await expect(log.last()).toHaveText("Pass.");
    await expect(
      log.filter({ hasText: /^Mr Sallow: .* to Haul/ }),
    ).not.toHaveCount(0);
  });
});

test.describe("a crowded row on a phone", () => {
  test.use(PHONE);

  test("shows the whole name of each card", async ({ you }) => {
    await you.sitAt("crowd");
    await expect(you.cards("Hand")).toHaveCount(8);
    const covered = () =>
      you.cards("Hand").evaluateAll(
        (cards) =>
          cards.filter((card, at) => {
            const name = new Range();
            name.selectNodeContents(card.querySelector(".table-name"));
            return (
              name.getBoundingClientRect().right >
              cards[at + 1]?.getBoundingClientRect().left
            );
          }).length,
      );
    await expect.poll(covered).toBe(0);
  });
});

test("a pending question survives a save, a reload and Back", async ({
  page,
  you,
}) => {
  await you.sitAt("duel", 1);
  await you.button("Keep these").click();
  const question = page.getByRole("dialog", { name: "Tangle which card?" });
  while (!(await question.isVisible())) expect(await you.playOn()).toBe(true);
  expect(await violations(page)).toEqual([]);
  await you.button("Save").click();
  await you.button(/^Slot 1\b/).click();

  await page.reload();
  await you.button("Load").click();
  await you.button(/^Slot 1\b/).click();
  await expect(question).toBeVisible();
  await you.button("Close").click();
  const target = you.cards("Mr Sallow: Haul").first();
  await target.click();
  await expect(target).toHaveAccessibleName(/Tangled/);
  await you.button("Back").click();
  await expect(question).toBeVisible();
});

test("two players share a device, and see what is waiting", async ({
  page,
  you,
}) => {
  await you.sitAt("swap");
  await expect(page.getByRole("dialog", { name: "Welcome" })).toContainText(
    "<b>Swap</b>",
  );
  await you.button("Begin").click();
  await expect(you.table).not.toContainText(/Apple|Pear/);
  await you.button("Show the cards of Ann").click();
  expect(await violations(page)).toEqual([]);

  await you.button("Apple").click();
  await you.button("Put in place 2 of Row").click();
  await expect(you.cards("Row")).toHaveText([/Owl/, /Apple/, /Fox/]);
  await expect(
    page.getByRole("list", { name: "Waiting to resolve" }),
  ).toHaveText("Fox – Sniff.");
  await you.button("Yes").click();
  await you.button("Show the cards of Bob").click();
  await you.drag(you.button("Pear"), you.button("Owl"), -20);
  await expect(you.cards("Row")).toHaveText([/Pear/, /Owl/, /Apple/, /Fox/]);

  await you.button("Show the cards of Ann").press("Enter");
  await you.button("Apple").press("Enter");
  await expect(you.button("Bite")).toBeFocused();
  await you.press("Enter");
  await expect(you.prompt).toContainText("Crunch.");
});

test("a game with no table ships no table code", async () => {
  const hasTableCode = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.(js|css|html|json)$/.test(file))
      .filter((file) =>
        /table-card|contest-won|Face-down/.test(
          readFileSync(path.join(folder, file), "utf8"),
        ),
      );
  expect(hasTableCode(await buildGame(["Hello."]))).toEqual([]);
  expect(hasTableCode(await tableSite())).not.toEqual([]);
});
