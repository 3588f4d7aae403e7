import type { Browser } from "@playwright/test";
import type { Host } from "./host.ts";
import { openPhone } from "./phone.ts";

export const LINES_SHOWN = 10_000;

/** Plays this far and saves. Gives what the browser then stores, and the heap on the way. */
export async function playLong(browser: Browser, { url }: Host, lines: number) {
  const phone = await openPhone(browser);
  const { page, context } = phone;
  await page.goto(url);
  await page.evaluate(() => reader.start());
  await phone.settled();
  await page.waitForLoadState("networkidle");
  const loaded = await phone.heap();

  await page.evaluate((it) => reader.read(it), Math.min(lines, LINES_SHOWN));
  const later = lines >= LINES_SHOWN ? await phone.heap() : undefined;

  await page.keyboard.press("m");
  await page.getByRole("button", { name: "Settings" }).last().click();
  await page.getByLabel(/unread/i).check();
  for (const key of ["Escape", "Escape"]) await page.keyboard.press(key);
  await page.evaluate(async (left) => {
    await reader.read(left, { skipping: true });
    await reader.read(1);
  }, lines - LINES_SHOWN);
  await page.keyboard.press("q");

  const storage = await context.storageState();
  await context.close();
  return { storage, loaded, later };
}
