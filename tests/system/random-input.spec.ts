import { expect, test } from "./player.ts";

const STEPS = 5000;
const ROUND = 500;

/** Runs in the page, because a round trip for each input would take minutes. Gives what it met on the way. */
async function pressAtRandom({ seed, steps }: { seed: number; steps: number }) {
  const random = () =>
    (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const any = <Item>(list: Item[]) => list[Math.floor(random() * list.length)];
  const KEYS = [
    ..."asnhqml ",
    "Q",
    "Escape",
    "PageUp",
    "Control",
    "ArrowUp",
    "ArrowDown",
    "ArrowRight",
  ];
  const main = document.querySelector("main")!;
  const met = new Set<string>();
  const bubbling = { bubbles: true, cancelable: true };

  function key(key: string) {
    for (const type of ["keydown", "keyup"])
      document.activeElement!.dispatchEvent(
        new KeyboardEvent(type, { ...bubbling, key, shiftKey: key === "Q" }),
      );
  }

  for (let step = 0; step < steps; step++) {
    const layer = [main, ...document.querySelectorAll("dialog")].at(-1)!;
    const surface = layer.querySelector(".game") ?? layer;
    const within =
      (random() < 0.8 && layer.querySelector("[data-question]")) || layer;
    const controls = [
      ...within.querySelectorAll<HTMLElement>(
        "button:enabled, [type=checkbox]",
      ),
    ].filter(
      (control) =>
        control.checkVisibility({ visibilityProperty: true }) &&
        // These leave the page for a window of the browser's.
        !/Export|Import|fullScreen/.test(control.textContent + control.id),
    );
    const luck = random();
    if (luck < 0.15) key(any(KEYS));
    else if (luck < 0.18)
      surface.dispatchEvent(
        new WheelEvent("wheel", { ...bubbling, deltaY: any([-9, 9]) }),
      );
    else if (luck < 0.2)
      surface.dispatchEvent(
        new MouseEvent("contextmenu", { ...bubbling, button: 2 }),
      );
    else if (luck < 0.3 || !main.dataset.rest || within !== layer)
      any(controls)?.click();
    else if (layer !== main && luck > 0.7) any(controls)?.click();
    else key(layer === main ? "Enter" : "Escape");

    // Some inputs land in the same task, and others after timers and frames have had a turn.
    await (random() < 0.9
      ? undefined
      : new Promise((resolve) => setTimeout(resolve)));
    met.add(main.dataset.rest ?? "page");
    for (const { dataset } of main.querySelectorAll<HTMLElement>("[data-mode]"))
      met.add(dataset.mode!);
    for (const { textContent } of main.querySelectorAll("[role=alert] p"))
      if (!/zero|wire snapped/.test(textContent)) throw new Error(textContent);
  }
  return [...met];
}

test("5,000 random inputs cause no error and no stuck state", async ({
  player,
  page,
}) => {
  const met = new Set<string>();
  await player.start();
  for (let round = 1; round <= STEPS / ROUND; round++) {
    for (const name of await page.evaluate(pressAtRandom, {
      seed: round,
      steps: ROUND,
    }))
      met.add(name);

    // From wherever that ended, a player can get to the title, and play again.
    await expect(async () => {
      if (await player.button("Start").isVisible())
        await player.press("Escape");
      else if (!(await page.locator("[data-mode]").count())) {
        // In a text field the key would be typed. An attempt that goes astray gives way to the next.
        const soon = { timeout: 3000 };
        if (await page.getByRole("textbox").isVisible())
          await player.button("Menu").click(soon);
        else await player.press("m");
        await player.button("Return to title").click(soon);
        await player.button("Leave").click(soon);
      } else await player.press("Escape");
      expect(await page.locator("[data-mode], .game").count()).toBe(0);
    }).toPass({ intervals: [10], timeout: 30_000 });
    await player.start();
    await player.next();
    await player.sees("Mio: It is always late.");
  }
  expect([...met]).toEqual(
    expect.arrayContaining([
      ...["line", "choice", "input", "hold", "component", "ending", "page"],
      ...["menu", "save", "load", "settings", "backlog", "confirm"],
    ]),
  );
});
