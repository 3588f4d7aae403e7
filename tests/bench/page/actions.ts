// Times what a player does, from the key or the click to the painted frame, in a page that has just been opened.
import type { Locator } from "@playwright/test";
import type { Phone } from "./phone.ts";

/** A player reads between presses, and the page does its own chores then. */
const PAUSE_MS = 150;

/** How long a finger is down. */
const PRESS_MS = 60;

/** Playwright's own click runs a check of its own in each event, which would be timed too. */
const press = (target: Locator) => async () => {
  const { x, y, width, height } = (await target.boundingBox())!;
  await target
    .page()
    .mouse.click(x + width / 2, y + height / 2, { delay: PRESS_MS });
};

export type Times = Record<string, number[]>;

function stopwatch({ page }: Phone, times: Times) {
  const otherStep = async () =>
    `main:not([data-steps="${await page.evaluate(() => reader.fact("steps"))}"])`;

  /** Without `until`, it waits for the story to be at another step. */
  return async (name: string, act: () => Promise<void>, until?: string) => {
    await page.waitForTimeout(PAUSE_MS);
    const timer = await page.evaluateHandle(
      (selector) => ({ time: reader.timeUntil(selector) }),
      until ?? (await otherStep()),
    );
    await act();
    (times[name] ??= []).push(await timer.evaluate(({ time }) => time));
  };
}

async function resume(phone: Phone, url: string) {
  await phone.page.goto(url);
  await phone.page.getByRole("button", { name: "Continue" }).click();
  await phone.page.locator("[data-message]").waitFor();
  await phone.settled();
  await phone.page.waitForTimeout(1000);
}

export async function timeActions(phone: Phone, url: string, rounds: number) {
  const { page } = phone;
  const times: Times = {};
  const time = stopwatch(phone, times);
  const key = (name: string) => () => page.keyboard.press(name);
  const shows = (selector: string) =>
    page.evaluate((it) => !!reader.find(it), selector);

  async function advance() {
    while (!(await shows("[data-advance][data-ready]"))) await key("Enter")();
    const option = page.locator(".choices button:not([aria-disabled])").first();
    if (await shows(".choices")) await time("Advance", press(option));
    else if (await shows("[data-rest=line]"))
      await time("Advance", key("Enter"));
    else await page.evaluate(() => reader.step());
  }

  async function open(mode: string) {
    const button = page.locator(`.toolbar [data-action=${mode}]`);
    await time(
      `Open ${mode}`,
      press(button),
      `dialog[open][data-mode=${mode}]`,
    );
    await page.waitForTimeout(PAUSE_MS);
    await key("Escape")();
  }

  await resume(phone, url);
  for (let round = 0; round < rounds; round++) {
    await time("Save", key("q"), "main");
    for (let line = 0; line < 3; line++) await advance();
    await time("Rewind", key("PageUp"));
    await time("Load", key("Shift+Q"));
    for (const mode of ["menu", "backlog", "save", "load", "settings"])
      await open(mode);
    await advance();
  }
  return times;
}

/** The slot was written before the patch that `url` now serves. */
export async function timePatchedLoads(
  phone: Phone,
  url: string,
  rounds: number,
) {
  const times: Times = {};
  const time = stopwatch(phone, times);
  await resume(phone, url);
  for (let round = 0; round < rounds; round++) {
    await phone.page.evaluate(() => reader.step());
    await time("Load after a patch", () =>
      phone.page.keyboard.press("Shift+Q"),
    );
  }
  return times;
}
