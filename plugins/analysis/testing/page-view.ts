// These run in the page, so they can use nothing from outside their own bodies.
import type { View } from "./driver.ts";

export function readView(): View {
  const main = document.querySelector("main")!;
  const { rest, at, steps, background, figures, music, ending } = main.dataset;
  if (!rest || !at)
    throw new Error("No game is open. Call start or load first.");
  const wordsOf = (element: Element): string => {
    const copy = element.cloneNode(true) as Element;
    for (const reading of copy.querySelectorAll("rt")) reading.remove();
    return copy.textContent;
  };
  const log = document.querySelector("[role=log]")!;
  const speaker = log.querySelector("[data-speaker]")?.textContent ?? "";
  const text = [...log.children].map(wordsOf).join("\n");
  const colon = at.lastIndexOf(":");
  return {
    rest: rest as View["rest"],
    at: { file: at.slice(0, colon), index: Number(at.slice(colon + 1)) },
    steps: Number(steps),
    speaker,
    text: speaker ? text.slice(`${speaker}: `.length) : text,
    pictures: [background ?? "", ...(figures ?? "").split(" ")].filter(Boolean),
    music,
    ending,
    options: [...main.querySelectorAll(".choices button")].map((button) => ({
      text: wordsOf(button),
      enabled: button.ariaDisabled !== "true",
    })),
    timed: main.querySelector(".choices progress") !== null,
  };
}

/** `moved` once the story has left step `from`, else the text of an alert. With `press`, it presses "Next line" meanwhile. */
export function awaitStep(asked: {
  from: number;
  press: boolean;
}): string | undefined {
  const { from, press } = asked;
  const main = document.querySelector("main")!;
  const moved = (): boolean => Number(main.dataset.steps ?? 0) !== from;
  // The first press finishes the reveal.
  for (let presses = 0; press && presses < 2 && !moved(); presses++)
    main.querySelector<HTMLElement>("[data-advance]")!.click();
  if (moved()) return "moved";
  return document.querySelector("[role=alert] p, p[role=alert]")?.textContent;
}
