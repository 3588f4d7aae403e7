import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "../support/browser.ts";
import { buildGame, serve } from "../support/site.ts";
import { story } from "./support.ts";

const scriptsOf = (site: string) =>
  readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(js|html)$/.test(name))
    .map((name) => readFileSync(path.join(site, name), "utf8"))
    .join();

test("a game with every form has in its page only what its first line needs, and plays on from a save in mid-loop", async ({
  page,
}) => {
  const site = await buildGame(
    story([
      "`rate *= 1.1` It costs {rate}.",
      "`for card in deck`",
      "`love[card] += 3` {upper(card)} {tier(love[card])}",
      "`end`",
      "`call into n` [Go](#{place})",
      "`draw town`",
      '`input rate "How much?"` Paid {rate}.',
      "`ending done`",
      ...["# Cafe", "`return 4`", "# Old pier", "`return 5`"],
      ...["# Dog", "`event town if n == 4`", "A dog, {fact(n)}."],
    ]),
  );
  const html = readFileSync(path.join(site, "index.html"), "utf8");
  expect(gzipSync(html).length).toBeLessThanOrEqual(50_000);
  expect(html).toContain("places, not");
  expect(html).not.toContain("has no item");
  expect(scriptsOf(site)).toContain("has no item");
  // What only the compiler needs of a type.
  expect(scriptsOf(site)).not.toMatch(/noun:|provedAs/);

  const server = await serve(site);
  const message = page.locator("[data-message]");
  const readTo = (text: string) =>
    expect(async () => {
      if (!(await message.textContent())!.includes(text))
        await page.keyboard.press("Space");
      await expect(message).toContainText(text, { timeout: 300 });
    }).toPass({ intervals: [0] });
  await page.goto(server.url);
  await page.getByRole("button", { name: "Start" }).click();
  await expect(message).toContainText("It costs 1.65.");
  await readTo("TWO cold");
  await page.reload();
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(message).toContainText("TWO cold");
  await readTo("ACE close");
  await readTo("A dog, 24.");
  const field = page.getByLabel("How much?");
  await expect(async () => {
    await page.keyboard.press("Space");
    await expect(field).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [0] });
  await expect(field).toHaveAttribute("inputmode", "decimal");
  await field.fill("lots");
  await field.press("Enter");
  await expect(page.getByText("Type a number.")).toBeVisible();
  await field.fill("2,25");
  await field.press("Enter");
  await expect(message).toContainText("Paid 2.25.");
  await server.stop();
});
