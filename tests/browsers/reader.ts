// A player at a driver. Whatever it does, it looks first, so a press that comes too early is only made again.
import { expect } from "@playwright/test";
import type { Driver } from "./drivers.ts";

/** A selector, and words in the control's text. */
export type Control = [selector: string, text?: string];
export type View = ReturnType<typeof look>;

/** Runs in the page. */
function look() {
  const { rest, steps, at, ending } = document.querySelector("main")!.dataset;
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  return {
    ...{ rest, steps, at, ending },
    line: document.querySelector("[role=log]")?.textContent ?? "",
    problems: [
      ...all("[role=alert]").map(({ textContent }) => textContent),
      ...[...document.images]
        .filter(
          ({ src, complete, naturalWidth }) => src && complete && !naturalWidth,
        )
        .map(({ src }) => `${src} is broken.`),
      // WebKit draws no picture that has one.
      ...all("img")
        .filter((image) => getComputedStyle(image).content !== "normal")
        .map(({ outerHTML }) => `${outerHTML} has CSS content.`),
      ...(sessionStorage.error ? [sessionStorage.error] : []),
    ],
  };
}

/** Runs in the page. A point on the first control that matches, and that nothing covers. */
function locate([wanted, across]: [Control[], number]) {
  for (const [selector, text] of wanted)
    for (const control of document.querySelectorAll(selector)) {
      if (!control.textContent!.includes(text ?? "")) continue;
      control.scrollIntoView({ block: "nearest" });
      const box = control.getBoundingClientRect();
      const x = Math.round(box.x + box.width * across);
      const y = Math.round(box.y + box.height / 2);
      if (control.contains(document.elementFromPoint(x, y))) return { x, y };
    }
  return undefined;
}

export class Reader {
  private driver: Driver;
  private presses = 0;

  constructor(driver: Driver) {
    this.driver = driver;
  }

  /** The function is sent as text, so it sees only its argument. */
  async run<Result, Argument>(
    task: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Result> {
    const call = `(${task})(${JSON.stringify(argument)})`;
    return JSON.parse(
      await this.driver.evaluate(`JSON.stringify({ result: ${call} })`),
    ).result;
  }

  async visit(url: string) {
    await this.driver.goto(url);
    await this.run(() => {
      addEventListener(
        "error",
        ({ message }) => (sessionStorage.error = message),
      );
      addEventListener(
        "unhandledrejection",
        ({ reason }) => (sessionStorage.error = reason),
      );
    });
  }

  /** Fails on an alert, an uncaught error or a broken picture. */
  async look() {
    const view = await this.run(look);
    expect(view.problems).toEqual([]);
    return view;
  }

  has(selector: string) {
    return this.run((it) => !!document.querySelector(it), selector);
  }

  /** A line break is the Enter key. */
  type(text: string) {
    const keys = [...text.replaceAll("\n", "\ue006")];
    return this.driver.act(
      "key",
      keys.flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]),
    );
  }

  /** Does nothing if there is no such control. */
  async typeOn(selector: string, text: string) {
    const focus = (it: string) => {
      document.querySelector<HTMLElement>(it)?.focus();
      return document.activeElement!.matches(it);
    };
    if (await this.run(focus, selector)) await this.type(text);
  }

  /** Clicks the first of these that shows. False if none does. */
  async tryToClick(...wanted: Control[]) {
    const point = await this.locate(...wanted);
    if (point) await this.press(point);
    return !!point;
  }

  click(...control: Control) {
    const options = { message: control.join(" "), intervals: [50] };
    return expect.poll(() => this.tryToClick(control), options).toBe(true);
  }

  async tryToDrag(from: Control, to: Control) {
    const [a, b] = [await this.locate(from), await this.locate(to)];
    if (a && b) await this.press(a, { x: a.x + 20, y: a.y - 20 }, b);
  }

  /** Repeats the move until the view is the one wanted. It fails where the story stands still for long. */
  async until(
    isThere: (view: View) => unknown,
    move: (view: View) => Promise<unknown>,
  ) {
    let view = await this.look();
    while (!isThere(view)) {
      const { steps, at, rest } = view;
      const step = async () => {
        await move(view);
        view = await this.look();
        return view.steps !== steps || !!isThere(view);
      };
      const message = `The story goes on from the ${rest} at ${at}`;
      await expect
        .poll(step, { message, intervals: [20], timeout: 40_000 })
        .toBe(true);
    }
    return view;
  }

  /** To the left and the right by turns, or two quick clicks would be a double click. */
  private locate(...wanted: Control[]) {
    return this.run(locate, [wanted, this.presses % 2 ? 0.3 : 0.7]);
  }

  private press(...points: { x: number; y: number }[]) {
    this.presses++;
    const [first, ...others] = points.map((point) => ({
      type: "pointerMove",
      duration: 0,
      ...point,
    }));
    return this.driver.act("pointer", [
      first,
      { type: "pointerDown", button: 0 },
      ...others,
      { type: "pointerUp", button: 0 },
    ]);
  }
}
