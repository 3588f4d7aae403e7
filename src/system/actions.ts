import { config } from "../delivery/index.ts";
import { actionsFor, mergeBindings, type Action } from "./bindings.ts";
import type { Narrative, PlayMode } from "./narrative-handle.ts";
import type { Operations } from "./operations.ts";
import type { Core } from "./core.ts";

export const bindings = mergeBindings(config.bindings);

/** Control is also half of every shortcut, and silences a screen reader. A tap of it must not skip. */
const HOLD_MS = 200;

export interface Actions {
  /** Does what the input is bound to in the top mode. False when that is nothing. */
  press(input: string, repeated?: boolean): boolean;
  /** Without an input, lets go of everything. */
  release(input?: string): void;
  perform(action: Action): void;
}

export function createActions(
  { stack, settings }: Core,
  system: Operations,
  narrative: Narrative,
): Actions {
  let held: { input: string; timer: ReturnType<typeof setTimeout> } | undefined;

  const toggle = (mode: PlayMode): void =>
    narrative.setPlayMode(narrative.playMode() === mode ? "manual" : mode);

  function applies(action: Action): boolean {
    const top = stack.top();
    if (action === "fullScreen" || action === "close") return true;
    if (action === `open ${top.name}`) return true;
    if (top.kind !== "game") return false;
    // A table has its own use for presses.
    return !(action === "advance" && narrative.rest().type === "table");
  }

  function perform(action: Action): void {
    switch (action) {
      case "advance":
        return narrative.advance();
      case "back":
        return narrative.back();
      case "auto":
      case "skip":
      case "nextChoice":
        return toggle(action);
      case "holdSkip":
        return narrative.setPlayMode("skip");
      case "hide":
        return narrative.setHidden(!narrative.hidden());
      case "quickSave":
        return narrative.save();
      case "quickLoad":
        return system.load("quick");
      case "fullScreen":
        return settings.set("fullScreen", !settings.get("fullScreen"));
      case "close":
        if (stack.top().kind !== "game") return system.close();
        narrative.setHidden(false);
        return narrative.setPlayMode("manual");
      default: {
        const name = action.slice("open ".length);
        if (stack.top().name === name) system.back();
        else void system.call(name);
      }
    }
  }

  function release(input = held?.input): void {
    if (!held || held.input !== input) return;
    clearTimeout(held.timer);
    held = undefined;
    if (narrative.playMode() === "skip") narrative.setPlayMode("manual");
  }

  return {
    perform,
    release,
    press(input, repeated) {
      const top = stack.top();
      const actions = actionsFor(bindings, input).filter(applies);
      for (const action of actions) {
        if (stack.top() !== top) break;
        if (repeated && action !== "advance" && action !== "back") continue;
        if (action !== "holdSkip") perform(action);
        else
          held ??= {
            input,
            timer: setTimeout(
              () => applies(action) && perform(action),
              HOLD_MS,
            ),
          };
      }
      return actions.length > 0;
    },
  };
}
