import type { Locator, Page } from "@playwright/test";
import { capture } from "../../../src/saves/trace/capture.ts";
import { encode } from "../../../src/saves/codec.ts";
import {
  openStore,
  SLOT_PREFIX,
  stringifyRecord,
} from "../../../src/saves/storage/store.ts";
import type { OpOf } from "../../../src/story/program.ts";
import { Player } from "../headless/player.ts";
import type { Project } from "../../compiler/project/project.ts";
import type { Driver, StartOptions, View } from "./driver.ts";
import { awaitStep, readView } from "./page-view.ts";
import { loadScenario } from "./scenarios.ts";

/** A slot that no player has, so that a test's own saves stay. */
const SCENARIO_SLOT = 999;

/** Plays the default theme. It goes by `data-` attributes, which are the same in every language. */
export class PageDriver implements Driver {
  private readonly page: Page;
  private readonly url: string;
  private readonly project: Project;

  constructor(page: Page, url: string, project: Project) {
    this.page = page;
    this.url = url;
    this.project = project;
  }

  async start({ seed = 1, meta, scenario }: StartOptions): Promise<void> {
    const { page, project } = this;
    const player = new Player(project, { seed, meta });
    const stored = Object.entries(player.state.vars).filter(([name]) =>
      name.startsWith("meta."),
    );
    await page.goto(`${this.url}?seed=${seed}`);
    const vars = {
      ...Object.fromEntries(stored),
      $version: project.game.saveVersion,
    };
    await this.store("vars", stringifyRecord(vars));
    if (scenario === undefined)
      return this.step(0, () => this.button("start").click());

    // A built game knows no scenarios, so one goes in as a save.
    player.restore(loadScenario(project, scenario));
    await this.store(
      SLOT_PREFIX + SCENARIO_SLOT,
      encode(capture(player.playthrough, Date.now())),
    );
    await page.reload();
    await this.load(SCENARIO_SLOT);
  }

  view(): Promise<View> {
    return this.page.evaluate(readView);
  }

  advance({ steps }: View): Promise<void> {
    return this.step(steps);
  }

  async pick({ steps, at }: View, option?: number): Promise<void> {
    const { page, project } = this;
    const { ops } = project.scenes.get(at.file)!.scene;
    const op = ops[at.index] as OpOf<"choice">;
    await this.step(steps, () =>
      option === undefined
        ? page.clock.fastForward(op.timeout!)
        : page.locator(".choices button").nth(option).click(),
    );
  }

  answer({ steps, rest }: View, value: string): Promise<void> {
    const field = this.page.locator("[data-question] #answer");
    return this.step(steps, async () => {
      if (rest === "input") {
        await field.fill(value);
        return field.press("Enter");
      }
      await this.page.evaluate((detail) => {
        const event = new CustomEvent("paperstage:answer", { detail });
        document.querySelector("main")!.dispatchEvent(event);
      }, value);
    });
  }

  async save(slot: number): Promise<void> {
    const { page } = this;
    await this.button("save").click();
    const used = await this.slot(slot).evaluate(
      (button) => !button.parentElement!.hasAttribute("data-empty"),
    );
    await this.slot(slot).click();
    if (used) await this.button("confirm").click();
    await this.button("confirm").waitFor({ state: "detached" });
    await page.keyboard.press("Escape");
    await this.slot(slot).waitFor({ state: "detached" });
  }

  async load(slot: number): Promise<void> {
    await this.button("load").click();
    if (await this.slot(slot).isDisabled())
      throw new Error(`Nothing was saved in slot ${slot}.`);
    await this.slot(slot).click();
    const { page } = this;
    const refusal = page.locator("dialog [role=alert] p");
    await page
      .locator("body:not(:has([data-slot])) main[data-rest]")
      .or(refusal)
      .waitFor();
    const [reason] = await refusal.allTextContents();
    if (reason)
      throw new Error(`Slot ${slot} did not load. The page says: ${reason}`);
  }

  private button(action: string): Locator {
    return this.page.locator(`[data-action=${action}]`);
  }

  private slot(slot: number): Locator {
    return this.page.locator(`[data-slot="${slot}"]`);
  }

  private async store(key: string, text: string): Promise<void> {
    const { id } = this.project.game;
    const folder = encodeURIComponent(new URL(".", this.url).pathname);
    const entry = [openStore(id || folder, null).prefix + key, text] as const;
    await this.page.evaluate((it) => localStorage.setItem(...it), entry);
  }

  /** Does the action, by default pressing on, and waits for the next rest. An alert in its place is a failure. */
  private async step(
    from: number,
    action?: () => Promise<void>,
  ): Promise<void> {
    const { page } = this;
    await action?.();
    const asked = { from, press: !action };
    // Most steps are over at once, and setting up a wait would take longer.
    const outcome =
      (await page.evaluate(awaitStep, asked)) ??
      (await (await page.waitForFunction(awaitStep, asked)).jsonValue());
    if (outcome !== "moved")
      throw new Error(`The story did not go on. The page says: ${outcome}`);
  }
}
