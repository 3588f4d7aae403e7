// A page on one of the test games, driven by role and name.
import { cpSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect } from "../support/browser.ts";
import { newFolder } from "../support/game.ts";
import { sharedFolder } from "../support/scratch.ts";
import { buildGame, serve, type Server } from "../support/site.ts";

export { expect };

const siteOf = (name: string) =>
  sharedFolder(`system-${name}`, () => {
    const dir = newFolder();
    cpSync(path.join(import.meta.dirname, "games", name), dir, {
      recursive: true,
    });
    return buildGame(dir);
  });

export class Player {
  page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get log() {
    return this.page.getByRole("log", { name: "Story" });
  }

  get choices() {
    return this.page.getByRole("group", { name: "Choices" });
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  dialog(name: string | RegExp) {
    return this.page.getByRole("dialog", { name, exact: true });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async click(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).click();
  }

  sees(text: string) {
    return expect(this.log).toHaveText(text);
  }

  /** Starts a game, and waits until the code that follows the first line is there too. */
  async start() {
    await this.click("Start");
    await this.page
      .locator("main > div > .stage:not([data-stand-in])")
      .waitFor();
  }

  /** Presses Enter until the story has taken a step. */
  async next() {
    const main = this.page.locator("main");
    const before = await main.getAttribute("data-steps");
    await expect(async () => {
      if ((await main.getAttribute("data-steps")) === before)
        await this.press("Enter");
      expect(await main.getAttribute("data-steps")).not.toBe(before);
    }).toPass({ intervals: [10], timeout: 20_000 });
  }

  async toChoice() {
    while (!(await this.choices.isVisible())) await this.next();
  }

  async pick(option: string) {
    await this.toChoice();
    const main = this.page.locator("main");
    const before = await main.getAttribute("data-steps");
    await this.click(option);
    await expect(main).not.toHaveAttribute("data-steps", before!);
  }

  /** Stops the page's clocks. `page.clock.runFor` then moves them. */
  async stopTime() {
    const now = await this.page.evaluate(() => Date.now());
    await this.page.clock.pauseAt(now + 60_000);
  }
}

interface Fixtures {
  game: string;
  settings: object;
  /** With it, `stopTime` works. */
  clock: boolean;
  server: Server;
  player: Player;
}

export const test = base.extend<Fixtures>({
  game: ["default", { option: true }],
  settings: [{ textSpeed: 150 }, { option: true }],
  clock: [false, { option: true }],
  serviceWorkers: "block",
  async server({ game }, use) {
    const server = await serve(await siteOf(game));
    await use(server);
    await server.stop();
  },
  async player({ page, server, settings, clock }, use) {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    if (clock) await page.clock.install();
    await page.addInitScript((values) => {
      if (location.protocol === "http:")
        localStorage["paperstage:system:settings"] ??= JSON.stringify(values);
    }, settings);
    await page.goto(server.url);
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});
