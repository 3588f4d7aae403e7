// Plays tables in a page, by role and name.
import { expect } from "@playwright/test";

export const HOT_SEAT = `
title: Swap
players: { ann: {}, bob: {} }
paths:
  hand: { each: true, facing: back, peek: true }
  row: { facing: face }
parts:
  apple:
    path: ann.hand
    abilities: { bite: { on: activated, in: row, do: { say: Crunch. } } }
  pear: { path: bob.hand }
  owl:
    path: row
    abilities:
      hoot: { on: played, of: any, limit: 1, do: { may: Hoot?, do: n += 1 } }
  fox:
    path: row
    text: Sniff.
    abilities: { sniff: { on: played, of: any, do: n += 1 } }
setup: open welcome
phases: [{ name: main, who: alternate }]
rules: [{ move: hand, to: row, anywhere: true }]
dialogs: { welcome: { title: Welcome, body: <b>Swap</b>, buttons: [Begin] } }
`;

const centre = ({ x, y, width, height }) => ({
  x: x + width / 2,
  y: y + height / 2,
});

export class Sitter {
  constructor(page, url, hasTouch) {
    Object.assign(this, { page, url, hasTouch });
    this.table = page.locator(".table");
    this.prompt = page.locator(".table-panel").getByRole("status");
    this.story = page.getByRole("log", { name: "Story" });
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  place = (name) => this.page.getByRole("group", { name, exact: true });
  cards = (place) =>
    this.place(place)
      .getByRole("button")
      .and(this.page.locator("[aria-pressed]"));
  card = (place) => this.cards(place).first();

  async sitAt(name, seed = 1) {
    await this.page.goto(`${this.url}?seed=${seed}`);
    for (const button of ["Start", name])
      await this.button(button).press("Enter");
    await this.table.waitFor();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses arrow keys until the control has the focus. */
  async reach(control) {
    const element = await control.elementHandle();
    for (let presses = 0; presses < 40; presses++) {
      const key = await element.evaluate((goal) => {
        const from = document.activeElement;
        if (from === goal) return undefined;
        const isAfter =
          from.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
        return isAfter ? "ArrowRight" : "ArrowLeft";
      });
      if (!key) return;
      await this.press(key);
    }
    throw new Error(`The arrow keys never reach ${control}`);
  }

  /** Makes the first move on offer, by keyboard. False when the game is over. */
  async playOn() {
    const { page } = this;
    await page.locator(".table:not([data-thinking])").waitFor();
    if (await this.button("Continue").isVisible()) return false;
    const playable = this.place("Hand").locator("[data-playable]").first();
    if (await page.getByRole("dialog").isVisible()) await this.press("Enter");
    else if (await playable.isVisible()) {
      await this.reach(playable);
      await this.press("Enter", "Enter");
    } else {
      await this.reach(this.button(/^(Come up for air|Next round)$/));
      await this.press("Enter");
    }
    return true;
  }

  async restingBox(locator) {
    await this.page.locator(".table:not(:has([data-lifted]))").waitFor();
    return locator.boundingBox();
  }

  async tap(card) {
    await this.restingBox(card);
    await (this.hasTouch ? card.tap() : card.click());
  }

  async turn(place) {
    await this.tap(this.card(place));
    await this.button("Turn over").click();
  }

  async drag(card, onto, offset = 0) {
    const from = centre(await this.restingBox(card));
    const to = centre(await onto.boundingBox());
    to.x += offset;
    if (!this.hasTouch) {
      const { mouse } = this.page;
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 3 });
      return mouse.up();
    }
    const cdp = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    await touch("touchMove", {
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
    });
    await touch("touchMove", to);
    await touch("touchEnd");
  }

  async fitsTheScreen() {
    const outside = await this.table.locator("button").evaluateAll((buttons) =>
      buttons
        .filter((button) => {
          const { left, right, top, bottom } = button.getBoundingClientRect();
          return (
            left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
          );
        })
        .map((button) => button.outerHTML),
    );
    expect(outside).toEqual([]);
  }
}
