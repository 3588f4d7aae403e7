import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "../support/browser.ts";
import { serve } from "../support/site.ts";
import { outOfReach } from "./in-reach.ts";
import { buildSampleIn, walkSample } from "./sample-walk.ts";

const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 720 },
  { width: 720, height: 390 },
  { width: 1280, height: 590 },
];
const TEXT_SIZES = [1, 2];

// These are long, and would otherwise hold up the end of a run in one worker.
test.describe.configure({ mode: "parallel" });

test.use({ serviceWorkers: "block", reducedMotion: "reduce", hasTouch: true });

for (const [order, theme] of ["paper", "glass", "page"].entries())
  test(`the sample in ${theme}: on any screen and at any size of text, all is in reach`, async ({
    page,
  }) => {
    test.slow();
    const site = await buildSampleIn(theme);
    const html = readFileSync(path.join(site, "index.html"));
    expect
      .soft(gzipSync(html).length, "the first line")
      .toBeLessThanOrEqual(50_000);
    const server = await serve(site);
    await page.addInitScript(() => {
      localStorage["paperstage:low-tide-post:settings"] = JSON.stringify({
        textSpeed: 150,
        animations: false,
      });
    });
    await page.goto(`${server.url}?seed=1`);

    // axe is slow, so it sees each screen in one of the eight shapes, and they take turns.
    let turn = 3 * order;
    const faults: string[] = [];
    const seen = await walkSample(page, async (screen) => {
      if (screen === "page")
        await expect(
          page.locator("[data-message]").getByText("slits the envelope"),
        ).toHaveCount(theme === "page" ? 1 : 0);
      let shape = turn++;
      for (const size of SIZES) {
        await page.setViewportSize(size);
        for (const text of TEXT_SIZES) {
          // As the setting does; opening Settings would leave the screen.
          await page.evaluate(
            (it) =>
              document.documentElement.style.setProperty(
                "--text-size",
                `${it}`,
              ),
            text,
          );
          const found = await page.evaluate(
            outOfReach,
            text === 1 && size.width > 320,
          );
          if (shape++ % 8 === 0) {
            const axe = new AxeBuilder({ page })
              .options({ resultTypes: ["violations"] })
              .setLegacyMode();
            for (const { id, nodes } of (await axe.analyze()).violations)
              found.push(`${id}: ${nodes[0]!.html}`);
          }
          faults.push(
            ...found.map(
              (fault) =>
                `${screen}, ${size.width}x${size.height}, ${text}x: ${fault}`,
            ),
          );
        }
      }
    });
    expect(faults).toEqual([]);
    expect(seen).toEqual(
      expect.arrayContaining([
        "long line",
        "page",
        "spots",
        "hold",
        "table Three cards held",
        "table Salvage held",
        "ending",
      ]),
    );
    await server.stop();
  });
