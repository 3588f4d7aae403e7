// How far the reveal of the current message has got.
import { createSignal } from "solid-js";
import type { Stage } from "../stage/types.ts";
import { nextPage } from "../text/paging.ts";
import type { Reveal } from "../text/reveal.ts";
import type { TextProps } from "../text/text.tsx";
import { BUILT_IN_SETTINGS, type Settings } from "./settings.ts";

export interface Reading {
  /** `waiting` is at a bare `pause` inside the line. */
  phase(): "revealing" | "waiting" | "done";
  /** Says whether the text that is drawn next appears gradually. */
  expect(gradual: boolean): void;
  reveal(): TextProps["reveal"];
  /** Reactive: how much of the message is on the page that the player is reading. */
  shareShown(): number;
  /** Reveals the text, or turns its page. False when there was nothing left to read. */
  press(): boolean;
  finish(): void;
}

export function createReading(
  settings: Settings,
  stage: () => Stage | undefined,
): Reading {
  const [phase, setPhase] = createSignal<ReturnType<Reading["phase"]>>("done");
  /** The share of the message that a page holds, once one has been turned. */
  const [turned, setTurned] = createSignal(1, { equals: false });
  let expected = false;
  let current: Reveal | undefined;

  function reveal(): TextProps["reveal"] {
    if (!expected) return undefined;
    let own: Reveal;
    return {
      speed() {
        const speed = settings.get("textSpeed");
        return speed < BUILT_IN_SETTINGS.textSpeed.max ? speed : Infinity;
      },
      onStart(started) {
        own = current = started;
        expected = false;
        setPhase("revealing");
      },
      onCue: (cue) => own === current && stage()?.cue(cue),
      onWait: (waits) =>
        own === current && setPhase(waits ? "waiting" : "revealing"),
      onDone: () => own === current && setPhase("done"),
    };
  }

  return {
    phase,
    expect(gradual) {
      expected = gradual;
      current = undefined;
      setTurned(1);
      setPhase("done");
    },
    reveal,
    shareShown: () => Math.min(turned(), nextPage()?.share ?? 1),
    press() {
      const before = phase();
      const page = before !== "revealing" && nextPage();
      if (page) {
        page.turn();
        setTurned(page.share);
        return true;
      }
      if (before === "done") return false;
      current!.press();
      if (before === "revealing" && phase() === "done") stage()?.finish();
      return true;
    },
    finish() {
      current?.finish();
      stage()?.finish();
    },
  };
}
