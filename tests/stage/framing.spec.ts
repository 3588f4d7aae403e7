import { expect, type Page } from "@playwright/test";
import { advance, colours, settled, STILL, test } from "./harness.ts";

const UPRIGHT = { width: 390, height: 560 };

/** The colours on this line, before going on to the next. */
async function next(page: Page, ...places: (number | number[])[]) {
  await settled(page);
  const seen = await colours(page, ...places);
  await advance(page);
  return seen.join(" ");
}

test("a picture is cropped about its focus, or shown whole", async ({
  page,
  play,
}) => {
  await page.setViewportSize(UPRIGHT);
  await play(
    [
      "`bg wide` `show mio` One.",
      "`bg wide keep focus 85% 50%` Two.",
      "`cg kiss` Three.",
      "`bg wide` Four.",
      "`bg wide contain` Five.",
    ],
    STILL,
  );
  expect(await next(page, 2, 50, [2, 2])).toBe("green green green");
  expect(await next(page, 2, 50)).toBe("blue green");
  expect(await next(page, 2, 45, 98, [50, 20])).toBe(
    "white white magenta black",
  );
  await expect(page.getByRole("img", { name: "Mio" })).toBeVisible();
  await advance(page);
  expect(await next(page, 2, 50, 98, [50, 40])).toBe("red green blue black");
});

test("`fit: contain` shows the whole stage, and pixel art has hard edges", async ({
  page,
  play,
}) => {
  await page.setViewportSize(UPRIGHT);
  await play(
    [
      "`bg red` `show mio at far-right` One.",
      "`bg red cover` Two.",
      "`bg halves` Three.",
    ],
    {
      ...STILL,
      yaml: "fit: contain\npixelArt: true",
    },
  );
  expect(await next(page, [50, 28], [50, 32], 75, 88)).toBe(
    "black red red green",
  );
  expect(await next(page, [50, 2])).toBe("red");
  expect(await next(page, 49, 51)).toBe("white black");
});

test("a prop is placed as it is told, and otherwise clears the text box", async ({
  page,
  play,
}) => {
  await play(
    [
      "`bg red` `show letter` One.",
      "`show letter at 20% 30% flip` Two.",
      "`move letter to 50% bottom scale 2 flip off` Three.",
    ],
    STILL,
  );
  expect(await next(page, [45, 40], [55, 40], [45, 60], [55, 95])).toBe(
    "white blue red red",
  );
  expect(await next(page, [15, 30], [25, 30], [15, 55])).toBe("blue white red");
  expect(await next(page, [35, 30], [65, 99], [35, 20])).toBe("white blue red");
});

test("on an upright screen three do not pile up, and the speaker is in view", async ({
  page,
  play,
}) => {
  await page.setViewportSize(UPRIGHT);
  await play(
    [
      "`bg red` `show mio at left` `show ren` `show kei at right` One.",
      "`move mio to far-left` `move ren to left` `move kei to far-right` Kei: Two.",
      "Mio: Three.",
    ],
    STILL,
  );
  const boxes = async () => {
    await settled(page);
    const { figures } = await page.evaluate(() =>
      JSON.parse(JSON.stringify(layoutOf(game.stage.element))),
    );
    return figures;
  };
  const middle = ({ left, width }) => left + width / 2;
  const { mio, ren } = await boxes();
  expect(middle(ren) - middle(mio)).toBeGreaterThan(0.6 * ren.width);
  expect(await next(page, [22, 70], [50, 70], [78, 70])).toBe(
    "green cyan green",
  );

  for (const speaker of ["kei", "mio"]) {
    const box = (await boxes())[speaker];
    expect(box.left, speaker).toBeGreaterThan(-0.15 * box.width);
    expect(box.right, speaker).toBeLessThan(390 + 0.15 * box.width);
    await advance(page);
  }
});

test("particles fall, as densely as they are told", async ({ page, play }) => {
  await play([
    "`bg black with cut` `weather petals density 20%` One.",
    "`weather petals density 100%` `with cut` Two.",
  ]);
  const grid = Array.from({ length: 3000 }, (_, at) => [
    (at % 60) * 1.66,
    Math.floor(at / 60) * 1.6,
  ]);
  async function petalsAt(ms: number) {
    await settled(page);
    await page.evaluate((ms) => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = ms;
      }
    }, ms);
    return (await colours(page, ...grid)).flatMap((it, at) =>
      it === "white" ? at : [],
    );
  }
  const few = await petalsAt(0);
  expect(few.length).toBeGreaterThan(10);
  expect(
    (await petalsAt(1500)).filter((at) => few.includes(at)).length,
  ).toBeLessThan(few.length / 3);
  await advance(page);
  expect((await petalsAt(0)).length).toBeGreaterThan(few.length * 3);
});
