import { expect, test } from "./player.ts";
import { tour } from "./tour.ts";

const UPRIGHT = { width: 390, height: 844 };
const HOLDS = {
  upright: [UPRIGHT, { top: 47, right: 0, bottom: 34, left: 0 }],
  sideways: [
    { width: 844, height: 390 },
    { top: 0, right: 47, bottom: 21, left: 47 },
  ],
} as const;

test.use({ viewport: UPRIGHT, hasTouch: true, isMobile: true });

for (const [name, [size, insets]] of Object.entries(HOLDS))
  test(`held ${name}, every control is 44 px and clear of the notch`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize(size);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });

    await tour(player, async (screen) => {
      const unfit = await page
        .locator("button, input, select, summary")
        .filter({ visible: true })
        .evaluateAll(
          (controls, safe) =>
            controls
              .filter((control) => {
                const { width, height, left, right } =
                  control.getBoundingClientRect();
                // What is in a list that scrolls is seen only through that list.
                const frame = control.closest(".panel-body, .game-middle");
                const { top, bottom } = (
                  frame ?? control
                ).getBoundingClientRect();
                const room = [
                  width - 44,
                  height - 44,
                  left - safe.left,
                  top - safe.top,
                  innerWidth - safe.right - right,
                  innerHeight - safe.bottom - bottom,
                ];
                return Math.min(...room) < -0.1;
              })
              .map(({ outerHTML }) => outerHTML),
          insets,
        );
      expect.soft(unfit, screen).toEqual([]);
    });
  });

test("taps and swipes", async ({ player, page }) => {
  const cdp = await page.context().newCDPSession(page);
  async function swipe(x: number, y: number) {
    const at = (share: number) => [{ x: 150 + x * share, y: 250 + y * share }];
    const timestamp = Date.now() / 1000;
    for (const [type, touchPoints] of [
      ["touchStart", at(0)],
      ["touchMove", at(1)],
      ["touchEnd", []],
    ] as const)
      await cdp.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp,
      });
  }
  await player.start();
  await page.touchscreen.tap(200, 300);
  await player.sees("Mio: It is always late.");
  await swipe(150, 0);
  await player.sees("The first train is late.");
  await swipe(0, 150);
  await expect(player.dialog("Backlog")).toBeVisible();
});
